// Package explain says why a set is stable or not, why an atom holds or does not, and
// why a program has no answer set. [Run] returns that as data.
//
// It works on the grounding for teaching, in which each ground rule is an instance of
// a written one with all its literals. The solver only finds the sets to talk about.
// What is said of them comes from the definitions in the packages semantics and
// textbook, so a reader can redo it by hand:
//
//   - A set is judged in three steps: it must satisfy each rule, each of its atoms
//     needs a rule that applies, and the reduct must derive them all from nothing.
//   - An atom holds by the steps of that derivation. It fails to hold because each
//     rule for it is blocked.
//   - That no answer set does something is shown by a minimal conflict.
//   - With costs, the answer set is an optimal one. The price of anything else is what the
//     best answer set with it costs.
//
// For "a :- not b. b :- not a." and the set {a}, the reduct is "a.", whose least model
// is the set itself. So it is stable, a holds by the first rule, and b does not since
// the second is blocked by a.
//
// A view shows the whole program as one lecture does: the steps of an operator, the
// completion, or a table of models.
//
// Each kind of answer is one field of [Result], worked out in one file.
package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Request is an analysis.Question that has been checked. That type explains the fields.
type Request struct {
	Why, WhyNot string
	Model       *string
	Exact       bool
	View        View
	Budget      int64
	Rows        int
}

// A Result has the parts that answer the request.
type Result struct {
	// Horizon is the last step of an incremental program. The rest is about the call at it.
	Horizon *int `json:"horizon,omitempty"`
	// Outcome is empty if a set was given or a view asked for, which need no search.
	Outcome solver.Verdict `json:"outcome,omitempty"`
	// Costs are there if the program has some, and an answer set is spoken of.
	Costs *Costs `json:"costs,omitempty"`

	Conflict *conflict.Result `json:"conflict,omitempty"` // if it is unsatisfiable
	Lacking  []Blocked        `json:"lacking,omitempty"`  // atoms in Conflict whose rules have no instance
	Overview *Overview        `json:"overview,omitempty"`
	Set      *Judgement       `json:"set,omitempty"`
	Atom     *Membership      `json:"atom,omitempty"`

	// Each view fills its own field. Most also have a Basis.
	View View `json:"view,omitempty"`
	*Basis
	*Approximation
	Grounding  *Grounding          `json:"grounding,omitempty"`
	Least      *LeastModel         `json:"least,omitempty"`
	Completion *CompletionAndLoops `json:"completion,omitempty"`
	Models     *Models             `json:"models,omitempty"`
	HereThere  *HereThere          `json:"ht,omitempty"`

	// Rows is copied from the request, for whoever shows the lists that are whole here.
	Rows cite.Rows `json:"-"`

	// Interrupted says that the context ended, so that parts are missing.
	Interrupted bool `json:"interrupted,omitempty"`

	program *ground.Program // that a question was answered on
}

// Arguments returns the arguments of each ground atom of these predicates, such as "edge/2", by the
// atom's text. It knows the atoms that the answer to a question mentions, but none of a view.
func (r *Result) Arguments(predicates []string) map[string][]string {
	p := r.program
	if p == nil || len(predicates) == 0 {
		return nil
	}
	arguments := map[string][]string{}
	for _, a := range textbook.AllAtoms(p) {
		if slices.Contains(predicates, p.Signature(a).String()) {
			_, terms := p.Symbols.Split(p.Symbol(a))
			arguments[cite.Atom(p, a)] = cite.Each(terms, p.Symbols.Text)
		}
	}
	return arguments
}

// Run answers request. With an error it returns the parts that were known by then.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Result, error) {
	result := &Result{Rows: cite.RowsOf(request.Rows)}
	err := answer(ctx, w, request, result)
	result.Interrupted = workspace.IsInterrupt(err)
	return result, err
}

func answer(ctx context.Context, w *workspace.Workspace, request Request, result *Result) error {
	q, err := readQuestion(ctx, w, request)
	if err != nil {
		return err
	}
	if w, err = w.AtLastCall(ctx); err != nil {
		return err
	}
	result.Horizon = w.FixedHorizon()
	if request.View != "" {
		result.View = request.View
		return views[slices.Index(Views(), string(request.View))].fill(ctx, w, q, result)
	}
	if !q.hasModel {
		// The grounding for teaching is larger, and hides the groups that counting needs.
		if result.Outcome, err = w.Decide(ctx); err != nil {
			return err
		}
	}
	e, err := q.explainer(ctx, w)
	if err != nil {
		return err
	}
	result.program = e.program
	if result.Outcome == solver.Unsatisfiable {
		result.Conflict, err = e.conflict(ctx)
		result.Lacking = e.lacking(result.Conflict)
		return err
	}
	if e, err = e.withLoopsBehind(ctx, q.subject); err != nil {
		return err
	}
	result.program = e.program
	if q.hasModel {
		return e.answerInSet(ctx, q, result)
	}
	best, err := e.optimal(ctx, result)
	if err != nil {
		return err
	}
	if q.subject == nil {
		result.Overview, err = e.overview(ctx, best)
		return err
	}
	result.Atom, err = e.membership(ctx, q, best, result.Costs)
	return err
}
