// Package fixpoint finds the atoms that a set of recursive rules may derive. It emits
// no rule: it only makes atoms possible, or facts.
//
// The naive way joins all rules again and again until nothing is new. This one is
// semi-naive: after one full join, a rule is joined only with what is new. For
//
//	path(X,Z) :- path(X,Y), edge(Y,Z).
//
// it plans a join that starts from path(X,Y), and lets a trigger watch the relation
// path/2. Whenever that has grown, the trigger runs the join on the delta: the atoms
// that have come since it last ran. A rule with several recursive atoms gets a trigger
// for each. When no trigger has a delta left, the fixpoint is reached.
//
// Two kinds of literal are treated apart. A rule with a written-out atom in its body
// sleeps until that atom is derived, so a long propositional program is not gone through
// again for each new atom. And an aggregate must be collected anew for each delta, so
// its triggers are postponed until the others have nothing left to do.
package fixpoint

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/screen"
	"github.com/gringo-lite/gringo-lite/grounder/internal/shared"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Finder runs one set of rules after another to its fixpoint.
type Finder struct {
	shared.State
	joiner  *join.Joiner
	screens *screen.Screens

	// Of the current set of rules:
	allFacts   bool // they have derived nothing else so far
	watchlists map[*domain.Relation]*watchlist
	sleeping   map[symbol.Symbol][]*task // by the atom that they wait for

	// The work to do, most urgent first:
	awake     []*task      // to be started
	grown     []*watchlist // of the relations that have new atoms
	postponed []*trigger   // to be fired
}

// New returns a finder that runs its joins on joiner.
func New(joiner *join.Joiner, screens *screen.Screens) *Finder {
	return &Finder{State: joiner.State, joiner: joiner, screens: screens}
}

// A task derives the instances of one head atom.
type task struct {
	rule      *compile.Rule
	head      *join.Literal
	watchlist *watchlist       // of the relation of head
	body      join.Conjunction // the body of the rule, and the conditions of head
	checked   int              // the literals before this one do not put it to sleep
}

// Run derives all that rules can. The relations that are not complete must be those
// of their heads, and the joiner must be in the pass [join.Discover]. Run reports
// whether the rules give only facts, so that they have no instance to emit.
func (f *Finder) Run(rules []*compile.Rule) (allFacts bool) {
	f.allFacts = true
	f.watchlists = map[*domain.Relation]*watchlist{}
	f.sleeping = map[symbol.Symbol][]*task{}
	for _, r := range rules {
		f.addTasks(r)
	}
	for {
		f.Budget.Spend(1)
		switch {
		case len(f.awake) > 0:
			f.start(dequeue(&f.awake))
		case len(f.grown) > 0:
			f.notify(dequeue(&f.grown))
		case len(f.postponed) > 0:
			dequeue(&f.postponed).fire()
		default:
			f.watchlists = nil // frees the plans
			f.sleeping = nil
			return f.allFacts
		}
	}
}

func dequeue[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

func (f *Finder) addTasks(r *compile.Rule) {
	f.Budget.Enter(r, r.Account)
	f.Budget.Spend(1)
	if !r.IsDefinite() {
		f.allFacts = false
	}
	for _, derivation := range r.Derivations() {
		t := &task{rule: r, head: derivation.Atom}
		t.body.Literals = r.Body.Literals
		t.body.Variables = r.Body.Variables
		for _, condition := range derivation.Conditions {
			t.body.Literals = slices.Concat(t.body.Literals, condition.Literals)
			t.body.Variables = slices.Concat(t.body.Variables, condition.Variables)
		}
		f.awake = append(f.awake, t)
	}
}

// isGrowing reports whether l is joined with a relation that may gain atoms.
func isGrowing(l *join.Literal) bool { return l.IsPositiveAtom() && !l.Relation.Complete }

// start sets the triggers of t and joins it in full, unless it must sleep.
func (f *Finder) start(t *task) {
	f.Budget.Enter(t.rule, t.rule.Account)
	for ; t.checked < len(t.body.Literals); t.checked++ {
		l := t.body.Literals[t.checked]
		if !isGrowing(l) || l.Atom().Kind != term.Ground {
			continue
		}
		if atom := l.Atom().Value; f.Domain.Status(f.Program.Lookup(atom)) == domain.Impossible {
			f.sleeping[atom] = append(f.sleeping[atom], t)
			return
		}
	}
	t.watchlist = f.watchlistOf(t.head.Relation)
	f.watchAtoms(t)
	for _, l := range t.body.Literals {
		if l.Kind == join.Compound && l.Sign == ast.Positive {
			f.watchFormula(t, l.Formula)
		}
	}
	f.joinInFull(t)
}

func (f *Finder) joinInFull(t *task) {
	f.enter(t)
	f.joiner.Each(&t.body, func() { f.derive(t) })
}

// enter must come before each join of t.
func (f *Finder) enter(t *task) {
	f.Budget.Enter(t.rule, t.rule.Account)
	for _, l := range t.body.Literals {
		if l.Kind == join.Compound && l.IsRecursive() {
			l.Forget()
		}
	}
}

// derive adds the head of the instance of t that a join stands at.
func (f *Finder) derive(t *task) {
	s := f.Eval.Evaluate(t.head.Atom())
	if s == symbol.None {
		return
	}
	atom := f.Program.Intern(s)
	before := f.Domain.Status(atom)
	switch {
	case before == domain.Fact:
		return
	case t.rule.IsDefinite() && !t.body.IsOpen():
		f.Domain.Derive(t.head.Relation, atom, domain.Fact)
		f.Program.AddFact(atom, t.rule.Origin)
		f.Budget.Count()
	default:
		f.Domain.Derive(t.head.Relation, atom, domain.Possible)
		f.allFacts = false
		if before == domain.Impossible {
			f.Budget.Foresee()
			f.screens.Check(t.head.Relation)
		}
	}
	if before == domain.Impossible {
		f.announce(t.watchlist, s)
	}
}

// announce queues the work that a new atom brings. w is the watchlist of its relation.
func (f *Finder) announce(w *watchlist, atom symbol.Symbol) {
	if !w.queued && len(w.triggers) > 0 {
		w.queued = true
		f.grown = append(f.grown, w)
	}
	if len(f.sleeping) > 0 {
		f.awake = append(f.awake, f.sleeping[atom]...)
		delete(f.sleeping, atom)
	}
}
