package rewrite

import (
	"maps"
	"runtime"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Constants gives the value of each constant, with no constant left in it.
type Constants map[string]*ast.Term

// Parameter names the variable that stands for the parameter of a section. No written
// variable can have this name.
const Parameter = "#step"

// WithParameter returns c for a section with the parameter name. As in clingo, that is
// replaced last: also in the values of constants, and not if a constant has its name.
func (c Constants) WithParameter(name string) Constants {
	if c[name] != nil {
		return c
	}
	variable := &ast.Term{Kind: ast.Variable, Name: Parameter}
	e := expander{constants: Constants{name: variable}}
	extended := Constants{name: variable}
	for other, value := range c {
		extended[other] = e.term(value)[0]
	}
	return extended
}

// maxConstantSize bounds a value in nodes: each definition can double it.
const maxConstantSize = 100_000

// maxBrowserDepth is the parser's bound on the nesting of a term under WebAssembly, where
// calls use the host's small stack. Each definition can add to the depth of a value.
const maxBrowserDepth = 200

// Resolve settles which definition of each name holds, and replaces the
// constants in the values. given are the overriding ones of the command line.
func Resolve(program *ast.Program, given map[string]*ast.Term) (Constants, source.Diagnostics) {
	r := resolver{definitions: map[string]*ast.Const{}, values: Constants{}, sizes: map[string]int{}}
	names := slices.Sorted(maps.Keys(given))
	for _, name := range names {
		r.definitions[name] = &ast.Const{Span: given[name].Span, Name: name, Value: given[name], Override: true}
	}
	for _, statement := range program.Statements {
		if c, isConst := statement.(*ast.Const); isConst {
			r.define(c, given[c.Name] != nil)
			names = append(names, c.Name)
		}
	}
	for _, name := range names {
		r.resolve(r.definitions[name])
	}
	return r.values, r.errors
}

type resolver struct {
	definitions map[string]*ast.Const // that hold
	values      Constants             // resolved so far
	sizes       map[string]int        // of the values, in nodes; 0 while one is being resolved
	errors      source.Diagnostics
}

// define lets c hold, unless another definition of its name does.
func (r *resolver) define(c *ast.Const, isGiven bool) {
	switch earlier := r.definitions[c.Name]; {
	case earlier == nil || c.Override && !earlier.Override:
		r.definitions[c.Name] = c
	case c.Override && isGiven:
		d := source.Errorf(c.Span, "constant %s is also set from outside the program", c.Name)
		r.fail(source.IDConstant, d.WithHint("remove [override]"))
	case c.Override == earlier.Override:
		d := source.Errorf(c.Span, "constant %s is defined twice", c.Name)
		r.fail(source.IDConstant, d.WithHint("it is first defined at %s:%d", earlier.File.Name, earlier.Line()))
	}
}

// resolve gives c its value, after the constants that it uses.
func (r *resolver) resolve(c *ast.Const) {
	if size, seen := r.sizes[c.Name]; seen {
		if size == 0 {
			r.fail(source.IDConstant, source.Errorf(c.Span, "constant %s is defined in terms of itself", c.Name))
			r.sizes[c.Name] = 1 // so that this is said once
		}
		return
	}
	if runtime.GOARCH == "wasm" {
		runtime.Gosched() // which empties the host's small stack, however long a chain of constants is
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
		r.fail(source.IDLimit, source.Errorf(c.Span, "the value of constant %s has more than %d parts", c.Name, maxConstantSize))
		size = 1 // so that those which use it are not blamed too
	}
	r.sizes[c.Name] = size
	if len(r.errors) > 0 {
		return
	}
	e := expander{constants: r.values}
	r.values[c.Name] = e.term(c.Value)[0]
	if runtime.GOARCH == "wasm" && isDeeper(r.values[c.Name], maxBrowserDepth) {
		r.fail(source.IDLimit, source.Errorf(c.Span, "the value of constant %s is nested more than %d deep", c.Name, maxBrowserDepth))
	}
}

func isDeeper(t *ast.Term, depth int) bool {
	return depth == 0 || slices.ContainsFunc(t.Args, func(arg *ast.Term) bool { return isDeeper(arg, depth-1) })
}

func (r *resolver) fail(id string, d source.Diagnostic) { r.errors = append(r.errors, d.WithID(id)) }
