package textbook

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// sources finds the greatest unfounded set of each round without starting afresh. Each
// atom that is not unfounded has a source: a rule that is not blocked, and whose positive
// body atoms in the same loop got their sources earlier. Only an atom that loses its
// source, and those in its loop that rest on it, need another look.
type sources struct {
	*iteration
	component map[ground.Atom]int32 // equal for the atoms of one loop
	source    map[ground.Atom]int
	rulesOf   map[ground.Atom][]int // without some that are useless
	isUseless []bool                // by rule: it is blocked, or needs an unfounded atom
	waiting   []int                 // by rule: its positive body atoms in its head's loop that have no source
	lost      []ground.Atom         // have no source, and are not yet known to be unfounded
}

func newSources(it *iteration, atoms []ground.Atom) *sources {
	s := &sources{
		iteration: it,
		component: positiveComponents(it.rules, atoms),
		source:    map[ground.Atom]int{},
		rulesOf:   map[ground.Atom][]int{},
		isUseless: make([]bool, len(it.rules)),
		waiting:   make([]int, len(it.rules)),
		lost:      slices.Clone(atoms),
	}
	for i, rule := range it.rules {
		s.rulesOf[rule.Atom] = append(s.rulesOf[rule.Atom], i)
	}
	for _, a := range atoms {
		for _, rule := range s.restingOn(a) {
			s.waiting[rule]++
		}
	}
	return s
}

func positiveComponents(rules []Support, atoms []ground.Atom) map[ground.Atom]int32 {
	node := map[ground.Atom]int32{}
	for i, a := range atoms {
		node[a] = int32(i)
	}
	var edges []graph.Edge
	for _, rule := range rules {
		for _, l := range rule.Body {
			if l.Sign() == ast.Positive {
				edges = append(edges, graph.Edge{From: node[rule.Atom], To: node[l.Atom()]})
			}
		}
	}
	numbers, _ := graph.Components(len(atoms), edges)
	component := map[ground.Atom]int32{}
	for i, a := range atoms {
		component[a] = numbers[i]
	}
	return component
}

// restingOn returns the rules that have a in their positive body, and their head in its loop.
func (s *sources) restingOn(a ground.Atom) (rules []int) {
	for _, u := range s.uses[a] {
		if u.sign == ast.Positive && s.component[s.rules[u.rule].Atom] == s.component[a] {
			rules = append(rules, u.rule)
		}
	}
	return rules
}

// unfounded returns the atoms of the greatest unfounded set that are not yet false.
func (s *sources) unfounded() (atoms []ground.Atom) {
	s.discard(s.blocked)
	for len(s.lost) > 0 {
		for _, a := range s.lost {
			s.findSource(a)
		}
		stranded := slices.DeleteFunc(s.lost, s.hasSource)
		s.lost = nil
		atoms = append(atoms, stranded...)
		var needing []int
		for _, a := range stranded {
			for _, u := range s.uses[a] {
				if u.sign == ast.Positive {
					needing = append(needing, u.rule)
				}
			}
		}
		s.discard(needing)
	}
	return atoms
}

func (s *sources) hasSource(a ground.Atom) bool {
	_, has := s.source[a]
	return has
}

// discard marks rules as useless, and takes away the sources that rest on them.
func (s *sources) discard(rules []int) {
	for _, rule := range rules {
		s.isUseless[rule] = true
	}
	failing := slices.Clone(rules)
	for i := 0; i < len(failing); i++ {
		head := s.rules[failing[i]].Atom
		if source, has := s.source[head]; !has || source != failing[i] {
			continue
		}
		delete(s.source, head)
		s.lost = append(s.lost, head)
		for _, rule := range s.restingOn(head) {
			s.waiting[rule]++
			failing = append(failing, rule)
		}
	}
}

// findSource gives a a source if it can have one now, and then the atoms that wait for it.
func (s *sources) findSource(a ground.Atom) {
	for len(s.rulesOf[a]) > 0 && s.isUseless[s.rulesOf[a][0]] {
		s.rulesOf[a] = s.rulesOf[a][1:]
	}
	isFit := func(rule int) bool { return !s.isUseless[rule] && s.waiting[rule] == 0 }
	first := slices.IndexFunc(s.rulesOf[a], isFit)
	if first < 0 {
		return
	}
	fit := []int{s.rulesOf[a][first]}
	for i := 0; i < len(fit); i++ {
		head := s.rules[fit[i]].Atom
		if s.hasSource(head) {
			continue
		}
		s.source[head] = fit[i]
		for _, rule := range s.restingOn(head) {
			s.waiting[rule]--
			if isFit(rule) {
				fit = append(fit, rule)
			}
		}
	}
}
