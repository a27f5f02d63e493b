package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// oneOfOne finds braces whose bound is about many atoms, though each instance has one.
// The variable that should range inside them is bound outside, and so is global:
//
//	1 { q(R,C) } 1 :- n(R), n(C).
func oneOfOne(c *checker, rule *ast.Rule) {
	braces := slices.DeleteFunc(aggregates(rule), func(a *ast.Aggregate) bool {
		return a.Function != ast.Braces || len(a.Elements) != 1
	})
	if len(braces) == 0 || len(rule.Body) > maxBody {
		return
	}
	global := predicates.GlobalVariables(rule)
	for _, a := range braces {
		e := a.Elements[0]
		if !isPositiveAtom(e.Literal) || isMultiple(e) || !has(e.Literal, ast.Variable) || !allIn(global, ast.Variables(e)) {
			continue
		}
		if claim, isPointless := pointlessBound(rule, a); isPointless && hasDomain(rule, e) {
			c.report(warning(a.Span, "%s: all its variables are global", claim).
				WithHint("%s is probably meant to be local: give its domain inside the braces, after a colon, and not outside them", likelyLocal(e)))
		}
	}
}

// pointlessBound says what is odd about the bounds of a, which has one atom. To write
// "0 { a } 1" for "{ a }" is a habit, and so is "1 { a }" for "a" in a body.
func pointlessBound(rule *ast.Rule, a *ast.Aggregate) (string, bool) {
	least := 0
	hasMost := false
	for _, guard := range a.Guards {
		if has(guard.Bound, ast.Variable) { // it may switch the atom on and off
			return "", false
		}
		hasMost = hasMost || isUpperBound(guard)
		least = max(least, lowerBound(guard))
	}
	if !slices.Contains(rule.Head, ast.Part(a)) {
		return "these braces count only one atom", least > 1
	}
	return "this choice has only one atom to choose from", least > 0 || hasMost && len(a.Elements[0].Condition) > 0
}

// hasDomain reports whether the body has a literal that could move inside the braces with
// a variable of e. An assignment could not, and a rule that only copies an atom is meant so.
func hasDomain(rule *ast.Rule, e *ast.Element) bool {
	return slices.ContainsFunc(bodyLiterals(rule), func(l *ast.Literal) bool {
		names := ast.Variables(l)
		isOwn := len(names) == 1 || len(rule.Body) > 1 && allIn(cite.Set(ast.Variables(e)), names)
		return (isPositiveAtom(l) || isMultiple(l)) && slices.Contains(names, likelyLocal(e)) && isOwn
	})
}

// lowerBound returns how many atoms guard asks for. A name is taken to ask for one.
func lowerBound(guard ast.Guard) int {
	switch {
	case guard.Relation&ast.Less != 0:
		return 0
	case guard.Bound.Kind != ast.Number:
		return 1
	case guard.Relation == ast.Greater:
		return int(guard.Bound.Value) + 1
	}
	return int(guard.Bound.Value)
}

// likelyLocal returns the last variable of the atom of e that its condition has too, or
// else the last of all: by custom the value comes after its keys.
func likelyLocal(e *ast.Element) string {
	names := ast.Variables(e.Literal)
	inCondition := ast.Variables(e)[len(names):]
	for _, name := range slices.Backward(names) {
		if slices.Contains(inCondition, name) {
			return name
		}
	}
	return names[len(names)-1]
}
