package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A fixpoint finds the atoms that the rules of a recursive component may derive,
// semi-naively: after one full join, a rule is joined only with what is new.
type fixpoint struct {
	*grounder
	allFacts bool // so far; if it stays so, there are no rules to emit
	queue    []*relation
	// A formula is collected anew for each batch of rows, so its triggers wait
	// until the others have nothing left to do.
	postponed []*trigger
	// A task with a written-out atom in its body sleeps until that is derived, so
	// a long propositional program is not gone through again for each new atom.
	sleeping map[symbol.Symbol][]*task
	awake    []*task
}

// A task derives the instances of one head atom.
type task struct {
	rule *rule
	atom *literal
	conjunction
	checked int // literals before this one do not put it to sleep
}

// A trigger reruns part of a task for the new rows of one relation.
type trigger struct {
	window
	run              func()
	relation         *relation
	patient, waiting bool // it may be, and is, postponed
}

func (t *trigger) fire() {
	if t.window, t.waiting = (window{t.to, len(t.relation.rows)}), false; t.from < t.to {
		t.run()
	}
}

// A window is the rows of a relation from one up to another.
type window struct{ from, to int }

// maxTriggers is how many recursive atoms of a body get a join of their own.
const maxTriggers = 16

// discover runs rules to their fixpoint, and reports whether they gave only facts.
func (g *grounder) discover(rules []*rule) bool {
	f := &fixpoint{grounder: g, allFacts: true, sleeping: map[symbol.Symbol][]*task{}}
	for _, r := range rules {
		g.spend(1)
		f.allFacts = f.allFacts && r.isDefinite()
		for _, head := range r.heads() {
			t := &task{rule: r, atom: head.atom, conjunction: conjunction{literals: r.body.literals, variables: r.body.variables}}
			for _, condition := range head.conditions {
				t.literals, t.variables = slices.Concat(t.literals, condition.literals), slices.Concat(t.variables, condition.variables)
			}
			f.awake = append(f.awake, t)
		}
	}
	for {
		g.spend(1)
		switch {
		case len(f.awake) > 0:
			f.start(take(&f.awake))
		case len(f.queue) > 0:
			f.notify(take(&f.queue))
		case len(f.postponed) > 0:
			take(&f.postponed).fire()
		default:
			return f.allFacts
		}
	}
}

func take[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

func (f *fixpoint) notify(r *relation) {
	r.queued = false
	for _, t := range r.triggers {
		f.spend(1)
		if !t.patient {
			t.fire()
		} else if !t.waiting {
			f.postponed, t.waiting = append(f.postponed, t), true
		}
	}
}

func isGrowing(l *literal) bool { return l.isPositiveAtom() && !l.relation.complete }

func (f *fixpoint) start(t *task) {
	for ; t.checked < len(t.literals); t.checked++ {
		if l := t.literals[t.checked]; isGrowing(l) && l.terms[0].kind == constantTerm {
			if atom := l.terms[0].value; f.status(f.program.Lookup(atom)) == impossible {
				f.sleeping[atom] = append(f.sleeping[atom], t)
				return
			}
		}
	}
	found := func() { f.found(t) }
	whole := func() {
		f.enter(t)
		f.each(&t.conjunction, found)
	}
	growing := slices.DeleteFunc(slices.Clone(t.literals), func(l *literal) bool { return !isGrowing(l) || l.terms[0].kind == constantTerm })
	for i, l := range growing {
		if len(growing) <= maxTriggers {
			steps, _ := f.plan(t.literals, t.variables, l)
			steps[0].window = watch(l, false, func() {
				f.enter(t)
				f.join(steps, found)
			})
		} else if !slices.ContainsFunc(growing[:i], func(other *literal) bool { return other.relation == l.relation }) {
			watch(l, true, whole)
		}
	}
	for _, l := range t.literals {
		if l.kind == formulaLiteral && l.sign == ast.Positive {
			f.watchFormula(t, l.formula, whole)
		}
	}
	whole()
}

// watch calls run whenever the relation of l has new rows: those of the window.
func watch(l *literal, patient bool, run func()) *window {
	t := &trigger{window: window{to: len(l.relation.rows)}, run: run, relation: l.relation, patient: patient}
	l.relation.triggers = append(l.relation.triggers, t)
	return &t.window
}

// watchFormula reruns t for the instances of a formula that gain an element.
func (f *fixpoint) watchFormula(t *task, formula *formula, whole func()) {
	plain := slices.DeleteFunc(slices.Clone(t.literals), func(l *literal) bool { return l.kind == formulaLiteral })
	inner := slices.DeleteFunc(slices.Clone(t.variables), func(v *variable) bool { return slices.Contains(formula.outer, v) })
	rerun, _ := f.plan(t.literals, inner, nil)
	for _, e := range formula.elements {
		for _, alternative := range append([]*element{{condition: &conjunction{}}}, e.alternatives...) {
			literals := slices.Concat(e.condition.literals, alternative.condition.literals)
			variables := slices.Concat(t.variables, e.condition.variables, alternative.condition.variables)
			for _, l := range literals {
				if !isGrowing(l) {
					continue
				}
				steps, unbound := f.plan(slices.Concat(plain, literals), variables, l)
				if slices.ContainsFunc(unbound, func(v *variable) bool { return slices.Contains(formula.outer, v) }) {
					watch(l, true, whole)
					continue
				}
				steps[0].window = watch(l, true, func() {
					f.enter(t)
					var changed rows.Set[symbol.Symbol]
					f.join(steps, func() { changed.Add(values(nil, formula.outer)) })
					for i := range changed.Len() {
						bind(formula.outer, changed.Row(i))
						f.join(rerun, func() { f.found(t) })
					}
				})
			}
		}
	}
}

func (f *fixpoint) enter(t *task) {
	f.current = t.rule
	for i, l := range t.literals {
		if l.kind == formulaLiteral && l.isRecursive() {
			forget(t.literals[i : i+1])
		}
	}
}

func (f *fixpoint) found(t *task) {
	s := f.evaluate(t.atom.terms[0])
	if s == symbol.None {
		return
	}
	r, atom := t.atom.relation, f.program.Intern(s)
	before := f.status(atom)
	if before == fact {
		return
	}
	if t.rule.isDefinite() && !t.isOpen() {
		f.derive(r, atom, fact)
		f.program.AddFact(atom, t.rule.origin)
	} else {
		f.derive(r, atom, possible)
		f.allFacts = false
	}
	if before == impossible {
		f.announce(r, atom)
	}
}

func (f *fixpoint) announce(r *relation, atom ground.Atom) {
	if !r.queued && len(r.triggers) > 0 {
		f.queue, r.queued = append(f.queue, r), true
	}
	if s := f.program.Symbol(atom); len(f.sleeping) > 0 {
		f.awake = append(f.awake, f.sleeping[s]...)
		delete(f.sleeping, s)
	}
}
