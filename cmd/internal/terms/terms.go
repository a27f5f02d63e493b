// Package terms takes a ground term out of its symbol table: into the table of another
// grounding, or back into a syntax tree. It also reads one in from its text.
package terms

import (
	"runtime"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Copier gives the terms of one table in another.
type Copier struct {
	// Rename, if it is set, gives each function its name in the other table.
	Rename func(string) string

	from, to *symbol.Table
	// known has the functions copied so far, by their index. Written out, a term
	// can be exponentially larger than its table.
	known  []symbol.Symbol
	copied int // how many those are
}

// shallowTerm is how many nested calls surely fit on the stack of a browser's worker.
const shallowTerm = 200

// NewCopier returns one for the terms that from has by now.
func NewCopier(from, to *symbol.Table) *Copier {
	return &Copier{from: from, to: to, known: make([]symbol.Symbol, from.Len())}
}

// Term returns the copy of s.
func (c *Copier) Term(s symbol.Symbol) symbol.Symbol {
	if n, isNumber := c.from.Int(s); isNumber {
		return c.to.Number(n)
	}
	switch kind := c.from.Kind(s); {
	case kind == symbol.Extreme:
		return s
	case kind == symbol.String:
		return c.to.String(c.from.Name(s))
	case c.known[s.Index()] == symbol.None:
		c.copied++
		if runtime.GOARCH == "wasm" && c.copied%shallowTerm == 0 {
			runtime.Gosched() // which empties the host's small stack
		}
		name := c.from.Name(s)
		if c.Rename != nil {
			name = c.Rename(name)
		}
		functor := c.to.Functor(name)
		original, args := c.from.Split(s)
		if original.Negated() {
			functor = functor.Negate()
		}
		c.known[s.Index()] = c.to.Function(functor, c.Terms(args)...)
	}
	return c.known[s.Index()]
}

// Terms returns the copy of each term of a list.
func (c *Copier) Terms(list []symbol.Symbol) []symbol.Symbol { return cite.Each(list, c.Term) }

// Syntax returns a ground term as the parser would.
func Syntax(symbols *symbol.Table, s symbol.Symbol) *ast.Term {
	if n, isNumber := symbols.Int(s); isNumber {
		return &ast.Term{Kind: ast.Number, Value: n}
	}
	switch {
	case s == symbol.Infimum:
		return &ast.Term{Kind: ast.Infimum}
	case s == symbol.Supremum:
		return &ast.Term{Kind: ast.Supremum}
	case symbols.Kind(s) == symbol.String:
		return &ast.Term{Kind: ast.String, Name: symbols.Name(s)}
	}
	functor, args := symbols.Split(s)
	term := &ast.Term{Kind: ast.Function, Name: symbols.Name(s)}
	for _, arg := range args {
		term.Args = append(term.Args, Syntax(symbols, arg))
	}
	if functor.Negated() {
		return &ast.Term{Kind: ast.Unary, Operator: ast.Minus, Args: []*ast.Term{term}}
	}
	return term
}

// value is the inverse of [Syntax]. It reports false for a term that an answer cannot
// print, such as a sum.
func value(symbols *symbol.Table, term *ast.Term) (symbol.Symbol, bool) {
	negated := term.Kind == ast.Unary && term.Operator == ast.Minus
	if negated {
		term = term.Args[0]
	}
	switch {
	case term.Kind == ast.Function:
		return function(symbols, term, negated)
	case term.Kind == ast.Number && negated:
		return symbols.Number(-term.Value), true
	case negated:
		return symbol.None, false
	case term.Kind == ast.Number:
		return symbols.Number(term.Value), true
	case term.Kind == ast.String:
		return symbols.String(term.Name), true
	case term.Kind == ast.Infimum:
		return symbol.Infimum, true
	case term.Kind == ast.Supremum:
		return symbol.Supremum, true
	}
	return symbol.None, false
}

func function(symbols *symbol.Table, term *ast.Term, negated bool) (symbol.Symbol, bool) {
	args := make([]symbol.Symbol, len(term.Args))
	for i, arg := range term.Args {
		s, isValue := value(symbols, arg)
		if !isValue {
			return symbol.None, false
		}
		args[i] = s
	}
	functor := symbols.Functor(term.Name)
	if negated {
		functor = functor.Negate()
	}
	return symbols.Function(functor, args...), true
}

// Parse returns the term that an answer prints as text, and whether there is one.
func Parse(symbols *symbol.Table, text string) (symbol.Symbol, bool) {
	parsed, err := parser.ParseTerms(source.NewFile("", text))
	if err != nil || len(parsed) != 1 {
		return symbol.None, false
	}
	return value(symbols, parsed[0])
}
