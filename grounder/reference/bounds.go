package reference

import (
	"math"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Inequalities give values to the variables that nothing else does. In 0 < X < Y < 4,
// X is at least 1, so Y is at least 2; Y is at most 3, so X is at most 2. The bounds
// need not be tight, since each value between them is tested afterwards. They are
// floats only for the sake of the infinities.

// An inequality says that constant, plus each variable times its factor, is at least 0.
type inequality struct {
	constant float64
	factors  map[string]float64
}

// A span is the least and the greatest value that a variable may have.
type span struct{ low, high float64 }

func (s span) width() float64 {
	if s.low > s.high || math.IsInf(s.low, 1) || math.IsInf(s.high, -1) {
		return -1
	}
	return s.high - s.low
}

// extensionsByBounds gives each of its values to the variable with the fewest.
func (g *grounder) extensionsByBounds(sc scope, unbound []string, s Substitution) (found []Substitution) {
	spans := map[string]span{}
	for _, variable := range unbound {
		spans[variable] = span{math.Inf(-1), math.Inf(1)}
	}
	inequalities := g.inequalities(sc, s)
	// A bound travels through each inequality at most once, unless they contradict each other.
	for range inequalities {
		for _, q := range inequalities {
			if !g.spend(1 + len(q.factors)*len(q.factors)) {
				return nil
			}
			q.narrow(unbound, spans)
		}
	}

	narrowest := unbound[0]
	for _, variable := range unbound {
		if spans[variable].width() < spans[narrowest].width() {
			narrowest = variable
		}
	}
	values := spans[narrowest]
	if math.IsInf(values.width(), 1) {
		g.failUnbound(sc.rule, s)
		return nil
	}
	for n := max(values.low, math.MinInt32); n <= min(values.high, math.MaxInt32); n++ {
		if !g.spend(1 + len(s)) {
			return nil
		}
		found = append(found, s.with(narrowest, g.symbols.Number(int32(n))))
	}
	return found
}

// inequalities returns the linear ones among the comparisons of a scope.
func (g *grounder) inequalities(sc scope, s Substitution) (all []inequality) {
	for _, part := range sc.parts {
		l, isLiteral := part.(*ast.Literal)
		if !isLiteral {
			continue
		}
		for _, c := range comparisonsOf(l) {
			if c.relation&ast.Less != 0 {
				continue // the other direction says it, if anything does
			}
			q := inequality{factors: map[string]float64{}}
			if c.relation == ast.Greater {
				q.constant = -1
			}
			leftIsLinear := g.addTerm(&q, 1, c.left, s)
			rightIsLinear := g.addTerm(&q, -1, c.right, s)
			if leftIsLinear && rightIsLinear && len(q.factors) > 0 && !math.IsNaN(q.constant) {
				all = append(all, q)
			}
		}
	}
	return all
}

// addTerm adds factor times t to q, and reports whether t is linear.
func (e evaluator) addTerm(q *inequality, factor float64, t *ast.Term, s Substitution) bool {
	value, err := e.evaluate(t, s)
	switch {
	case err == nil:
		q.constant += factor * e.position(value)
		return true
	case isOverflow(err):
		return false
	case t.Kind == ast.Variable:
		q.factors[t.Name] += factor
		return true
	case isNegation(t):
		return e.addTerm(q, -factor, t.Args[0], s)
	case t.Kind != ast.Binary:
		return false
	case t.Operator == ast.Plus || t.Operator == ast.Minus:
		if !e.addTerm(q, factor, t.Args[0], s) {
			return false
		}
		if t.Operator == ast.Minus {
			factor = -factor
		}
		return e.addTerm(q, factor, t.Args[1], s)
	case t.Operator == ast.Times:
		operands, _ := e.evaluateAll(t.Args, s)
		for side, operand := range operands {
			if n, isNumber := e.symbols.Int(operand); isNumber {
				return e.addTerm(q, factor*float64(n), t.Args[1-side], s)
			}
		}
	}
	return false
}

// position places a term on the number line, as the order of terms does.
func (e evaluator) position(value symbol.Symbol) float64 {
	if n, isNumber := e.symbols.Int(value); isNumber {
		return float64(n)
	}
	if value == symbol.Infimum {
		return math.Inf(-1)
	}
	return math.Inf(1)
}

// narrow bounds each variable of q by the most that the rest of q can add up to.
func (q inequality) narrow(variables []string, spans map[string]span) {
	for _, variable := range variables {
		factor := q.factors[variable]
		if factor == 0 {
			continue
		}
		rest := q.constant
		for _, other := range variables {
			if f := q.factors[other]; other != variable && f != 0 {
				rest += max(f*spans[other].low, f*spans[other].high)
			}
		}
		narrowed := spans[variable]
		switch {
		case math.IsNaN(rest): // infinities of both signs say nothing
		case factor > 0:
			narrowed.low = max(narrowed.low, math.Ceil(-rest/factor))
		default:
			narrowed.high = min(narrowed.high, math.Floor(-rest/factor))
		}
		spans[variable] = narrowed
	}
}
