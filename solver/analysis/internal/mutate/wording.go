package mutate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

type page struct {
	say.Page
	*Result
}

// Document lists the slips that no instance catches, and counts the others.
func (r *Result) Document() *document.Document {
	p := page{say.NewPage(say.Usual), r}
	if missed := r.with(Missed); missed != nil {
		p.Say("MISSED: no closed instance catches %s.", these(missed))
		p.list(missed)
	}
	if undecided := r.with(Undecided); undecided != nil {
		p.Say("UNDECIDED: a limit ended the search on %s.", these(undecided))
		p.list(undecided)
	}
	p.summary()
	return p.Page.Document()
}

func these(mutants []*Mutant) string {
	if len(mutants) == 1 {
		return "this slip"
	}
	return "these " + say.Count(len(mutants), "slip")
}

// list puts the slips of each statement under it.
func (p page) list(mutants []*Mutant) {
	for len(mutants) > 0 {
		statement := mutants[0].Statement
		var rows []say.Row
		for len(mutants) > 0 && mutants[0].Statement.Span == statement.Span {
			rows = append(rows, say.Row{mutants[0].slip.change(), p.remark(mutants[0])})
			mutants = mutants[1:]
		}
		p.Entries(p.StatementRow(statement))
		p.Under().Entries(rows...)
	}
	p.Gap()
}

func (s slip) change() document.Text {
	piece := say.Usual.Fragment(s.piece.Text())
	switch s.role {
	case wholeStatement:
		return say.Words("the statement left out")
	case listItem:
		return say.Text("%s left out", piece)
	case tupleTerm:
		return say.Text("%s left out of the tuple", piece)
	}
	side := map[role]string{leftGuard: "the left bound ", rightGuard: "the right bound "}[s.role]
	return say.Text("%s%s in place of %s", side, say.Usual.Fragment(s.in(s.piece)), piece)
}

func (p page) remark(m *Mutant) document.Text {
	switch {
	case m.Example > 0 && p.Examples[m.Example-1].File != "":
		return say.Text("(%s catches it)", say.Code(p.Examples[m.Example-1].File))
	case m.Verdict == Undecided && slices.Contains(p.Open, m.On):
		return say.Text("(not caught, but perhaps harmless on %s)", say.Code(m.On))
	case m.Verdict == Undecided && m.On != "":
		return say.Text("(on %s)", say.Code(m.On))
	}
	return nil
}

func (p page) summary() {
	var counts []document.Text
	for _, verdict := range []Verdict{Caught, Harmless, Missed, Undecided} {
		if n := p.Count(verdict); n > 0 {
			counts = append(counts, say.Text("%d %s", n, verdict))
		}
	}
	p.Say("%s: %s.", say.Count(len(p.Mutants), "slip"), say.Join(counts, ", "))
	if p.Count(Harmless) > 0 {
		p.Say("A harmless slip changes no answer on any input of %s.", say.Enumeration(p.Open, "or"))
	}
	switch {
	case p.Stopped != "":
		p.Say("The run was %s.", p.Stopped)
	case p.Count(Undecided) > 0:
		p.Say("A smaller instance%s may decide more.", say.Advice(source.Budget, " or a larger %s"))
	}
	switch {
	case p.Count(Missed) > 0 && len(p.Open) == 0:
		p.Say("A missed slip may be harmless. Add an instance with a choice rule, which proves that or yields an instance that catches it.")
	case p.Count(Missed) > 0 && p.Examples[0].File == "":
		p.Say("It takes %s to catch the missed slips%s.", say.Count(len(p.Examples), "more instance"), say.Advice(source.Save, ", which %s writes"))
	}
}
