package compare

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/terms"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// These divide the budget of a direction.
const (
	// questionShare is for one question among many, so that a few hard ones leave
	// enough for the rest.
	questionShare = 64
	// afterVerdictShare is for a method once there is a difference. The other direction
	// is then of little worth.
	afterVerdictShare = 8
)

// A pair is the two encodings on one instance, while they are being compared.
type pair struct {
	encodings [2]*encoding
	instance  file
	budget    int64 // steps for each optimum, each direction and each search for a reason

	compared, ignored map[ast.Signature]bool // the predicates that both show, and only one
	inclusions        []*inclusion           // none until both optima are known

	// limit is the first limit of the solver that ended a search. Another method may
	// still decide.
	limit source.Diagnostics
}

// newPair grounds both encodings, and matches their atoms.
func newPair(ctx context.Context, w *workspace.Workspace, files [2]file, instance file, budget int64) (*pair, error) {
	p := &pair{
		instance: instance,
		budget:   budget,
		compared: map[ast.Signature]bool{},
		ignored:  map[ast.Signature]bool{},
	}
	for i, f := range files {
		e, err := newEncoding(ctx, w, f, instance)
		if err != nil {
			return nil, err
		}
		p.encodings[i] = e
	}
	for i, e := range p.encodings {
		for signature := range e.shows {
			if p.encodings[1-i].shows[signature] {
				p.compared[signature] = true
			} else {
				p.ignored[signature] = true
			}
		}
	}
	if len(p.compared) == 0 {
		mistake := source.Errorf(source.Span{}, "%s and %s show no predicate in common", files[0].path, files[1].path)
		return nil, source.Diagnostics{mistake.WithID("nothing-to-compare").WithHint("give both the same #show")}
	}
	p.matchAtoms()
	return p, nil
}

// matchAtoms gives both encodings an atom for each compared term that either may show.
func (p *pair) matchAtoms() {
	a := p.encodings[0]
	b := p.encodings[1]
	termsOfA := defineShown(a.program)
	termsOfB := defineShown(b.program)
	shown := slices.Concat(termsOfA, terms.NewCopier(b.program.Symbols, a.program.Symbols).Terms(termsOfB))
	toB := terms.NewCopier(a.program.Symbols, b.program.Symbols)
	seen := map[symbol.Symbol]bool{}
	for _, term := range shown {
		if seen[term] || !p.compared[signatureOf(a.program.Symbols, term)] {
			continue
		}
		seen[term] = true
		inA := atomFor(a.program, term)
		inB := atomFor(b.program, toB.Term(term))
		if a.program.IsFact(inA) && b.program.IsFact(inB) {
			a.facts = append(a.facts, inA)
			b.facts = append(b.facts, inB)
		} else {
			a.visible = append(a.visible, inA)
			b.visible = append(b.visible, inB)
		}
	}
}

// compare returns what it has found, also with an error.
func (p *pair) compare(ctx context.Context) (*Comparison, error) {
	c := &Comparison{
		Instance:   p.instance.path,
		Verdict:    Undecided,
		Predicates: names(p.compared),
		Ignored:    names(p.ignored),
		Directions: []*Direction{},
	}
	if !p.prepare(ctx) {
		return c, ctx.Err()
	}
	a := p.encodings[0].optimum
	b := p.encodings[1].optimum
	if a.cost != nil || b.cost != nil {
		c.Costs = [][]int64{a.cost, b.cost}
	}
	c.CostsDiffer = !a.equals(b)
	p.search(ctx)
	c.Verdict = p.verdict()
	for _, in := range p.inclusions {
		c.Directions = append(c.Directions, &Direction{
			From:   in.from.path,
			To:     in.to.path,
			Proof:  in.proof,
			Listed: in.listed,
		})
	}
	for i, in := range p.inclusions {
		if in.counterexample == nil {
			continue
		}
		var err error
		c.Directions[i].Witness, err = p.witness(ctx, in)
		if err != nil && !workspace.IsInterrupt(err) {
			return c, err
		}
	}
	return c, ctx.Err()
}

// prepare reports whether both encodings have got their solvers.
func (p *pair) prepare(ctx context.Context) bool {
	for _, e := range p.encodings {
		if err := workspace.WithinBudget(ctx, p.budget, e.prepare); err != nil {
			p.noteLimit(err)
			return false
		}
	}
	for i, e := range p.encodings {
		p.inclusions = append(p.inclusions, &inclusion{
			from:          e,
			to:            p.encodings[1-i],
			questionSteps: p.budget / questionShare,
		})
	}
	return true
}

// search takes both inclusions through each method in turn, so that a hard proof of
// one does not hold up an easy witness against the other.
func (p *pair) search(ctx context.Context) {
	var budgets [2]context.Context // each lasts through all methods
	for i := range budgets {
		budget, cancel := solver.WithBudget(ctx, p.budget)
		defer cancel()
		budgets[i] = budget
	}
	for _, method := range methods {
		for i, in := range p.inclusions {
			if in.isDecided() || budgets[i].Err() != nil {
				continue
			}
			steps := p.budget / method.share
			if p.verdict() == Different {
				steps /= afterVerdictShare
			}
			err := workspace.WithinBudget(budgets[i], steps, func(ctx context.Context) error {
				return method.try(in, ctx)
			})
			p.noteLimit(err)
		}
	}
}

// noteLimit keeps the error of a search if it is the solver's own. Any other says that
// a budget or the context has ended.
func (p *pair) noteLimit(err error) {
	var limit source.Diagnostics
	if errors.As(err, &limit) && p.limit == nil {
		p.limit = limit
	}
}

// isDecided reports whether both inclusions are.
func (p *pair) isDecided() bool {
	return p.inclusions != nil && p.inclusions[0].isDecided() && p.inclusions[1].isDecided()
}

func (p *pair) verdict() Verdict {
	forth := p.inclusions[0]
	back := p.inclusions[1]
	switch {
	case forth.counterexample != nil || back.counterexample != nil:
		return Different
	case !forth.from.optimum.equals(forth.to.optimum):
		return Different
	case forth.proof != "" && back.proof != "":
		return Same
	}
	return Undecided
}
