package basic

import (
	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A rule such as "edge(Y,X) :- edge(X,Y)." puts each pair of atoms on a loop. But atoms
// that copy one another in a circle are equal, so one can stand for all, and the loop is gone.

// copied returns the atoms of a rule that has one in its head and one in its body, and
// otherwise 0.
func copied(p *ground.Program, rule ground.Rule) (head, body ground.Atom) {
	isAtom := func(list []ground.Literal) bool {
		return len(list) == 1 && list[0].Sign() == ast.Positive && p.Formula(list[0].Atom()) == nil
	}
	if !isAtom(rule.Head) || !isAtom(rule.Body) {
		return 0, 0
	}
	return rule.Head[0].Atom(), rule.Body[0].Atom()
}

// leastChained is the fewest copies of copies that are worth a look. A textbook's small loop
// stays as it is written.
const leastChained = 32

// findCircles returns, for each atom, a number that it shares with the others of its circle.
// It is nil if too few rules copy from a copy. So it is beside a disjunction, to keep that one.
func findCircles(p *ground.Program, t tuning.Tuning) (circle []int32) {
	var edges []graph.Edge
	isCopy := make([]bool, p.Atoms()+1)
	var chained int64
	for rule := range p.Rules() {
		if len(rule.Head) > 1 {
			return nil
		}
		if head, body := copied(p, rule); head != 0 && !p.IsFact(head) && !p.IsFact(body) {
			edges = append(edges, graph.Edge{From: int32(head), To: int32(body)})
			isCopy[head] = true
			if isCopy[body] {
				chained++
			}
		}
	}
	if chained >= t.Patience(leastChained) {
		circle, _ = graph.Components(p.Atoms()+1, edges)
	}
	return circle
}

// isInCircle reports whether rule only says that an atom equals another of its circle.
func (l *lowerer) isInCircle(rule ground.Rule) bool {
	if l.circle == nil {
		return false
	}
	head, body := copied(l.source, rule)
	return head != 0 && l.circle[head] == l.circle[body]
}

// atomFor returns a new atom for a, unless its circle has one in named.
func (l *lowerer) atomFor(a ground.Atom, named []Literal) Literal {
	if l.circle == nil {
		return l.newAtom()
	}
	if named[l.circle[a]] == 0 {
		named[l.circle[a]] = l.newAtom()
	}
	return named[l.circle[a]]
}
