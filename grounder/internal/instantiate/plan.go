package instantiate

import (
	"math"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An action is what a step does with its literal.
type action uint8

const (
	wait      action = iota // it cannot be placed yet
	lookUp                  // a bound atom
	test                    // a bound comparison or interval
	assign                  // match pattern with the value of the other side of =
	decide                  // a bound formula
	scan                    // match the atom with the new rows of its relation
	probe                   // follow an index from the bound variables of the atom
	count                   // run through an interval
	aggregate               // match pattern with each value that the aggregate can have
)

// A step is one literal in a planned join.
type step struct {
	*literal
	action  action
	pattern *term
	other   *term       // the bound side of an assignment
	keys    []*variable // the bound variables of a probe
	binds   []*variable
	ignored []*variable // the _ of a probe that projects them away
	index   *index
	taken   bool    // at least once
	window  *window // of a scan that sees only new rows

	narrowing *narrowing // of a probe or a count that equations cut
}

// unbound returns the variables of c to which no order of it gives values.
func (g *grounder) unbound(c *conjunction) (variables []*variable) {
	if len(c.variables) > 0 {
		_, variables = g.plan(c.literals, c.variables, nil)
	}
	return variables
}

// plan orders literals greedily: whatever filters or computes as soon as it can,
// and then the literal that is expected to give the fewest instances. first, if
// given, is scanned before all others. What cannot be placed is left out.
func (g *grounder) plan(literals []*literal, variables []*variable, first *literal) (steps []step, unbound []*variable) {
	for _, v := range variables {
		v.free = true
	}
	steps = make([]step, 0, len(literals))
	rest := slices.DeleteFunc(slices.Clone(literals), func(l *literal) bool { return l == first })
	if first != nil {
		steps = append(steps, g.placeStep(step{literal: first, action: scan, pattern: first.terms[0]}))
	}
	var spans map[*variable]span
	if g.cutting && slices.ContainsFunc(rest, g.isWorthSolving) {
		spans = g.spans(literals)
	}
	for len(rest) > 0 {
		g.spend(len(rest))
		var equations [][]equation
		if len(spans) > 0 {
			equations = g.equations(rest, spans)
		}
		best, bestCost := step{}, math.Inf(1)
		// Atoms go before tests, which could overflow on values that an atom excludes.
		var tests []step
		rest = slices.DeleteFunc(rest, func(l *literal) bool {
			s := g.next(l)
			cost := g.cost(s)
			s.narrowing = g.narrow(s, equations)
			if s.narrowing != nil {
				cost *= s.narrowing.share
			}
			switch {
			case s.action == lookUp || s.action == decide && l.formula.kind == ground.Projection:
				steps = append(steps, s)
				return true
			case s.action == test:
				tests = append(tests, s)
				return true
			case cost < bestCost:
				best, bestCost = s, cost
			}
			return false
		})
		if steps = append(steps, tests...); best.action == wait {
			break
		}
		steps = append(steps, g.placeStep(best))
		rest = slices.DeleteFunc(rest, func(l *literal) bool { return l == best.literal })
	}
	for _, v := range variables {
		if v.free {
			unbound, v.free = append(unbound, v), false
		}
	}
	return steps, unbound
}

// placeStep notes which variables s binds, and marks them as bound.
func (g *grounder) placeStep(s step) step {
	if s.pattern == nil {
		return s
	}
	for _, v := range s.pattern.variables(nil) {
		g.spend(1)
		if v.free {
			s.binds, v.free = append(s.binds, v), false
		} else if !slices.Contains(s.binds, v) && !slices.Contains(s.keys, v) {
			s.keys = append(s.keys, v)
		}
	}
	if s.action == probe && s.relation.complete && s.wildcards != nil {
		s.ignored, s.binds = s.wildcards, slices.DeleteFunc(s.binds, func(v *variable) bool { return slices.Contains(s.wildcards, v) })
	}
	return s
}

// next returns the step that l would be if it came next.
func (g *grounder) next(l *literal) step {
	s := step{literal: l}
	bound := !slices.ContainsFunc(l.terms, func(t *term) bool { return !t.isBound() })
	switch {
	case l.kind == formulaLiteral:
		s.action, s.pattern = g.nextFormula(l)
	case bound && l.kind == atomLiteral:
		s.action = lookUp
	case bound:
		s.action = test
	case l.isPositiveAtom():
		s.action, s.pattern = probe, l.terms[0]
	case l.kind == interval && l.terms[1].isBound() && l.terms[2].isBound():
		s.action, s.pattern = count, l.terms[0]
	case l.isEquation():
		for side, t := range l.terms {
			if other := l.terms[1-side]; other.isBound() && g.isPattern(t) {
				s.action, s.pattern, s.other = assign, t, other
			}
		}
	}
	return s
}

func (g *grounder) nextFormula(l *literal) (action, *term) {
	if slices.ContainsFunc(l.formula.outer, func(v *variable) bool { return v.free }) {
		return wait, nil
	}
	var pattern *term
	for _, guard := range l.formula.guards {
		if pattern == nil && guard.relation == ast.Equal && l.sign == ast.Positive && !guard.bound.isBound() && g.isPattern(guard.bound) {
			pattern = guard.bound
		}
	}
	for _, guard := range l.formula.guards {
		for _, v := range guard.bound.variables(nil) {
			if v.free && (pattern == nil || !slices.Contains(pattern.variables(nil), v)) {
				return wait, nil
			}
		}
	}
	if pattern != nil {
		return aggregate, pattern
	}
	return decide, nil
}

// growing is the size assumed for what is not known yet.
const growing = 1000

// cost estimates how many instances s gives for each one before it.
func (g *grounder) cost(s step) float64 {
	switch s.action {
	case assign:
		return 0.5
	case count:
		low, known := g.symbols.Int(s.terms[1].value)
		if high, alsoKnown := g.symbols.Int(s.terms[2].value); known && alsoKnown {
			return float64(high) - float64(low) + 1
		}
		return math.Sqrt(growing)
	case probe:
		if s.pattern.awaitsOperands() {
			return math.MaxFloat32
		}
		size := float64(len(s.relation.rows))
		if !s.relation.complete {
			size = max(size, growing)
		}
		free, all := s.pattern.leaves()
		return math.Pow(size, float64(free)/float64(all))
	case decide, aggregate: // costly to evaluate, so they come last
		return math.MaxFloat32 * float64(s.action)
	}
	return math.Inf(1)
}

// awaitsOperands reports whether all that is free in t stands in for operations, as in
// p(X*X) before X has a value. Its rows would then only multiply the instances.
func (t *term) awaitsOperands() bool {
	if t.kind == variableTerm {
		return !t.variable.free || t.variable.source == nil && t.source != nil && t.source.Kind != ast.Interval
	}
	return !slices.ContainsFunc(t.args, func(arg *term) bool { return !arg.awaitsOperands() })
}

// leaves counts the free variables of t, and all its variables and constants.
func (t *term) leaves() (free, all int) {
	if t.kind != functionTerm {
		if t.isBound() {
			return 0, 1
		}
		return 1, 1
	}
	for _, arg := range t.args {
		f, a := arg.leaves()
		free, all = free+f, all+a
	}
	return free, all
}
