package instantiate

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A factRun is plain facts of the base section, with the origin of the first.
type factRun struct {
	*ast.Facts
	first ground.Origin
}

// load compiles all statements. Only the base section is kept for grounding, but
// as in clingo the others must be safe, and their declarations hold.
func (g *grounder) load(program *ast.Program) {
	base := true
	for _, statement := range program.Statements {
		g.place = statement.Where()
		g.spend(1)
		switch s := statement.(type) {
		case *ast.Section:
			base = s.IsBase()
		case *ast.Facts:
			if base {
				g.facts = append(g.facts, factRun{s, g.program.AddSources(s)})
			}
		case *ast.Rule:
			g.loadRule(s, base)
		case *ast.Optimize:
			for _, element := range s.Elements {
				g.loadRule(element, base)
			}
		case *ast.Declaration:
			g.declare(s)
		}
	}
}

func (g *grounder) loadRule(written *ast.Rule, base bool) {
	copies, err := rewrite.Expand(written, g.constants)
	if err != nil {
		g.fail(*err)
	}
	origin := g.program.AddSource(written)
	g.quiet = !base
	for _, unpooled := range copies {
		g.spend(1)
		errors := len(g.errors)
		r := g.compile(unpooled, origin)
		for _, head := range r.heads() {
			head.atom.relation.defined = true
		}
		if len(copies) > 1 {
			g.words += (16 + 8*len(unpooled.Body)) * wordsPerRow // these copies are not paid for by their text
		}
		if g.Fast && !g.Without.Groups && len(g.errors) == errors {
			r = g.asGroup(r)
		}
		if base {
			g.rules = append(g.rules, r)
		}
	}
	g.quiet = false
}

func (g *grounder) declare(d *ast.Declaration) {
	switch d.Kind {
	case ast.Show:
		g.program.ShowAll = false
		if r := g.relation(d.Signature); !r.shown {
			r.shown = true
			g.program.Shown = append(g.program.Shown, d.Signature)
		}
	case ast.ShowNothing:
		g.program.ShowAll = false
	case ast.Defined:
		g.relation(d.Signature).defined = true
	}
	g.declarations = append(g.declarations, d)
}

// addPlainFacts builds each fact from its cells on a stack.
func (g *grounder) addPlainFacts() {
	var stack []symbol.Symbol
	for _, run := range g.facts {
		g.place = run.Span
		functors := make([]symbol.Functor, len(run.Names))
		for i, name := range run.Names {
			functors[i] = g.symbols.Functor(name)
		}
		var r *relation
		for i := range run.Rows {
			g.spend(1)
			cells := run.Row(i)
			stack = stack[:0]
			for j, cell := range cells {
				rest := len(stack) - int(cell.Arity)
				var s symbol.Symbol
				switch {
				case cell.Kind == ast.Number:
					s = g.symbols.Number(cell.Value)
				case cell.Kind == ast.String:
					s = g.symbols.String(run.Names[cell.Value])
				case cell.Arity == 0 && j < len(cells)-1 && g.constants[run.Names[cell.Value]] != nil:
					s = (&scope{g: g}).term(g.constants[run.Names[cell.Value]]).value
				case cell.Negated:
					s = g.symbols.Function(functors[cell.Value].Negate(), stack[rest:]...)
				default:
					s = g.symbols.Function(functors[cell.Value], stack[rest:]...)
				}
				if stack = append(stack[:rest], s); s == symbol.None {
					break
				}
			}
			if signature := run.Signature(i); r == nil || r.signature != signature {
				r = g.relation(signature)
			}
			if r.defined = true; stack[len(stack)-1] != symbol.None {
				g.addFact(r, stack[0], run.first+ground.Origin(i))
			}
		}
	}
}

// warnOfUndefined points out each use of a predicate that nothing derives.
func (g *grounder) warnOfUndefined() {
	for _, r := range g.rules {
		r.reads(func(l *literal) {
			g.spend(1)
			if !l.relation.defined {
				g.warn(source.Warningf("atom-undefined", l.source.(*ast.Literal).Atom.Span,
					"%s is in no fact and no rule head, so it is false", l.relation.signature))
			}
		})
	}
	for _, d := range g.declarations {
		g.spend(1)
		if d.Kind == ast.Show && !g.relation(d.Signature).defined {
			g.warn(source.Warningf("atom-undefined", d.Span, "%s is in no fact and no rule head, so there is nothing to show", d.Signature))
		}
	}
}

// warnOfUnusedConstants points out each given constant that replaces nothing.
func (g *grounder) warnOfUnusedConstants(program *ast.Program) {
	given := &ast.Rule{Terms: slices.Collect(maps.Values(g.Constants))}
	for _, name := range slices.Sorted(maps.Keys(g.Constants)) {
		mentions := func(s ast.Statement) bool {
			g.spend(1)
			return rewrite.Mentions(s, name)
		}
		if !mentions(given) && !slices.ContainsFunc(program.Statements, mentions) {
			g.warn(source.Warningf("other", source.Span{}, "the program never uses the constant %s", name))
		}
	}
}

func (g *grounder) projectPredicates() {
	for _, d := range g.declarations {
		if d.Kind == ast.Project {
			g.program.Projected = append(g.program.Projected, g.relation(d.Signature).rows...)
		}
	}
}
