package explain

import (
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

type page struct{ say.Page }

func (p page) under() page { return page{p.Under()} }

// Document returns the answer to the question, as far as it is known.
func (r *Result) Document() *document.Document {
	p := page{say.NewPage(say.Style{Rows: r.Rows})}
	p.Horizon(r.Horizon)
	if r.Outcome == solver.Unsatisfiable {
		p.Say("UNSATISFIABLE: the program has no answer set.")
	}
	if r.Conflict != nil {
		r.Conflict.Describe(p.Page)
	}
	for _, b := range r.Lacking {
		p.blocked(b)
	}
	if r.Costs != nil && r.Set == nil && r.Atom == nil {
		p.optimum(r.Costs)
	}
	if r.Overview != nil {
		p.overview(r.Overview)
	}
	if r.Set != nil {
		p.judgement(r.Set)
	}
	if r.Costs != nil && r.Set != nil && r.Atom == nil {
		p.givenCost(r.Costs)
	}
	if r.Atom != nil {
		p.membership(r.Atom, r.Costs)
	}
	if r.Grounding != nil {
		p.grounding(r.Grounding)
	}
	if r.Basis != nil {
		p.view(r)
	}
	return p.Document()
}

// listsAreCut ends a view of a large program.
func (p page) listsAreCut() {
	if p.Rows == 0 {
		p.Gap()
		p.Say("%s", say.Advice(source.Rows, "Long lists are cut; %s 0 shows them whole."))
	}
}
