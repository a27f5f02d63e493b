package strong

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A termCopier gives the terms of one table in another, without their marks.
type termCopier struct {
	from, to *symbol.Table
	known    map[symbol.Symbol]symbol.Symbol // written out, a term can be exponentially larger
}

func newTermCopier(from, to *symbol.Table) termCopier {
	return termCopier{from, to, map[symbol.Symbol]symbol.Symbol{}}
}

func (c termCopier) term(s symbol.Symbol) symbol.Symbol {
	if n, isNumber := c.from.Int(s); isNumber {
		return c.to.Number(n)
	}
	switch kind := c.from.Kind(s); {
	case kind == symbol.Extreme:
		return s
	case kind == symbol.String:
		return c.to.String(c.from.Name(s))
	case c.known[s] == symbol.None:
		functor := c.to.Functor(strings.TrimPrefix(c.from.Name(s), mark))
		original, args := c.from.Split(s)
		if original.Negated() {
			functor = functor.Negate()
		}
		c.known[s] = c.to.Function(functor, cite.Each(args, c.term)...)
	}
	return c.known[s]
}

// A ruleCopier gives the rules of one grounding in the program of an instantiation.
type ruleCopier struct {
	termCopier
	source  *ground.Program
	target  *instantiation
	atoms   map[ground.Atom]ground.Atom
	origins map[ground.Origin]ground.Origin
	lists   map[listID][]ground.Element
}

func newRuleCopier(from *ground.Program, to *instantiation) ruleCopier {
	return ruleCopier{
		termCopier: newTermCopier(from.Symbols, to.program.Symbols),
		source:     from,
		target:     to,
		atoms:      map[ground.Atom]ground.Atom{},
		origins:    map[ground.Origin]ground.Origin{},
		lists:      map[listID][]ground.Element{},
	}
}

func (c ruleCopier) rule(r ground.Rule) ground.Rule {
	if c.origins[r.Origin] == 0 {
		c.origins[r.Origin] = c.target.program.AddSource(c.source.Source(r.Origin))
	}
	return ground.Rule{Origin: c.origins[r.Origin], Head: cite.Each(r.Head, c.literal), Body: cite.Each(r.Body, c.literal)}
}

func (c ruleCopier) literal(l ground.Literal) ground.Literal {
	a := l.Atom()
	switch f := c.source.Formula(a); {
	case c.atoms[a] != 0:
	case f == nil:
		c.atoms[a] = c.target.program.Intern(c.term(c.source.Symbol(a)))
	default:
		c.atoms[a] = c.formula(*f)
	}
	return c.atoms[a].Literal(l.Sign())
}

// formula gives equal formulas one atom. That two encodings of one sum agree would be
// hard to prove.
func (c ruleCopier) formula(f ground.Formula) ground.Atom {
	f.Pattern = c.term(f.Pattern)
	f.Guards = cite.Each(f.Guards, func(g ground.Guard) ground.Guard {
		return ground.Guard{Relation: g.Relation, Bound: c.term(g.Bound)}
	})
	f.Elements = c.elements(f.Elements)
	key := fmt.Sprintf("%v %v %v %v %p", f.Kind, f.Function, f.Pattern, f.Guards, identity(f.Elements).first)
	if c.target.formulas[key] == 0 {
		c.target.formulas[key] = c.target.program.AddFormula(f)
	}
	return c.target.formulas[key]
}

// elements gives equal lists one slice, which the solver then encodes once for all bounds.
func (c ruleCopier) elements(list []ground.Element) []ground.Element {
	if known, isKnown := c.lists[identity(list)]; isKnown {
		return known
	}
	copied := cite.Each(list, func(e ground.Element) ground.Element {
		e.Tuple = c.term(e.Tuple)
		e.Literals = cite.Each(e.Literals, c.literal)
		e.Condition = cite.Each(e.Condition, c.literal)
		return e
	})
	key := fmt.Sprint(sorted(cite.Each(copied, func(e ground.Element) string {
		return fmt.Sprint(e.Tuple, setKey(e.Literals), setKey(e.Condition))
	})))
	if c.target.lists[key] == nil {
		c.target.lists[key] = copied
	}
	c.lists[identity(list)] = c.target.lists[key]
	return c.target.lists[key]
}

// A listID is the same for the formulas that share a slice, as those of "N = #sum {...}" do.
type listID struct {
	first  *ground.Element
	length int
}

func identity(list []ground.Element) listID {
	if len(list) == 0 {
		return listID{}
	}
	return listID{&list[0], len(list)}
}

// maxTerm is the most bytes in a term that is written out as a tree: far more than
// anyone writes, and far less than a rule like p(f(X,X)) :- p(X) soon makes.
const maxTerm = 100_000

// termsOf returns values as the parser would. It fails if the table has too long a term.
func termsOf(symbols *symbol.Table, values []symbol.Symbol) ([]*ast.Term, error) {
	for s, length := range symbols.Long() {
		if length > maxTerm && symbols.Kind(s) == symbol.Function {
			tooLong := source.Errorf(source.Span{}, "the term %s is too long for --strong", symbols.Brief(s))
			return nil, source.Diagnostics{tooLong.WithID("limit")}
		}
	}
	return cite.Each(values, func(s symbol.Symbol) *ast.Term { return termOf(symbols, s) }), nil
}

func termOf(symbols *symbol.Table, s symbol.Symbol) *ast.Term {
	switch n, isNumber := symbols.Int(s); {
	case isNumber:
		return &ast.Term{Kind: ast.Number, Value: n}
	case s == symbol.Infimum:
		return &ast.Term{Kind: ast.Infimum}
	case s == symbol.Supremum:
		return &ast.Term{Kind: ast.Supremum}
	case symbols.Kind(s) == symbol.String:
		return &ast.Term{Kind: ast.String, Name: symbols.Name(s)}
	}
	functor, args := symbols.Split(s)
	t := &ast.Term{Kind: ast.Function, Name: symbols.Name(s)}
	t.Args = cite.Each(args, func(arg symbol.Symbol) *ast.Term { return termOf(symbols, arg) })
	if functor.Negated() {
		return &ast.Term{Kind: ast.Unary, Operator: ast.Minus, Args: []*ast.Term{t}}
	}
	return t
}
