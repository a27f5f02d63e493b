package reference

import (
	"maps"
	"runtime"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Constants returns the value of each name that #const or overrides define, or
// [symbol.None] where that is undefined. Start from it to evaluate or match the terms of
// program. Its error is source.Diagnostics for an overflow or a circular definition.
func Constants(symbols *symbol.Table, program *ast.Program, overrides map[string]*ast.Term) (Substitution, error) {
	definitions := map[string]*ast.Term{}
	for _, statement := range program.Statements {
		if c, isConst := statement.(*ast.Const); isConst && (c.Override || definitions[c.Name] == nil) {
			definitions[c.Name] = c.Value
		}
	}
	maps.Copy(definitions, overrides)

	values := Substitution{}
	begun := map[string]bool{}
	var define func(name string) error
	define = func(name string) error {
		if _, done := values[name]; done {
			return nil
		}
		if begun[name] {
			return source.Diagnostics{source.Errorf(definitions[name].Span, "constant %s is defined in terms of itself", name)}
		}
		if runtime.GOARCH == "wasm" {
			runtime.Gosched() // which empties the host's small stack, however long a chain of constants is
		}
		begun[name] = true
		for used := range definitions[name].Subterms() {
			if !isName(used) || definitions[used.Name] == nil {
				continue
			}
			if err := define(used.Name); err != nil {
				return err
			}
		}
		value, err := evaluator{symbols}.evaluate(definitions[name], values)
		if isOverflow(err) {
			return err
		}
		values[name] = value
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(definitions)) {
		if err := define(name); err != nil {
			return nil, err
		}
	}
	return values, nil
}
