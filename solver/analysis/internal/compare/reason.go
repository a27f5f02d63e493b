package compare

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/terms"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// witness returns the counterexample of an inclusion with the reason for it. The witness
// stands even if the search for the reason fails.
func (p *pair) witness(ctx context.Context, in *inclusion) (*Witness, error) {
	from := in.from.program
	answer := termsOf(from, in.counterexample.atoms)
	witness := &Witness{Answer: cite.Each(answer, from.Symbols.Text), Ending: conflict.Minimal}
	in.to.workspace.Progress("looking for the reason")
	var err error
	witness.Reason, err = p.findReason(ctx, in, answer)
	switch {
	case errors.Is(err, workspace.ErrBudget):
		witness.Ending = conflict.OutOfBudget
	case errors.As(err, new(source.Diagnostics)):
		witness.Ending = conflict.TooLarge
	case errors.Is(err, conflict.ErrSatisfiable):
		// The verdict cannot be trusted, so it must not be given.
		fault := source.Errorf(source.Span{}, "two groundings of %s disagree on an answer", in.to.path)
		return witness, source.Diagnostics{fault.WithID("internal").WithHint("this is a fault of gringo-lite; please report it")}
	case err != nil:
		witness.Ending = conflict.Interrupted
		return witness, err
	}
	return witness, nil
}

// findReason may return a reason with its error, which then need not be minimal.
func (p *pair) findReason(ctx context.Context, in *inclusion, answer []symbol.Symbol) (*Reason, error) {
	e := in.to
	for _, term := range answer {
		if symbols := in.from.program.Symbols; !e.program.ShowAll && !e.prints(signatureOf(symbols, term)) {
			text := symbols.Text(term)
			return &Reason{Kind: Hidden, Holds: []string{text}, Lacks: []string{}, Atom: text, Rules: []Rule{}}, nil
		}
	}
	rough, err := p.findConflict(ctx, e, e.program, in.counterexample.assumptions)
	if rough == nil { // one that is not minimal will do
		return nil, err
	}
	teaching, err := groundForReason(ctx, e, rough)
	if err != nil {
		return nil, err
	}
	r := &rejection{
		encoding: e,
		instance: p.instance.tree,
		program:  teaching,
	}
	r.assume(terms.NewCopier(in.from.program.Symbols, teaching.Symbols).Terms(answer), p.compared)
	r.costs = e.optimum.forbidWorse(teaching)
	r.settleFacts()
	found, ending := p.findConflict(ctx, e, r.program, r.assumptions)
	if found == nil {
		return nil, ending
	}
	reason := r.describe(found)
	reason.Horizon = e.workspace.FixedHorizon()
	err = workspace.WithinBudget(ctx, p.budget, func(ctx context.Context) error {
		return r.classify(ctx, found, reason)
	})
	if err != nil || !slices.Contains([]Kind{NoAnswer, Required, Forbidden}, reason.Kind) {
		reason.Breaks = nil
	}
	return reason, cmp.Or(err, ending)
}

// groundForReason grounds e for teaching, without the constraints that take no part in c. To
// drop a constraint is to leave it out, so a conflict in the rest is one of the whole program.
// Each #show with a term becomes a rule, so that it has a place.
func groundForReason(ctx context.Context, e *encoding, c *conflict.Conflict) (*ground.Program, error) {
	tree, err := e.workspace.Tree(ctx)
	if err != nil {
		return nil, err
	}
	cited := map[source.Span]bool{}
	for _, rule := range c.Rules {
		if written := e.program.Source(rule.Origin); written != nil {
			cited[written.Span] = true
		}
	}
	narrowed := &ast.Program{Files: tree.Files}
	for _, s := range tree.Statements {
		rule, isRule := s.(*ast.Rule)
		switch {
		case isRule && rule.Kind == ast.ShowTerm:
			narrowed.Statements = append(narrowed.Statements, showAsRule(rule))
		case !isRule || !isConstraint(rule) || cited[rule.Span]:
			narrowed.Statements = append(narrowed.Statements, s)
		}
	}
	return e.workspace.Adopt(narrowed).Ground(ctx, grounder.Options{
		Setting: grounder.Teaching,
		Warn:    func(source.Diagnostic) {}, // the first grounding has given them
	})
}

func isConstraint(rule *ast.Rule) bool { return rule.Kind == ast.Plain && len(rule.Head) == 0 }

// A rejection is a witness set against a program in which each rule is an instance of a
// written one, with all its literals.
type rejection struct {
	encoding *encoding
	instance *ast.Program
	program  *ground.Program

	assumptions []ground.Literal       // the witness
	lacked      map[symbol.Symbol]bool // the compared terms that it does not show

	costs       map[ground.Literal][]ground.Cost // by the sum that compares them with the optimum
	derivations map[ground.Atom]ground.Rule      // of the atoms that follow from facts alone
}

// assume gives each compared term the value that it has in answer.
func (r *rejection) assume(answer []symbol.Symbol, compared map[ast.Signature]bool) {
	p := r.program
	possible := defineShown(p)
	held := map[symbol.Symbol]bool{}
	for _, term := range answer {
		held[term] = true
		r.assumptions = append(r.assumptions, positive(atomFor(p, term)))
	}
	r.lacked = map[symbol.Symbol]bool{}
	for _, term := range possible {
		if !held[term] && !r.lacked[term] && compared[signatureOf(p.Symbols, term)] {
			r.lacked[term] = true
			r.assumptions = append(r.assumptions, positive(atomFor(p, term)).Not())
		}
	}
}

// settleFacts replaces the rules for each atom that follows from facts alone by one fact.
// How a cell comes to be in its box is no part of a reason, and such rules can be most
// of a program.
func (r *rejection) settleFacts() {
	p := r.program
	rules := textbook.Rules(p)
	r.derivations = textbook.Derivations(p, rules)
	settled := p.Blank()
	for _, rule := range rules {
		if r.isForSettledAtom(rule) {
			a := rule.Head[0].Atom()
			settled.AddFact(a, r.derivations[a].Origin)
		} else {
			settled.AddRule(rule)
		}
	}
	r.program = settled
}

// isForSettledAtom reports whether the head of rule is one atom that follows from facts
// alone. One that the witness lacks keeps its rules, since they are what requires it.
func (r *rejection) isForSettledAtom(rule ground.Rule) bool {
	if len(rule.Head) != 1 || rule.Head[0].Sign() != ast.Positive {
		return false
	}
	a := rule.Head[0].Atom()
	_, follows := r.derivations[a]
	return follows && !isShownAtom(r.program, a) && !r.lacked[r.program.Symbol(a)]
}
