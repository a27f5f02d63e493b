package check

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// tupleSteps bounds the search for elements that hold together: about a second.
const tupleSteps = 3 * workspace.Million

// weightAndPriority is the length of the shortest tuple of a cost.
const weightAndPriority = 2

// A weighing is the aggregates of one function in a rule, or without a function
// the rule's cost.
type weighing struct {
	rule     *ast.Rule
	function ast.AggregateFunction
}

// A shortTuple may be too short to tell the elements of its weighing apart.
type shortTuple struct {
	at      source.Span
	isFixed bool           // the weight has no variable, as in "1 : a; 1 : b"
	lacks   []string       // the variables of the element that it leaves out
	witness ground.Literal // holds if two elements with one tuple do; 0 if no two have one
}

// equalTuples finds two elements with the same tuple that can hold together. They count
// once, since an aggregate is over a set. In "1,C : colour(X,C)" that is the very purpose.
// So the tuple must also be a bare weight, or have nothing else that fixes its weight.
func equalTuples(c *checker) {
	suspects := c.shortTuples()
	if len(suspects) == 0 {
		return
	}
	// In the other settings a sum over facts leaves no trace.
	p, affordable := c.ground(c.tree, grounder.Teaching)
	if !affordable {
		return
	}
	colliding := addWitnesses(p, suspects)
	if len(colliding) == 0 {
		return
	}
	// An error means that the search is too hard or too large, which is no mistake.
	_ = workspace.WithinBudget(c.ctx, tupleSteps, func(ctx context.Context) error {
		s, err := c.workspace.Solver(ctx, c.withoutConstraintsOn(p, colliding), solver.Options{Costs: solver.IgnoreCosts})
		for i := 0; i < len(colliding) && err == nil; i++ {
			var model *solver.Model
			t := suspects[colliding[i]]
			if model, _, err = s.Solve(ctx, t.witness); model != nil {
				c.report(warning(t.at, "equal tuples count once, and elements that can hold together have the same tuple").WithHint("%s", t.remedy()))
			}
		}
		return err
	})
}

func (t *shortTuple) remedy() string {
	switch named := slices.DeleteFunc(slices.Clone(t.lacks), func(name string) bool { return name == ast.Anonymous }); {
	case len(named) > 0:
		return "to count each, add " + strings.Join(named, ",") + " to the tuple"
	case len(t.lacks) > 0:
		return "to count each, give _ a name and add that to the tuple"
	}
	return "add a term that tells them apart, as in 1,a : a; 1,b : b"
}

func (c *checker) shortTuples() map[weighing]*shortTuple {
	suspects := map[weighing]*shortTuple{}
	for rule := range c.rules() {
		if rule.Kind == ast.Weak {
			if t := shortTupleOf(rule.Terms, rule, nil); t.isSuspect(len(rule.Terms) == weightAndPriority) {
				suspects[weighing{rule: rule}] = t
			}
		}
		byFunction := map[ast.AggregateFunction][]*shortTuple{}
		for _, a := range aggregates(rule) {
			byFunction[a.Function] = append(byFunction[a.Function], shortTupleIn(rule, a))
		}
		for function, all := range byFunction {
			// The ground program does not tell the aggregates of one function apart.
			if !slices.Contains(all, nil) {
				all[0].at.End = all[len(all)-1].at.End
				suspects[weighing{rule, function}] = all[0]
			}
		}
	}
	return suspects
}

// shortTupleOf describes the tuple of an element. Of its variables, those of global do not vary.
func shortTupleOf(tuple []*ast.Term, element ast.Node, global map[string]bool) *shortTuple {
	t := &shortTuple{at: element.Where(), isFixed: !has(tuple[0], ast.Variable)}
	seen := cite.SetBy(sites(tuple...), func(s site) string { return s.Name })
	for _, s := range sites(element) {
		isInner := s.element != nil && s.element != element
		if s.Kind == ast.Variable && !isInner && !seen[s.Name] && !global[s.Name] {
			seen[s.Name] = true
			t.lacks = append(t.lacks, s.Name)
		}
	}
	return t
}

func (t *shortTuple) isSuspect(isBare bool) bool { return isBare || !t.isFixed && len(t.lacks) > 0 }

// shortTupleIn returns the first suspect in a sum or a count, or nil.
func shortTupleIn(rule *ast.Rule, a *ast.Aggregate) *shortTuple {
	isSum := a.Function == ast.Sum || a.Function == ast.SumPlus
	global := predicates.GlobalVariables(rule)
	for _, e := range a.Elements {
		if len(e.Tuple) == 0 {
			continue
		}
		t := shortTupleOf(e.Tuple, e, global)
		t.at = a.Span
		isWeight := isSum || a.Function == ast.Count && e.Tuple[0].Kind == ast.Number
		if isWeight && t.isSuspect(len(e.Tuple) == 1) && (!t.isFixed || !asksOnlyForAny(a)) {
			return t
		}
	}
	return nil
}

// asksOnlyForAny reports whether the guards of a just tell zero from more, as in
// "#count { 1 : p(X) } > 0".
func asksOnlyForAny(a *ast.Aggregate) bool {
	return !slices.ContainsFunc(a.Guards, func(guard ast.Guard) bool {
		if guard.Bound.Kind != ast.Number {
			return true
		}
		splitsAtOne := guard.Relation == ast.Less || guard.Relation == ast.GreaterEqual
		return guard.Bound.Value > 1 || guard.Bound.Value == 1 && !splitsAtOne
	})
}

// withoutConstraintsOn returns p without the constraints that have one of the sums, or that
// read a predicate which depends on one. If they keep the elements apart, that may be the
// very effect of the mistake.
func (c *checker) withoutConstraintsOn(p *ground.Program, weighings []weighing) *ground.Program {
	affected := map[*ast.Rule]bool{}
	for _, w := range weighings {
		affected[w.rule] = true
	}
	for predicate := range c.dependents(func(rule *ast.Rule) bool { return affected[rule] }) {
		for _, o := range predicate.Occurrences {
			affected[o.Rule] = true
		}
	}
	relaxed := p.Blank()
	for rule := range p.Rules() {
		if len(rule.Head) > 0 || !affected[p.Source(rule.Origin)] {
			relaxed.AddRule(rule)
		}
	}
	return relaxed
}
