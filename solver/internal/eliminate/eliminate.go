// Package eliminate shrinks a set of clauses before gini gets it, by the method of
// Eén and Biere's SatELite. The result has a model exactly if the original has, and
// a [Record] extends the one to the other.
//
// Three rules are applied while they gain:
//
//   - Subsumption: (a b) makes (a b c) needless.
//   - Strengthening: (a b) shortens (a -b c) to (a c).
//   - Variable elimination: (a x) and (-x b) are replaced by their resolvent (a b), if
//     doing so for all clauses with x gives no more clauses than it takes away.
//
// A completion has a variable for each body, and most of these go. gini then has
// less to propagate, and learns clauses about the atoms that matter.
package eliminate

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

const (
	// effort is how many steps the whole may take, for each literal that it is given.
	effort = 30
	// maxResolvent is the longest clause that an elimination may add: long ones propagate late.
	maxResolvent = 24
	// maxPairs is the most pairs of clauses that are tried for one variable.
	maxPairs = 1000
	// visitsPerStep makes a step here take about as long as one of gini.
	visitsPerStep = 24
)

type eliminator struct {
	*database
	frozen     []bool
	record     *Record
	resolvents flat.Lists[logic.Lit] // of the variable at hand
}

// Run returns what is left of the clauses. No variable that frozen marks is eliminated;
// it has an entry for each. If the budget ends, the result so far comes with its error.
func Run(b *budget.Budget, clauses *flat.Lists[logic.Lit], frozen []bool) (flat.Lists[logic.Lit], *Record, error) {
	e := &eliminator{database: newDatabase(clauses, len(frozen)-1), frozen: frozen, record: newRecord(len(frozen) - 1)}
	err := e.run(b.Limit(effort * int64(clauses.Size()+1000)))
	if b.IsPartSpent(err) {
		err = nil
	}
	return e.remaining(), e.record, err
}

func (e *eliminator) run(b *budget.Budget) error {
	for {
		if err := e.subsumeAll(b); err != nil {
			return err
		}
		candidates := e.candidates()
		if len(candidates) == 0 {
			return nil
		}
		for _, v := range candidates {
			e.try(v)
			if err := e.subsumeAll(b); err != nil {
				return err
			}
		}
	}
}

// candidates returns the variables whose clauses have changed, the cheapest first.
func (e *eliminator) candidates() (candidates []logic.Var) {
	for v, touched := range e.touched {
		if touched && !e.frozen[v] && !e.refuted {
			candidates = append(candidates, logic.Var(v))
		}
	}
	clear(e.touched)
	e.work += len(e.touched)/8 + 16*len(candidates)
	slices.SortStableFunc(candidates, func(a, b logic.Var) int { return cmp.Compare(e.pairs(a), e.pairs(b)) })
	return candidates
}

func (e *eliminator) pairs(v logic.Var) int64 {
	return int64(e.counts[v.Lit()]) * int64(e.counts[v.Lit().Not()])
}

// try eliminates v if that adds no clauses.
func (e *eliminator) try(v logic.Var) {
	x := v.Lit()
	if e.refuted || !e.units.IsOpen(x) || e.record.Has(v) || e.pairs(v) > maxPairs {
		return
	}
	with := e.clausesWith(x)
	without := e.clausesWith(x.Not())
	if !e.resolveAll(x, with, without) {
		return
	}
	for _, c := range slices.Concat(with, without) {
		e.record.clauses.Add(e.literalsOf(c)...)
		e.remove(c)
	}
	e.record.close(v)
	for resolvent := range e.resolvents.All() {
		e.add(resolvent)
	}
}

// resolveAll fills e.resolvents, and reports whether they are few and short enough.
func (e *eliminator) resolveAll(x logic.Lit, with, without []clauseID) bool {
	e.resolvents = e.resolvents.Recycle()
	// If some clauses define x as a conjunction, resolving the others with them is to put
	// that in its place. What the others give among themselves then follows.
	definition := e.findDefinition(x, with, without)
	if definition == nil {
		definition = e.findDefinition(x.Not(), without, with)
	}
	resolvent := make([]logic.Lit, 0, 64)
	for _, c := range with {
		defines := slices.Contains(definition, c)
		e.mark(e.literalsOf(c))
		for _, d := range without {
			if definition != nil && defines == slices.Contains(definition, d) {
				continue
			}
			var needed bool
			resolvent, needed = e.resolve(resolvent[:0], x, e.literalsOf(c), e.literalsOf(d))
			if !needed {
				continue
			}
			if len(resolvent) > maxResolvent || e.resolvents.Len() == len(with)+len(without) {
				return false
			}
			e.resolvents.Add(resolvent...)
		}
	}
	return true
}

// resolve fills out with the resolvent on x of a marked clause and another, and reports
// whether it is no tautology.
func (e *eliminator) resolve(out []logic.Lit, x logic.Lit, marked, other []logic.Lit) ([]logic.Lit, bool) {
	e.work += 2 + len(other)
	for _, l := range other {
		if l == x.Not() || e.isMarked(l) {
			continue
		}
		if e.isMarked(l.Not()) {
			return out, false
		}
		out = append(out, l)
	}
	e.work += len(marked)
	for _, l := range marked {
		if l != x {
			out = append(out, l)
		}
	}
	return out, true
}

// findDefinition returns clauses (x -a -b ...), (-x a), (-x b), ... if there are such.
func (e *eliminator) findDefinition(x logic.Lit, with, without []clauseID) []clauseID {
	e.mark([]logic.Lit{x})
	for _, c := range without {
		if clause := e.literalsOf(c); len(clause) == 2 {
			e.marks[otherLiteral(clause, x.Not()).Not()] = e.stamp
		}
	}
	e.work += 2 * (len(with) + len(without))
	i := slices.IndexFunc(with, func(c clauseID) bool {
		return !slices.ContainsFunc(e.literalsOf(c), func(l logic.Lit) bool { return !e.isMarked(l) })
	})
	if i < 0 {
		return nil
	}
	definition := []clauseID{with[i]}
	e.mark(e.literalsOf(with[i]))
	for _, c := range without {
		if clause := e.literalsOf(c); len(clause) == 2 && e.isMarked(otherLiteral(clause, x.Not()).Not()) {
			definition = append(definition, c)
		}
	}
	return definition
}

func otherLiteral(pair []logic.Lit, one logic.Lit) logic.Lit { return pair[0] ^ pair[1] ^ one }
