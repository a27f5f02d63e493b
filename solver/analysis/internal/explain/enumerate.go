package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// maxCounted is where counting stops unless more rows are wanted: all sets of twelve atoms.
const maxCounted = 4096

// An enumeration is sets that were found.
type enumeration struct {
	sets    []semantics.Set
	isWhole bool // there are no others
}

// affordable returns how many models the budget pays for. Each is charged with the size of
// the program, which bounds the memory too.
func (e *explainer) affordable() int {
	size := int64(1 + len(e.rules) + e.program.Atoms())
	return int(min(max(e.budget/size, cite.FewRows), int64(cite.AllRows)))
}

// allowance returns how many models of one kind are looked for.
func (e *explainer) allowance() int { return min(e.affordable(), max(maxCounted, int(e.rows))) }

// enumerate returns up to limit answer sets of the program or a variant, or as many as it
// finds within the budget, in the order of counting in binary.
func (e *explainer) enumerate(ctx context.Context, variant *ground.Program, limit int) (found enumeration, err error) {
	err = workspace.WithinBudget(ctx, e.budget, func(ctx context.Context) error {
		s, err := e.workspace.Solver(ctx, variant, solver.Options{Costs: solver.IgnoreCosts})
		if err != nil {
			return err
		}
		for model, err := range s.Models(ctx) {
			if err != nil || len(found.sets) == limit {
				return err
			}
			found.sets = append(found.sets, e.setOf(model))
		}
		found.isWhole = true
		return nil
	})
	if err != nil && !errors.Is(err, workspace.ErrBudget) {
		return found, err
	}
	e.sortSets(found.sets)
	return found, nil
}

// sortSets puts each set after its subsets: the last atom in which two differ decides.
func (e *explainer) sortSets(sets []semantics.Set) {
	holders := map[ground.Atom]int{}
	for _, set := range sets {
		for a := range set {
			holders[a]++
		}
	}
	varying := cite.Sorted(e.program, e.atoms(func(a ground.Atom) bool { return 0 < holders[a] && holders[a] < len(sets) }))
	slices.SortFunc(sets, func(first, second semantics.Set) int {
		for _, a := range slices.Backward(varying) {
			switch {
			case first[a] == second[a]:
			case first[a]:
				return 1
			default:
				return -1
			}
		}
		return 0
	})
}

// classical returns a variant whose answer sets are the classical models: each of atoms is
// a free choice, and each rule a constraint.
func (e *explainer) classical(atoms []ground.Atom) *ground.Program {
	p := e.program.Blank()
	textbook.Choose(p, textbook.Signed(ast.Positive, atoms...))
	for _, rule := range e.rules {
		body := slices.Clone(rule.Body)
		if textbook.IsChoice(p, rule) {
			body = append(body, rule.Head[0].Not())
		} else {
			body = append(body, noneOf(p, textbook.Alternatives(p, rule))...)
		}
		p.AddRule(ground.Rule{Body: body})
	}
	return p
}

// supported returns a variant whose answer sets are the supported models.
func (e *explainer) supported(ctx context.Context, atoms []ground.Atom) (*ground.Program, error) {
	p := e.classical(atoms)
	for _, a := range atoms {
		if err := ctx.Err(); err != nil { // each atom of a wide disjunction names all others
			return nil, err
		}
		bodies := cite.Each(e.definitions.Supports(a), func(s textbook.Support) []ground.Literal {
			return slices.Concat(s.Body, noneOf(p, s.Rivals))
		})
		isSupported := textbook.AnyOf(p, bodies...)
		p.AddRule(ground.Rule{Body: []ground.Literal{a.Literal(ast.Positive), isSupported.Not()}})
	}
	return p, nil
}

// noneOf returns literals for p which say that no disjunct holds.
func noneOf(p *ground.Program, disjuncts []ground.Element) []ground.Literal {
	return cite.Each(disjuncts, func(disjunct ground.Element) ground.Literal {
		return textbook.AnyOf(p, slices.Concat(disjunct.Literals, disjunct.Condition)).Not()
	})
}
