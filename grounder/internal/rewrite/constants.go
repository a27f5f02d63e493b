package rewrite

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Constants gives the value of each constant, with no constant left in it.
type Constants map[string]*ast.Term

// maxConstantSize bounds a value in nodes: each definition can double it.
const maxConstantSize = 100_000

// Resolve settles which definition of each name holds, and replaces the
// constants in the values. given are the overriding ones of the command line.
func Resolve(program *ast.Program, given map[string]*ast.Term) (Constants, source.Diagnostics) {
	r := resolver{definitions: map[string]*ast.Const{}, values: Constants{}, sizes: map[string]int{}}
	order := slices.Sorted(maps.Keys(given))
	for _, name := range order {
		r.definitions[name] = &ast.Const{Span: given[name].Span, Name: name, Value: given[name], Override: true}
	}
	for _, statement := range program.Statements {
		next, isConst := statement.(*ast.Const)
		if !isConst {
			continue
		}
		order = append(order, next.Name)
		switch earlier := r.definitions[next.Name]; {
		case earlier == nil || next.Override && !earlier.Override:
			r.definitions[next.Name] = next
		case next.Override && given[next.Name] != nil:
			r.errors = append(r.errors, source.Errorf(next.Span, "constant %s is also given on the command line", next.Name).
				WithHint("remove [override]"))
		case next.Override == earlier.Override:
			r.errors = append(r.errors, source.Errorf(next.Span, "constant %s is defined twice", next.Name).
				WithHint("it is first defined at %s:%d", earlier.File.Name, earlier.Line()))
		}
	}
	for _, name := range order {
		r.resolve(r.definitions[name])
	}
	return r.values, r.errors
}

type resolver struct {
	definitions map[string]*ast.Const
	values      Constants
	sizes       map[string]int // 0 while a value is being resolved
	errors      source.Diagnostics
}

func (r *resolver) resolve(c *ast.Const) {
	if size, seen := r.sizes[c.Name]; seen {
		if size == 0 {
			r.errors = append(r.errors, source.Errorf(c.Span, "constant %s is defined in terms of itself", c.Name))
			r.sizes[c.Name] = 1
		}
		return
	}
	r.sizes[c.Name] = 0
	size := 0
	for sub := range c.Value.Subterms() {
		size++
		if used := r.definitions[sub.Name]; used != nil && IsConstant(sub) {
			r.resolve(used)
			size += r.sizes[sub.Name]
		}
	}
	if size > maxConstantSize {
		r.errors = append(r.errors, source.Errorf(c.Span, "the value of constant %s has more than %d parts", c.Name, maxConstantSize))
		size = 1
	}
	if r.sizes[c.Name] = size; len(r.errors) == 0 {
		r.values[c.Name] = (&expander{constants: r.values}).term(c.Value)[0]
	}
}

// IsConstant reports whether t is a name that a definition could replace.
func IsConstant(t *ast.Term) bool { return t.Kind == ast.Function && len(t.Args) == 0 && t.Name != "" }

// Mentions reports whether the constant name occurs as a term in statement.
func Mentions(statement ast.Statement, name string) bool {
	constant := search(func(t *ast.Term) bool { return t.Name == name && IsConstant(t) })
	switch s := statement.(type) {
	case *ast.Const:
		return constant.inTerm(s.Value)
	case *ast.Rule:
		return constant.inRule(s)
	case *ast.Optimize:
		return slices.ContainsFunc(s.Elements, constant.inRule)
	case *ast.Facts:
		cell := ast.Cell{Kind: ast.Function, Value: int32(slices.Index(s.Names, name))}
		for i := 0; cell.Value >= 0 && i < len(s.Rows); i++ {
			if row := s.Row(i); slices.Contains(row[:len(row)-1], cell) {
				return true
			}
		}
	}
	return false
}
