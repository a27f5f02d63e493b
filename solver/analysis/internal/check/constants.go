package check

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// noValueID names a lint whose findings explain undefined operations.
const noValueID = "no-value"

// definedConstants returns the names that #const defines, and those that are given.
func definedConstants(tree *ast.Program, given map[string]*ast.Term) map[string]bool {
	defined := cite.Set(slices.Collect(maps.Keys(given)))
	for _, definition := range ofType[*ast.Const](tree.Statements) {
		defined[definition.Name] = true
	}
	return defined
}

// noValue finds a name that stands where only a number makes sense.
func noValue(c *checker) {
	data := c.namesInAtoms()
	reported := map[string]bool{}
	for rule := range c.rules() {
		for _, t := range numbersIn(rule, data) {
			if !isConstant(t) || reported[t.Name] || c.hasValue[t.Name] || c.isParameter(rule, t.Name) {
				continue
			}
			reported[t.Name] = true
			c.report(warning(t.Span, "%s has no value, but is used as a number", t.Name).
				WithHint("define it with #const %s = ...%s", t.Name, source.Advice{Setting: source.Constants, Phrase: " or with %s " + t.Name + "=..."}))
		}
	}
}

// isParameter reports whether name stands for the step in rule.
func (c *checker) isParameter(rule *ast.Rule, name string) bool {
	section := c.index.Steps[rule]
	return section != nil && section.Parameters[0] == name
}

// namesInAtoms returns the names that are data: those in atoms and in plain facts.
func (c *checker) namesInAtoms() map[string]bool {
	data := map[string]bool{}
	for _, facts := range ofType[*ast.Facts](c.tree.Statements) {
		maps.Copy(data, cite.Set(facts.Names))
	}
	for _, s := range sites(c.index.Rules...) {
		if s.literal != nil && s.literal.Atom != nil {
			data[s.Name] = true
		}
	}
	return data
}

// numbersIn returns the terms of rule that should be numbers. Terms of all kinds have an
// order, so n in "X < n" is among them only if it is no data.
func numbersIn(rule *ast.Rule, data map[string]bool) (terms []*ast.Term) {
	isData := func(t *ast.Term) bool { return data[t.Name] }
	for node := range ast.Preorder(rule) {
		switch n := node.(type) {
		case *ast.Term:
			if isArithmetic(n) {
				terms = append(terms, n.Args...)
			}
		case *ast.Literal:
			if boundsVariable(n) {
				terms = append(terms, slices.DeleteFunc(slices.Clone(n.Terms), isData)...)
			}
		case *ast.Aggregate:
			for _, guard := range n.Guards {
				if n.Function != ast.Min && n.Function != ast.Max {
					terms = append(terms, guard.Bound)
				}
			}
		}
	}
	return terms
}

// isArithmetic reports whether t needs numbers. A minus also negates a name.
func isArithmetic(t *ast.Term) bool {
	return t.Kind == ast.Binary || t.Kind == ast.Interval || t.Kind == ast.Unary && t.Operator != ast.Minus
}

// boundsVariable reports whether l compares a variable by order.
func boundsVariable(l *ast.Literal) bool {
	isOrder := func(r ast.Relation) bool { return r != ast.Equal && r != ast.NotEqual }
	return slices.ContainsFunc(l.Relations, isOrder) && has(l, ast.Variable)
}
