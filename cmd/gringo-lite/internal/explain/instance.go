package explain

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// withoutInstance returns a row for each written rule whose head fits a, though none
// of its ground instances supports a. Grounding has dropped what blocks these.
func (e *explainer) withoutInstance(a ground.Atom, supports []textbook.Support) (rows [][]string) {
	listed := map[*ast.Rule]bool{}
	for _, s := range supports {
		listed[e.program.Source(s.Rule.Origin)] = true
	}
	for _, statement := range e.written.Statements {
		rule, isRule := statement.(*ast.Rule)
		if !isRule || listed[rule] || rule.Kind == ast.ProjectAtom {
			continue
		}
		if reason := e.missingInstance(rule, e.program.Symbol(a)); reason != "" {
			rows = append(rows, []string{cite.At(rule.Span), cite.Written(rule.Text()), reason})
		}
	}
	return rows
}

// missingInstance says why rule has no instance for atom, or returns "" if its head
// does not fit.
func (e *explainer) missingInstance(rule *ast.Rule, atom symbol.Symbol) string {
	var heads []*ast.Element
	for _, part := range rule.Head {
		heads = append(heads, predicates.Elements(part)...)
	}
	for _, head := range heads {
		values := bindings{}
		if head.Literal.Atom == nil || head.Literal.Sign != ast.Positive || !e.match(head.Literal.Atom, atom, values) {
			continue
		}
		if rule.Kind == ast.External {
			return "no #external makes it true"
		}
		needed := slices.Clone(head.Condition)
		for _, part := range rule.Body {
			if l, isLiteral := part.(*ast.Literal); isLiteral {
				needed = append(needed, l)
			}
		}
		for _, l := range needed {
			if l.Atom != nil && l.Sign == ast.Positive && e.atoms(func(a ground.Atom) bool {
				return e.match(l.Atom, e.program.Symbol(a), maps.Clone(values)) && e.Supports(a) != nil
			}) == nil {
				return "blocked: nothing derives " + e.substituted(l.Atom, values)
			}
		}
		return "has no instance with this head whose body can hold"
	}
	return ""
}

// bindings are the values of variables.
type bindings = map[string]symbol.Symbol

// match reports whether s may be an instance of pattern, and binds its variables.
// Whatever has to be computed may be anything.
func (e *explainer) match(pattern *ast.Term, s symbol.Symbol, values bindings) bool {
	symbols := e.program.Symbols
	functor, args := symbols.Split(s)
	switch signatures := pattern.Signatures(); {
	case pattern.Kind == ast.Variable && pattern.Name != ast.Anonymous:
		if _, bound := values[pattern.Name]; !bound {
			values[pattern.Name] = s
		}
		return values[pattern.Name] == s
	case pattern.Kind == ast.Function && len(pattern.Args) == 0 && e.isConstant(pattern.Name):
		return true
	case pattern.Kind == ast.Function:
		fits := functor == symbols.Functor(pattern.Name) && len(args) == len(pattern.Args)
		for i := 0; fits && i < len(args); i++ {
			fits = e.match(pattern.Args[i], args[i], values)
		}
		return fits
	case pattern.Kind == ast.Pool:
		return slices.ContainsFunc(pattern.Args, func(t *ast.Term) bool { return e.match(t, s, maps.Clone(values)) })
	case signatures != nil && signatures[0].Negated && !e.isConstant(signatures[0].Name):
		return functor.Negated() && e.match(pattern.Args[0], symbols.Function(functor.Negate(), args...), values)
	}
	return len(pattern.Args) > 0 || pattern.Kind == ast.Variable || value(symbols, pattern) == s
}

func (e *explainer) isConstant(name string) bool {
	return e.env.Constants()[name] != nil || slices.ContainsFunc(e.written.Statements, func(s ast.Statement) bool {
		c, isConst := s.(*ast.Const)
		return isConst && c.Name == name
	})
}

// substituted returns the text of t with values in place of their variables.
func (e *explainer) substituted(t *ast.Term, values bindings) string {
	text, from := "", t.Start
	for sub := range t.Subterms() {
		if s, bound := values[sub.Name]; bound && sub.Kind == ast.Variable && sub.Start >= from {
			text, from = text+t.File.Text[from:sub.Start]+e.program.Symbols.Brief(s), sub.End
		}
	}
	return cite.Text(text + t.File.Text[from:t.End])
}
