package logic

import "slices"

// A Propagator assigns literals, finds what follows from them, and takes them
// back. It learns nothing from a conflict.
type Propagator struct {
	Model Model
	Work  int // counts the visits to constraints: a clock that is the same in every run

	trail []Lit // the true literals, in the order of assignment
	head  int   // trail[head:] is not yet propagated

	implied    table[Lit] // by literal, through clauses of two
	clauses    []Lit      // each longer clause and then True; its first two literals are watched
	watches    []watch
	firstWatch []int32 // by literal: the list of watches that wait for it to be false
	limits     []limit
	loads      table[load] // by literal: the limits that it weighs on
}

type watch struct {
	clause  uint32
	next    int32 // 0 ends a list
	blocker Lit   // of the clause: while it is true, the clause need not be read
}

// A limit says that the true terms, heaviest first, weigh at most so much.
type limit struct {
	terms []Term
	slack int64 // what the propagated literals leave of it
}

type load struct {
	limit  int32
	weight int64
}

// A table holds one list for each literal, in one slice.
type table[T any] struct {
	starts []uint32
	items  []T
}

// newTable calls fill twice: to measure the lists, and to write them.
func newTable[T any](literals int, fill func(add func(Lit, T))) table[T] {
	t := table[T]{starts: make([]uint32, literals+2)}
	fill(func(l Lit, _ T) { t.starts[l+2]++ })
	for i := 2; i < len(t.starts); i++ {
		t.starts[i] += t.starts[i-1]
	}
	t.items = make([]T, t.starts[literals+1])
	fill(func(l Lit, item T) {
		t.items[t.starts[l+1]] = item
		t.starts[l+1]++
	})
	return t
}

func (t *table[T]) of(l Lit) []T { return t.items[t.starts[l]:t.starts[l+1]] }

// NewPropagator returns a propagator with the units of problem propagated, and
// whether that went without a conflict.
func NewPropagator(problem *Problem) (*Propagator, bool) {
	literals := 2*problem.Vars + 2
	p := &Propagator{
		Model: make(Model, literals), firstWatch: make([]int32, literals), watches: make([]watch, 1),
		trail: make([]Lit, 0, problem.Vars),
	}
	p.Model[True] = true
	p.implied = newTable(literals, func(add func(Lit, Lit)) {
		for clause := range problem.Clauses() {
			if len(clause) == 2 {
				add(clause[0].Not(), clause[1])
				add(clause[1].Not(), clause[0])
			}
		}
	})
	consistent := true
	p.clauses = make([]Lit, 0, len(problem.literals)-len(p.implied.items)+len(problem.ends)-len(p.implied.items)/2)
	p.limits = make([]limit, 0, len(problem.Sums))
	for clause := range problem.Clauses() {
		if len(clause) > 2 {
			p.watch(clause)
		} else if len(clause) < 2 {
			consistent = consistent && len(clause) == 1 && p.Assign(clause[0])
		}
	}
	for _, s := range problem.Sums {
		p.limit(s)
		if s.Holds != False {
			p.limit(s.Negate())
		}
	}
	p.loads = newTable(literals, func(add func(Lit, load)) {
		for i, limit := range p.limits {
			for _, t := range limit.terms {
				add(t.Lit, load{int32(i), t.Weight})
			}
		}
	})
	for i := range p.limits {
		consistent = consistent && p.enforce(&p.limits[i])
	}
	return p, consistent && p.Propagate()
}

func (p *Propagator) watch(clause []Lit) {
	for i, l := range clause[:2] {
		p.watches = append(p.watches, watch{uint32(len(p.clauses)), p.firstWatch[l], clause[1-i]})
		p.firstWatch[l] = int32(len(p.watches) - 1)
	}
	p.clauses = append(append(p.clauses, clause...), True)
}

// limit adds "unless s.Holds, the terms stay below the bound". The condition is
// one more term, heavy enough to use up all the room.
func (p *Propagator) limit(s Sum) {
	if s.Holds == False {
		p.limits = append(p.limits, limit{s.Terms, s.Bound - 1})
		return
	}
	total := Total(s.Terms)
	condition := Term{s.Holds.Not(), total - s.Bound + 1}
	lighter := slices.IndexFunc(s.Terms, func(t Term) bool { return t.Weight <= condition.Weight })
	if lighter < 0 {
		lighter = len(s.Terms)
	}
	p.limits = append(p.limits, limit{slices.Insert(slices.Clip(s.Terms), lighter, condition), total})
}

// Assign makes l true, and reports whether it was not false.
func (p *Propagator) Assign(l Lit) bool {
	if p.Model.IsOpen(l) {
		p.Model[l] = true
		p.trail = append(p.trail, l)
	}
	return p.Model[l]
}

// Mark returns the point that [Propagator.Undo] can go back to.
func (p *Propagator) Mark() int { return len(p.trail) }

// Undo takes back all assignments made since mark.
func (p *Propagator) Undo(mark int) {
	for i, l := range p.trail[mark:] {
		if p.Model[l] = false; mark+i < p.head {
			for _, load := range p.loads.of(l) {
				p.limits[load.limit].slack += load.weight
			}
		}
	}
	p.trail, p.head = p.trail[:mark], min(p.head, mark)
}

// Propagate assigns all that follows by unit propagation. It returns false on a
// conflict, after which the last decision must be undone.
func (p *Propagator) Propagate() bool {
	for p.head < len(p.trail) {
		l := p.trail[p.head]
		p.head++
		loads, implied := p.loads.of(l), p.implied.of(l)
		p.Work += 1 + len(loads) + len(implied)
		consistent := true
		for _, load := range loads { // to the end, since Undo gives all of them back
			limit := &p.limits[load.limit]
			if limit.slack -= load.weight; consistent && limit.slack < limit.terms[0].Weight {
				consistent = p.enforce(limit)
			}
		}
		for _, other := range implied {
			consistent = consistent && p.Assign(other)
		}
		if !consistent || !p.visitWatches(l.Not()) {
			return false
		}
	}
	return true
}

// enforce makes false the open terms for which a limit has no room.
func (p *Propagator) enforce(limit *limit) bool {
	if limit.slack < 0 {
		return false
	}
	for _, t := range limit.terms {
		if t.Weight <= limit.slack {
			break
		}
		p.Assign(t.Lit.Not()) // a true one is counted already, or soon will be
	}
	return true
}

// visitWatches finds a new watch for each clause that watches the false literal.
func (p *Propagator) visitWatches(falsified Lit) bool {
	for link := &p.firstWatch[falsified]; *link != 0; {
		number := *link
		w := &p.watches[number]
		if p.Work++; p.Model[w.blocker] {
			link = &w.next
			continue
		}
		clause := p.clauses[w.clause:]
		if clause[0] == falsified {
			clause[0], clause[1] = clause[1], falsified
		}
		i := 2
		for w.blocker = clause[0]; p.Model[clause[i].Not()]; {
			i++
		}
		if next := clause[i]; next != True {
			clause[1], clause[i] = next, falsified
			*link, w.next, p.firstWatch[next] = w.next, p.firstWatch[next], number
		} else if link = &w.next; !p.Assign(clause[0]) {
			return false
		}
	}
	return true
}
