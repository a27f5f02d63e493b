// Package terms takes a ground term out of its symbol table: into the table of another
// grounding, or back into a syntax tree.
package terms

import (
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Copier gives the terms of one table in another.
type Copier struct {
	// Rename, if it is set, gives each function its name in the other table.
	Rename func(string) string

	from, to *symbol.Table
	// known has the functions copied so far, by their index. Written out, a term
	// can be exponentially larger than its table.
	known []symbol.Symbol
}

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
