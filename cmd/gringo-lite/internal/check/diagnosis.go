package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A diagnosis says what kind of program this is, and so how it is solved.
type diagnosis struct {
	Stratified  bool `json:"stratified"`
	Tight       bool `json:"tight"`
	Disjunctive bool `json:"disjunctive"`
	Optimising  bool `json:"optimising"`

	Facts  int     `json:"facts"`
	Rules  int     `json:"rules"`
	ByRule []*size `json:"byRule"` // the largest first, without those that give just one fact

	Groups      int      `json:"atMostOneGroups"`
	Pigeonholes int      `json:"allDifferent"`
	Method      []string `json:"method"`
}

// A size is what one statement grounds to.
type size struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Facts    int    `json:"facts"`
	Rules    int    `json:"rules"`
	Groups   int    `json:"atMostOneGroups"` // among the rules
	Literals int    `json:"literals"`

	rule *ast.Rule
}

// maxSizes is how many statements the text lists.
const maxSizes = 10

func (c *checker) diagnose(s *solver.Solver) *diagnosis {
	stats := s.Stats()
	d := &diagnosis{
		Stratified: c.index.Stratified(), Tight: stats.Loops == 0, Disjunctive: stats.Disjunctive, Optimising: s.Optimizes(),
		Pigeonholes: stats.Pigeonholes, Method: method(stats, s.Optimizes()), ByRule: []*size{},
	}
	d.measure(c.program)
	return d
}

// measure counts what each statement grounds to.
func (d *diagnosis) measure(p *ground.Program) {
	sizes := map[ground.Origin]*size{}
	of := func(origin ground.Origin) *size {
		if sizes[origin] == nil {
			sizes[origin] = &size{rule: p.Source(origin)}
		}
		return sizes[origin]
	}
	factsBy := map[ground.Origin]int{}
	for _, a := range textbook.Atoms(p, p.IsFact) {
		d.Facts++
		factsBy[p.FactOrigin(a)]++
	}
	for origin, n := range factsBy {
		if n > 1 {
			of(origin).Facts = n
		}
	}
	add := func(origin ground.Origin, literals []ground.Literal) {
		size := of(origin)
		d.Rules, size.Rules, size.Facts = d.Rules+1, size.Rules+1, factsBy[origin]
		for _, l := range literals {
			f := p.Formula(l.Atom())
			if f == nil {
				size.Literals++
				continue
			}
			for _, e := range f.Elements {
				size.Literals += len(e.Literals) + len(e.Condition)
			}
			if f.Function == ast.Count && len(aggregates(size.rule)) == 0 { // only a group has a count that nobody wrote
				d.Groups, size.Groups = d.Groups+1, size.Groups+1
			}
		}
	}
	for rule := range p.Rules() {
		add(rule.Origin, slices.Concat(rule.Head, rule.Body))
	}
	for _, cost := range p.Costs {
		add(cost.Origin, cost.Body)
	}
	for _, origin := range slices.Sorted(maps.Keys(sizes)) {
		if size := sizes[origin]; size.rule != nil {
			size.File, size.Line, d.ByRule = size.rule.File.Name, size.rule.Line(), append(d.ByRule, size)
		}
	}
	slices.SortStableFunc(d.ByRule, func(a, b *size) int { return cmp.Compare(b.Facts+b.Literals, a.Facts+a.Literals) })
}

func method(stats solver.Stats, optimising bool) []string {
	switch {
	case stats.Rules == 0 && !stats.Refuted:
		return []string{"grounding alone gives the answer"}
	case stats.Refuted:
		return []string{"propagation and counting refute it without search"}
	}
	steps := []string{"propagation and counting leave nothing to search"}
	if stats.Variables > 0 {
		steps[0] = fmt.Sprintf("search on the completion, of which propagation leaves %s, %s and %s",
			cite.Count(stats.Variables, "variable"), cite.Count(stats.Clauses, "clause"), cite.Count(stats.Sums, "sum"))
	}
	if stats.Loops > 0 {
		steps = append(steps, "a check for unfounded sets in "+cite.Count(stats.Loops, "positive loop"))
	}
	if stats.HeadCycles > 0 {
		steps = append(steps, "a second search for minimality in "+cite.Count(stats.HeadCycles, "head cycle"))
	}
	if optimising {
		steps = append(steps, "bounds on the cost from both sides, tightened until they meet")
	}
	return steps
}

func (d *diagnosis) String() string {
	is := func(holds bool, word string) string {
		if holds {
			return word
		}
		return "not " + word
	}
	var structure []string
	if d.Groups > 0 {
		structure = append(structure, cite.Count(d.Groups, "at-most-one group")+" in place of pairs")
	}
	if d.Pigeonholes > 0 {
		structure = append(structure, "counting strengthens "+cite.Count(d.Pigeonholes, "all-different structure"))
	}
	text := "Diagnosis:\n" + cite.Table([][]string{
		{"kind", strings.Join([]string{is(d.Stratified, "stratified"), is(d.Tight, "tight"), is(d.Disjunctive, "disjunctive"), is(d.Optimising, "optimising")}, ", ")},
		{"all-different", cmp.Or(strings.Join(structure, "; "), "none that the solver can use")},
		{"method", strings.Join(d.Method, "; ")},
		{"ground size", cite.Count(d.Facts, "fact") + " and " + cite.Count(d.Rules, "rule")},
	})
	if len(d.ByRule) == 0 {
		return text
	}
	text += "\n" + cite.Table(cite.Rows(d.ByRule, maxSizes, (*size).row))
	if d.Groups > 0 {
		text += "  A group is one rule in place of all its pairs. Atoms that facts exclude are left out.\n"
	}
	return text
}

func (s *size) row() []string {
	var counts []string
	for i, n := range []int{s.Facts, s.Rules - s.Groups, s.Groups} {
		if n > 0 {
			counts = append(counts, cite.Count(n, []string{"fact", "rule", "group"}[i]))
		}
	}
	text := strings.Join(counts, " and ")
	if s.Literals > 0 {
		text += " with " + cite.Count(s.Literals, "literal")
	}
	return []string{cite.At(s.rule.Span), text}
}
