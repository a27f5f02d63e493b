package explain

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/pattern"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// An AggregateValue is what an aggregate comes to in a set.
type AggregateValue struct {
	Function string `json:"function"` // count, sum, minimum or maximum
	Value    string `json:"value"`
	Guards   string `json:"guards,omitempty"` // that it is held against, such as ">= 2 and <= 3"
}

var functionNouns = map[ast.AggregateFunction]string{
	ast.Braces:  "count",
	ast.Count:   "count",
	ast.Sum:     "sum",
	ast.SumPlus: "sum",
	ast.Min:     "minimum",
	ast.Max:     "maximum",
}

// valueOf returns nil unless l is an aggregate with a guard.
func (e *explainer) valueOf(l ground.Literal, set semantics.Set) *AggregateValue {
	p := e.program
	f := p.Formula(l.Atom())
	if f == nil || f.Kind != ground.Aggregate || len(f.Guards) == 0 {
		return nil
	}
	var weights []symbol.Symbol
	var sum int64
	counted := map[symbol.Symbol]bool{}
	for _, element := range f.Elements {
		weight := ground.Weight(p.Symbols, f.Function, element.Tuple)
		if weight != symbol.None && !counted[element.Tuple] && textbook.ElementHolds(p, set, element) {
			counted[element.Tuple] = true
			weights = append(weights, weight)
			n, _ := p.Symbols.Int(weight)
			sum += int64(n)
		}
	}
	value := strconv.FormatInt(sum, 10)
	switch f.Function {
	case ast.Min:
		value = p.Symbols.Text(slices.MinFunc(append(weights, symbol.Supremum), p.Symbols.Compare))
	case ast.Max:
		value = p.Symbols.Text(slices.MaxFunc(append(weights, symbol.Infimum), p.Symbols.Compare))
	}
	guards := cite.Each(f.Guards, func(g ground.Guard) string { return g.Relation.String() + " " + p.Symbols.Text(g.Bound) })
	return &AggregateValue{functionNouns[f.Function], value, strings.Join(guards, " and ")}
}

// assigned returns the value that an aggregate of rule gives a variable of its head in set, where the
// head is otherwise as values say. It returns nil if there is no such aggregate or instance.
func (e *explainer) assigned(rule *ast.Rule, head *ast.Element, values pattern.Bindings, set semantics.Set) *AggregateValue {
	for _, part := range rule.Body {
		aggregate, isAggregate := part.(*ast.Aggregate)
		if set == nil || !isAggregate || aggregate.Sign != ast.Positive || len(aggregate.Guards) != 1 {
			continue
		}
		guard := aggregate.Guards[0]
		if guard.Relation != ast.Equal || guard.Bound.Kind != ast.Variable || values[guard.Bound.Name] == symbol.None {
			continue
		}
		others := maps.Clone(values)
		delete(others, guard.Bound.Name)
		for _, a := range e.derivable(head.Literal.Atom, others) {
			applies := func(s textbook.Support) bool {
				return e.program.Source(s.Rule.Origin) == rule && semantics.Holds(e.program, set, s.Body...)
			}
			if slices.ContainsFunc(e.definitions.Supports(a), applies) {
				found, _ := e.matcher.Match(head.Literal.Atom, e.program.Symbol(a), others)
				return &AggregateValue{Function: functionNouns[aggregate.Function], Value: e.program.Symbols.Text(found[guard.Bound.Name])}
			}
		}
	}
	return nil
}

// Unmet is an instance of a conditional literal whose condition holds, and whose literal does not.
type Unmet struct {
	Literal   *cite.Literal  `json:"literal,omitempty"` // nil if it is a comparison
	Condition []cite.Literal `json:"condition"`
}

// unmetElement returns the first element that makes l false in set, if l is a conditional literal.
func (e *explainer) unmetElement(l ground.Literal, set semantics.Set) (element ground.Element, isUnmet bool) {
	f := e.program.Formula(l.Atom())
	if f == nil || f.Kind != ground.Conjunction {
		return element, false
	}
	holds := func(l ground.Literal) bool { return semantics.Holds(e.program, set, l) }
	for _, element := range f.Elements {
		if semantics.Holds(e.program, set, element.Condition...) && !slices.ContainsFunc(element.Literals, holds) {
			return element, true
		}
	}
	return element, false
}

func (e *explainer) unmet(l ground.Literal, set semantics.Set) *Unmet {
	element, isUnmet := e.unmetElement(l, set)
	if !isUnmet {
		return nil
	}
	unmet := &Unmet{Condition: e.literals(element.Condition)}
	if len(element.Literals) > 0 {
		unmet.Literal = e.literal(element.Literals[0])
	}
	return unmet
}

// needs follows the missing atoms back from a, while each has just one rule. It ends where it comes full circle.
func (e *explainer) needs(a ground.Atom, set semantics.Set) (path []cite.Literal) {
	for seen := (semantics.Set{}); !seen[a] && len(path) < e.rows.Or(maxObstacles); {
		seen[a] = true
		supports := e.definitions.Supports(a)
		if len(supports) != 1 {
			break
		}
		blocker, isBlocked := e.blocker(supports[0], set)
		if !isBlocked {
			break
		}
		if element, isUnmet := e.unmetElement(blocker, set); isUnmet && len(element.Literals) == 1 {
			blocker = element.Literals[0]
		}
		if blocker.Sign() != ast.Positive || e.program.Formula(blocker.Atom()) != nil {
			break
		}
		path = append(path, *e.literal(blocker))
		a = blocker.Atom()
	}
	return path
}
