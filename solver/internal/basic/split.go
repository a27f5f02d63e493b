package basic

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
)

// Many programs define more than they ask about, such as a total that is only shown. In
//
//	path(X,Y) :- edge(X,Y).   path(X,Z) :- path(X,Y), edge(Y,Z).   :- node(X), not path(1,X).
//
// nothing depends on the paths from other nodes than 1. If the rules for such unread atoms
// are stratified, the search can leave them out. By Lifschitz and Turner's splitting
// theorem, each answer of the rest extends to exactly one of the whole.

// A splitter finds the unread part of a program. Its nodes are the atoms, and then the sums.
type splitter struct {
	*Program
	isRead  []bool // by node
	pending []int32
	rulesOf flat.Table[Literal, int32]
	sumOf   []int32 // by atom: the node of its sum, if it is a threshold
}

// leastUnreadShare is of how many rules at least one must be unread for a split to pay.
const leastUnreadShare = 5

// Split takes the unread rules out of p, if there are at least so many and they are a fair
// share. Otherwise it returns nil. The atoms of asked count as read.
func (p *Program) Split(asked []Literal, least int) *Unread {
	least = max(least, p.Rules()/leastUnreadShare)
	s := &splitter{Program: p, isRead: make([]bool, p.Atoms+1+len(p.Sums))}
	s.readRoots(asked)
	if s.unreadRules() < least {
		return nil
	}
	s.index()
	s.readPending()
	if s.unreadRules() < least {
		return nil
	}
	component, hasLoop := s.readUnstratified()
	if s.unreadRules() < least {
		return nil
	}
	return s.takeUnread(component, hasLoop)
}

func (s *splitter) sumNode(number int) int32 { return int32(s.Atoms + 1 + number) }

func (s *splitter) isUnread(r Rule) bool { return len(r.Head) > 0 && !s.isRead[r.Head[0]] }

func (s *splitter) read(nodes ...Literal) {
	for _, l := range nodes {
		if !s.isRead[l.Atom()] {
			s.isRead[l.Atom()] = true
			s.pending = append(s.pending, int32(l.Atom()))
		}
	}
}

// readRoots marks what is asked, costs, is constrained or is chosen.
func (s *splitter) readRoots(asked []Literal) {
	s.read(0, True)
	s.read(asked...)
	for _, level := range s.Levels {
		s.read(level.Literals...)
	}
	for i := range s.Rules() {
		if r := s.Rule(i); len(r.Head) != 1 || r.Choice {
			s.read(r.Head...)
			s.read(s.Literals(r.Body)...)
		}
	}
	for i, sum := range s.Sums { // which often shows at once that too little is unread
		if s.isRead[sum.Thresholds[0].Atom] {
			s.read(Literal(s.sumNode(i)))
		}
	}
}

func (s *splitter) index() {
	s.rulesOf = flat.Invert(s.Atoms+1, s.Rules(), s.heads.At)
	s.sumOf = make([]int32, s.Atoms+1)
	for i, sum := range s.Sums {
		for _, t := range sum.Thresholds {
			s.sumOf[t.Atom] = s.sumNode(i)
		}
	}
}

// needs calls visit with the literals that a node depends on. A sum counts as negated,
// since it must be complete before it is used.
func (s *splitter) needs(node int32, visit func(...Literal)) {
	if int(node) > s.Atoms {
		visit(s.Sums[int(node)-s.Atoms-1].Literals...)
		return
	}
	for _, number := range s.rulesOf.Of(Literal(node)) {
		if r := s.Rule(int(number)); !r.Choice {
			visit(s.Literals(r.Body)...)
		}
	}
	if s.sumOf[node] != 0 {
		visit(-Literal(s.sumOf[node]))
	}
}

// readPending marks all that the read nodes depend on. A sum is read with all its thresholds.
func (s *splitter) readPending() {
	for i := 0; i < len(s.pending); i++ {
		node := s.pending[i]
		s.needs(node, s.read)
		if int(node) > s.Atoms {
			for _, t := range s.Sums[int(node)-s.Atoms-1].Thresholds {
				s.read(t.Atom)
			}
		}
	}
	s.pending = nil
}

func (s *splitter) unreadRules() (count int) {
	for i := range s.Rules() {
		if s.isUnread(s.Rule(i)) {
			count++
		}
	}
	for i, sum := range s.Sums {
		if !s.isRead[s.sumNode(i)] {
			count += len(sum.Thresholds)
		}
	}
	return count
}

// readUnstratified marks the cycles through a negation as read. It returns the component of each
// node that is still unread, and whether one of these is a loop.
func (s *splitter) readUnstratified() (component []int32, hasLoop bool) {
	var edges, negative []graph.Edge
	for node := range int32(len(s.isRead)) {
		if s.isRead[node] {
			continue
		}
		s.needs(node, func(literals ...Literal) {
			for _, l := range literals {
				edges = append(edges, graph.Edge{From: node, To: int32(l.Atom())})
				if l < 0 {
					negative = append(negative, edges[len(edges)-1])
				}
			}
		})
	}
	component, _ = graph.Components(len(s.isRead), edges)
	isCyclic := func(e graph.Edge) bool { return component[e.From] == component[e.To] }
	for _, e := range negative {
		if isCyclic(e) {
			s.read(Literal(e.From))
		}
	}
	s.readPending()
	return component, slices.ContainsFunc(edges, func(e graph.Edge) bool { return isCyclic(e) && !s.isRead[e.From] })
}

// takeUnread moves the unread rules and sums out of the program.
func (s *splitter) takeUnread(component []int32, hasLoop bool) *Unread {
	u := &Unread{HasLoop: hasLoop, isRead: s.isRead, component: component}
	var heads flat.Lists[Literal]
	var bodyOf []Body
	for i := range s.Rules() {
		if r := s.Rule(i); s.isUnread(r) {
			u.steps = append(u.steps, step{component: component[r.Head[0]], head: r.Head[0], body: s.Literals(r.Body)})
		} else {
			heads.Add(r.Head...)
			bodyOf = append(bodyOf, s.bodyOf[i])
		}
	}
	var sums []*Sum
	for i, sum := range s.Sums {
		if s.isRead[s.sumNode(i)] {
			sums = append(sums, sum)
		} else {
			u.steps = append(u.steps, step{component: component[s.sumNode(i)], sum: sum})
		}
	}
	s.heads = heads
	s.bodyOf = bodyOf
	s.Sums = sums
	slices.SortStableFunc(u.steps, func(a, b step) int { return int(a.component - b.component) })
	u.indexUses()
	return u
}
