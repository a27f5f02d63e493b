package compare

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/terms"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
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
	*task
	encodings [2]*encoding
	instance  file

	compared, ignored map[ast.Signature]bool // the predicates that one or both show
	missing           map[ast.Signature]bool // those that the first shows, and not the second
	inclusions        []*inclusion           // none until both optima are known

	// limit is the first limit of the solver that ended a search. Another method may
	// still decide.
	limit source.Diagnostics
}

// newPair grounds both encodings, and matches their atoms.
func (t *task) newPair(ctx context.Context, instance file) (*pair, error) {
	p := &pair{task: t, instance: instance}
	for i, f := range t.files {
		e, err := newEncoding(ctx, t.workspace, f, instance)
		if err != nil {
			return nil, err
		}
		p.encodings[i] = e
	}
	p.choosePredicates()
	if len(p.compared) == 0 && !t.request.Strict {
		mistake := source.Errorf(source.Span{}, "%s and %s show no predicate in common", t.files[0].path, t.files[1].path)
		strict := source.Advice{Setting: source.Strict, Phrase: ", or compare all that the first shows with %s"}
		return nil, source.Diagnostics{mistake.WithID("nothing-to-compare").WithHint("give both the same #show%s", strict)}
	}
	p.matchAtoms()
	return p, nil
}

func (p *pair) choosePredicates() {
	a := p.encodings[0]
	b := p.encodings[1]
	p.compared = map[ast.Signature]bool{}
	p.ignored = map[ast.Signature]bool{}
	p.missing = map[ast.Signature]bool{}
	for signature := range a.shows {
		if b.shows[signature] || p.request.Strict {
			p.compared[signature] = true
		} else {
			p.ignored[signature] = true
		}
		if !b.prints(signature) {
			p.missing[signature] = true
		}
	}
	for signature := range b.shows {
		if !a.shows[signature] {
			p.ignored[signature] = true
		}
	}
}

func (p *pair) hasCosts() bool {
	return len(p.encodings[0].program.Costs) > 0 || len(p.encodings[1].program.Costs) > 0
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
		signature := signatureOf(a.program.Symbols, term)
		if seen[term] || !p.compared[signature] && !slices.Contains(p.instance.inputs, signature) {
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

// decide looks for a verdict, until the budget or the context ends.
func (p *pair) decide(ctx context.Context) {
	p.noteLimit(p.prepare(ctx))
	p.search(ctx)
}

// prepare gives both encodings their solvers.
func (p *pair) prepare(ctx context.Context) error {
	for _, e := range p.encodings {
		if err := workspace.WithinBudget(ctx, p.budget, e.prepare); err != nil {
			return err
		}
	}
	for i, e := range p.encodings {
		p.inclusions = append(p.inclusions, &inclusion{
			from:          e,
			to:            p.encodings[1-i],
			questionSteps: p.budget / questionShare,
		})
	}
	return nil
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
			if in.isDecided() || budgets[i].Err() != nil || p.isVerdictOnly && p.verdict() == Different {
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

// isDecided reports whether both inclusions are decided.
func (p *pair) isDecided() bool {
	return p.inclusions != nil && p.inclusions[0].isDecided() && p.inclusions[1].isDecided()
}

func (p *pair) verdict() Verdict {
	if p.inclusions == nil {
		return Undecided
	}
	forth := p.inclusions[0]
	back := p.inclusions[1]
	switch {
	case forth.counterexample != nil || back.counterexample != nil:
		return Different
	case !p.request.IgnoreCosts && !forth.from.optimum.equals(forth.to.optimum):
		return Different
	case forth.proof != "" && back.proof != "":
		return Same
	}
	return Undecided
}
