package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// notUnderCondition finds a constraint that reads like "each is done", but says "one is":
//
//	:- not done(T) : task(T).
//
// With more in its body, this is the usual way to ask for one.
func notUnderCondition(c *checker, rule *ast.Rule) {
	conditionals := ofType[*ast.Element](rule.Body)
	if !isConstraint(rule) || len(rule.Body) != 1 || len(conditionals) != 1 {
		return
	}
	e := conditionals[0]
	if e.Literal.Atom == nil || e.Literal.Sign != ast.Not || !has(e.Literal, ast.Variable) {
		return
	}
	isSame := func(l *ast.Literal) bool { return l.Atom != nil && signature(l) == signature(e.Literal) }
	if slices.ContainsFunc(e.Condition, isSame) { // "not p(X) : p(X)" is an idiom for "there is no p"
		return
	}
	atom := quote(e.Literal.Atom.Span)
	c.report(asNote(warning(e.Span, "this forbids only that no %s holds, so one is enough", atom)).
		WithHint("to ask for each, write a comma in place of the colon"))
}
