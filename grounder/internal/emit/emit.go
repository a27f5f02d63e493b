// Package emit writes the instances of compiled rules into the ground program, and
// tells the domain which atoms they make possible.
//
// [Emitter.Rule] joins the body of a rule. The join has already left out what is
// certain, so it remains to evaluate the head. With the facts n(1), n(2) and even(2),
// and with q(1) possible,
//
//	p(X) :- n(X), not q(X).   gives the rule p(1) :- not q(1), and the fact p(2).
//	even(X) :- p(X).          gives even(1) :- p(1). The other head is a fact already.
//
// A head with elements, such as a choice, runs one more join for each element, and
// becomes one ground formula. In the pass [join.Teach] nothing is simplified, and a
// fact is a rule with an empty body.
//
// Some statements depend on all rules: externals, filled choices, classical negation
// and #project. [Emitter.Finish] adds those.
package emit

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/internal/screen"
	"github.com/gringo-lite/gringo-lite/grounder/internal/shared"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An Emitter adds to one ground program.
type Emitter struct {
	shared.State

	// Trimming drops the other atoms of a choice that facts have filled.
	Trimming bool

	joiner  *join.Joiner
	screens *screen.Screens

	externals  []external
	exclusions []screen.Catch // the atoms that filled choices have no room for
	deferred   []ground.Atom  // derived in teaching, and not yet possible
	rules      int            // how many have been added

	// Of an incremental program:
	steps     []Step
	step      Step           // the current one
	stepRules ground.Program // only its rules, if it refutes
	hasUnit   bool           // one of these is a constraint with one literal
	switches  []ground.Atom

	// Scratch:
	head, body []ground.Literal // of the current instance
	values     symbol.Symbol    // of its variables, if they are kept
	elements   []ground.Element // of the formula in its head
	counted    rows.Marks       // the facts among those
	members    []member         // of the groups of the current rule
}

// New returns an emitter for the instances that joiner finds.
func New(joiner *join.Joiner, screens *screen.Screens) *Emitter {
	return &Emitter{State: joiner.State, joiner: joiner, screens: screens}
}

func (e *Emitter) isTeaching() bool { return e.joiner.Pass == join.Teach }

// Rule adds the instances of r. All relations that r reads must be complete.
func (e *Emitter) Rule(r *compile.Rule) {
	e.Budget.Enter(r, r.Account)
	e.Budget.DropForeseen()
	r.Forget() // what was collected while they grew
	if r.Group != nil {
		e.groups(r)
	} else {
		e.joiner.Each(r.Body, func() { e.instance(r) })
	}
	e.values = symbol.None
	r.Forget() // to free the memory
}

// valuesOf returns [ground.Rule.Values] for the current instance of r.
func (e *Emitter) valuesOf(r *compile.Rule) symbol.Symbol {
	var values []symbol.Symbol
	for _, v := range r.Body.Variables {
		if v.Source != nil && v.Source.Name != ast.Anonymous && v.Value != symbol.None {
			values = append(values, e.Symbols.Function(e.Symbols.Functor(v.Source.Name), v.Value))
		}
	}
	return e.Symbols.Function(symbol.Tuple, values...)
}

// instance adds the instance of r that the join of its body stands at.
func (e *Emitter) instance(r *compile.Rule) {
	e.body = r.Body.Instance(e.body[:0])
	if r.Source.Means != nil && e.isTeaching() {
		e.values = e.valuesOf(r)
	}
	switch r.Source.Kind {
	case ast.Plain:
		if len(r.Head) == 1 && r.Head[0].Kind == join.Compound {
			e.formulaRule(r)
		} else {
			e.plainRule(r)
		}
	case ast.Weak:
		e.cost(r)
	case ast.ShowTerm:
		e.shownTerm(r)
	case ast.External:
		e.declareExternal(r)
	case ast.Preference:
		e.heuristic(r)
	case ast.ProjectAtom:
		e.Budget.Count()
		e.project(e.body[0].Atom())
	}
}

// plainRule adds an instance whose head is any number of literals.
func (e *Emitter) plainRule(r *compile.Rule) {
	simplifies := !e.isTeaching()
	e.head = e.head[:0]
	for _, l := range r.Head {
		if defined := e.evaluateHead(l); !defined {
			return
		}
		if simplifies && l.Sign == ast.Positive && e.Domain.Status(l.Ground.Atom()) == domain.Fact {
			return // the instance holds anyway
		}
		e.head = append(e.head, l.Ground)
	}
	if simplifies && len(e.body) == 0 && r.IsDefinite() {
		e.addFact(r.Head[0].Relation, e.head[0].Atom(), r.Origin)
		return
	}
	for _, l := range r.Head {
		e.derive(l.Relation, l.Ground)
	}
	e.addRule(r.Origin, e.head, e.body)
}

// evaluateHead gives l its instance, and reports whether that is defined.
func (e *Emitter) evaluateHead(l *join.Literal) bool {
	l.Symbol = e.Eval.Evaluate(l.Atom())
	if l.Symbol == symbol.None {
		return false
	}
	e.joiner.Mention(l)
	return true
}

// derive makes the atom of l, which is of relation r, possible if l is positive.
func (e *Emitter) derive(r *domain.Relation, l ground.Literal) {
	switch atom := l.Atom(); {
	case l.Sign() != ast.Positive:
	case e.step.Refutes && e.Domain.Status(atom) == domain.Refuted:
		e.Domain.Reopen(atom) // this step must forbid it too, which CheckDefinitions looks for
	case e.Domain.Status(atom) != domain.Impossible:
	case e.isTeaching():
		e.Defer(atom)
	default:
		e.Domain.Derive(r, atom, domain.Possible)
		e.screens.Check(r)
	}
}

// Defer makes atom possible at the next [Emitter.DeriveDeferred]. Teaching derives all
// heads so, or a recursion that facts had cut short would not end.
func (e *Emitter) Defer(atom ground.Atom) { e.deferred = append(e.deferred, atom) }

// DeriveDeferred makes the deferred atoms possible.
func (e *Emitter) DeriveDeferred() {
	for _, atom := range e.deferred {
		if !e.Domain.MayComeLater(atom) {
			e.Domain.Derive(e.relationOf(atom), atom, domain.Possible)
		}
	}
	e.deferred = e.deferred[:0]
}

func (e *Emitter) relationOf(atom ground.Atom) *domain.Relation {
	return e.Domain.Relation(e.Program.Signature(atom))
}

func (e *Emitter) addRule(origin ground.Origin, head, body []ground.Literal) {
	if e.step.Refutes {
		e.stepRules.AddRule(ground.Rule{Head: head, Body: body})
		e.hasUnit = e.hasUnit || len(head) == 0 && len(body) == 1
	}
	body = switched(body, e.step)
	e.rules++
	e.Budget.Count()
	// The program stores little more than the literals, but the solver will need more.
	e.Budget.Store(budget.WordsPerRow/2 + len(head) + len(body))
	e.Program.AddRule(ground.Rule{Origin: origin, Values: e.values, Head: head, Body: body})
}

// addFact makes atom, which is of relation r, a fact.
func (e *Emitter) addFact(r *domain.Relation, atom ground.Atom, origin ground.Origin) {
	if e.isTeaching() {
		e.addRule(origin, []ground.Literal{atom.Literal(ast.Positive)}, nil)
		return
	}
	e.Domain.Derive(r, atom, domain.Fact)
	e.Program.AddFact(atom, origin)
	e.Budget.Count()
}

// Finish adds the statements that had to wait until all atoms are known.
func (e *Emitter) Finish(declarations []*ast.Declaration) {
	e.addExternals()
	e.Budget.Enter(nil, budget.Overhead)
	for _, atom := range e.switches {
		e.addFreeChoice(0, atom)
	}
	e.addExclusions()
	e.forbidContradictions()
	for _, d := range declarations {
		if d.Kind == ast.Project {
			e.project(e.Domain.Relation(d.Signature).Atoms...)
		}
	}
}

// forbidContradictions adds ":- p, -p." for each such pair of possible atoms.
func (e *Emitter) forbidContradictions() {
	for _, r := range e.Domain.Relations {
		if !r.Signature.Negated {
			continue
		}
		for _, negated := range r.Atoms {
			e.Budget.Spend(1)
			functor, args := e.Symbols.Split(e.Program.Symbol(negated))
			complement := e.Program.Lookup(e.Symbols.Find(functor.Negate(), args...))
			if e.Domain.Status(complement) != domain.Impossible {
				both := []ground.Literal{complement.Literal(ast.Positive), negated.Literal(ast.Positive)}
				e.addRule(0, nil, switched(both, e.stepOfBoth(complement, negated)))
			}
		}
	}
}
