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
	return say.Text("by a count like that of step %d", s.Uses)
}

// hasOne says that the group of a step has exactly one true atom.
func (p page) hasOne(s Step) document.Text {
	if s.Set.Rule.Means == "" {
		return say.Text("%s, exactly one of %s is true", p.byCounting(s), p.atoms(*s.Set))
	}
	return say.Text("%s, %s means exactly one [%s]", p.byCounting(s), p.name(*s.Set), p.atoms(*s.Set))
}

func (p page) count(c Count) {
	side := func(b Bounds, noun, verb string, total int64) say.Row {
		which := say.Text("the %s %s %ss", noun, p.name(b.Example), verb)
		if b.Another != nil {
			which = say.Text("%s, such as %s and %s, %s", say.Count(b.Total, noun), p.name(b.Example), p.name(*b.Another), verb)
		}
		places := cite.Each(b.Statements, func(s cite.Rule) document.Text { return say.Place(s.Place) })
		return say.Row{say.Text("%s %d in all", which, total), say.Join(places, ", ")}
	}
	if c.Need == c.Room {
		p.Say("The count: whatever meets one of these requirements uses up one of these limits. None is spare, so each is used.")
	} else {
		p.Say("The count: whatever helps to meet these requirements counts against these limits.")
	}
	p.Entries(side(c.Demands, "requirement", "need", c.Need), side(c.Limits, "limit", "allow", c.Room))
	p.premises(c.Premises)
}
