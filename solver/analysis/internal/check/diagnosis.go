package check

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// A Diagnosis says what kind of program this is, and so how it is solved.
type Diagnosis struct {
	Stratified  bool `json:"stratified"`
	Tight       bool `json:"tight"` // of the ground program as the solver gets it
	Disjunctive bool `json:"disjunctive"`
	Optimising  bool `json:"optimising"`
	// Recursive are the predicates that depend positively on themselves as they are
	// written. Grounding may leave no loop of that, and the program is then tight.
	Recursive []string `json:"recursive,omitempty"`

	Facts  int    `json:"facts"`
	Rules  int    `json:"rules"`
	ByRule []Size `json:"byRule"` // the largest first, without those that give just one fact

	Groups      int    `json:"atMostOneGroups"`
	Pigeonholes int    `json:"allDifferent"` // the structures from which counting drew new clauses
	Search      Search `json:"search"`
}

// A Size is what one statement grounds to.
type Size struct {
	cite.Place
	Facts    int `json:"facts"`
	Rules    int `json:"rules"`
	Groups   int `json:"atMostOneGroups"` // among the rules
	Literals int `json:"literals"`
}

// A Search is what is left for the solver to do.
type Search struct {
	Rules   int  `json:"rules"`   // after facts are removed and aggregates are lowered
	Refuted bool `json:"refuted"` // by propagation and counting alone
	// Variables, Clauses and Sums are what these two leave open.
	Variables int `json:"variables"`
	Clauses   int `json:"clauses"`
	Sums      int `json:"sums"`

	Loops      int `json:"loops"`      // each needs a check for unfounded sets
	HeadCycles int `json:"headCycles"` // each needs a second search, for minimality
}

func diagnose(index *predicates.Index, program *ground.Program, s *solver.Solver) *Diagnosis {
	stats := s.Stats()
	d := &Diagnosis{
		Stratified:  index.Stratified(),
		Tight:       stats.Tight,
		Disjunctive: stats.Disjunctive,
		Optimising:  s.Optimizes(),
		Recursive:   cite.Each(index.PositivelyRecursive(), (*predicates.Predicate).String),
		ByRule:      []Size{},
		Pigeonholes: stats.Pigeonholes,
		Search: Search{
			Rules:      stats.Rules,
			Refuted:    stats.Refuted,
			Variables:  stats.Variables,
			Clauses:    stats.Clauses,
			Sums:       stats.Sums,
			Loops:      stats.Loops,
			HeadCycles: stats.HeadCycles,
		},
	}
	d.measure(program)
	return d
}

// measure counts what each statement grounds to.
func (d *Diagnosis) measure(p *ground.Program) {
	facts := map[ground.Origin]int{}
	for _, a := range textbook.Atoms(p, p.IsFact) {
		d.Facts++
		facts[p.FactOrigin(a)]++
	}
	sizes := map[ground.Origin]*Size{}
	sizeOf := func(origin ground.Origin) *Size {
		if sizes[origin] == nil {
			sizes[origin] = &Size{Facts: facts[origin]}
		}
		return sizes[origin]
	}
	for origin, n := range facts {
		if n > 1 {
			sizeOf(origin)
		}
	}
	for rule := range p.Rules() {
		sizeOf(rule.Origin).addRule(p, rule.Origin, slices.Concat(rule.Head, rule.Body))
	}
	for _, cost := range p.Costs {
		sizeOf(cost.Origin).addRule(p, cost.Origin, cost.Body)
	}
	for _, origin := range slices.Sorted(maps.Keys(sizes)) {
		size := sizes[origin]
		d.Rules += size.Rules
		d.Groups += size.Groups
		if written := p.Source(origin); written != nil {
			// Without columns: to count those of all statements in one long line takes its square.
			size.Place = cite.Place{File: written.File.Name, Line: written.Line(), Span: written.Span}
			d.ByRule = append(d.ByRule, *size)
		}
	}
	slices.SortStableFunc(d.ByRule, func(a, b Size) int {
		return cmp.Compare(b.Facts+b.Literals, a.Facts+a.Literals)
	})
}

func (s *Size) addRule(p *ground.Program, origin ground.Origin, literals []ground.Literal) {
	s.Rules++
	for _, l := range literals {
		f := p.Formula(l.Atom())
		if f == nil {
			s.Literals++
			continue
		}
		for _, e := range f.Elements {
			s.Literals += len(e.Literals) + len(e.Condition)
		}
		// Only a group has a count that nobody wrote.
		if f.Function == ast.Count && len(aggregates(p.Source(origin))) == 0 {
			s.Groups++
		}
	}
}
