package chain

import (
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// Shortage says in a clause what the count that c ends in shows. It is nil for any other chain, and for nil.
func (c *Chain) Shortage(p say.Page) document.Text {
	if c == nil || !c.EndsInCount() {
		return nil
	}
	counts := c.last().Counts
	return page{p}.shortage(counts[len(counts)-1])
}

func (p page) shortage(c Count) document.Text {
	if c.Weights != nil {
		return say.Text("%s need a total weight of %d, and the limits allow only %d", p.atoms(c.Set), c.Need, c.Room)
	}
	return say.Text("%d of %s are needed, and the limits allow only %d", c.Need, p.atoms(c.Set), c.Room)
}

// atoms names a set by its pattern, or else lists it. Either way, it points to all its atoms.
func (p page) atoms(s Set) document.Text {
	text := p.Set(s.Atoms)
	if s.Pattern != "" {
		text = p.Fragment(s.Pattern)
	}
	text[0].Atoms = s.Atoms
	return text
}

// name returns the author's words for the bound on a set, or else its atoms.
func (p page) name(s Set) document.Text {
	if s.Rule.Means == "" {
		return p.atoms(s)
	}
	words := p.Purpose(*s.Rule)
	words[0].Atoms = s.Atoms
	return say.Text(`"%s"`, words)
}

func (p page) byCounting(s Step) document.Text {
	if s.Uses == s.Number {
		return say.Words("by counting")
	}
	return say.Text("by counting (as in step %d)", s.Uses)
}

// hasOne says that the group of a step has exactly one true atom.
func (p page) hasOne(s Step) document.Text {
	if s.Set.Rule.Means == "" {
		return say.Text("%s, exactly one of %s is true", p.byCounting(s), p.atoms(*s.Set))
	}
	return say.Text("%s [%s], and %s there must be one", p.name(*s.Set), p.atoms(*s.Set), p.byCounting(s))
}

func (p page) count(c Count) {
	rows := []say.Row{p.bounds(c.Demands, "requirement", "need", c.Need), p.bounds(c.Limits, "limit", "allow", c.Room)}
	if c.Need == c.Room {
		rows = append(rows, say.Row{say.Words(`so each limit is reached: its "at most one" is "exactly one"`)})
	}
	p.Say("The count:")
	p.Entries(rows...)
	p.premises(c.Premises)
}

func (p page) bounds(b Bounds, noun, verb string, sum int64) say.Row {
	places := say.Join(cite.Each(b.Statements, func(s cite.Rule) document.Text { return say.Place(s.Place) }), ", ")
	if b.Another == nil {
		return say.Row{say.Text("the %s %s %ss %d", noun, p.name(b.Example), verb, sum), places}
	}
	return say.Row{say.Text("%s, such as %s and %s, together %s %d", say.Count(b.Total, noun), p.name(b.Example), p.name(*b.Another), verb, sum), places}
}
