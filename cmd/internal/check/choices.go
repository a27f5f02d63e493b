package check

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A pattern is an atom in a choice with an upper bound. Each instance of the
// choice fixes its global variables, as "1 { p(X,V) : v(V) } 1 :- x(X)." does X.
type pattern struct {
	atom   *ast.Term
	rule   *ast.Rule
	global map[string]bool
	keys   map[string]bool // what the instances fix
}

// checkChoices finds a fact that an instance of a bounded choice seems to be about,
// but that no choice counts: a second value beside the one that is chosen.
func (c *checker) checkChoices() {
	p, patterns := c.program, map[ast.Signature][]*pattern{}
	byRule := map[*ast.Rule][]*pattern{}
	for _, rule := range c.index.Rules {
		byRule[rule] = patternsOf(rule)
		for _, pattern := range byRule[rule] {
			signature := pattern.atom.Signatures()[0]
			patterns[signature] = append(patterns[signature], pattern)
		}
	}
	counted := make([]bool, p.Atoms()+1)
	for rule := range p.Rules() {
		if len(rule.Head) != 1 || p.Formula(rule.Head[0].Atom()) == nil {
			continue
		}
		for _, l := range p.Derivable(rule) {
			counted[l.Atom()] = true
			for _, pattern := range byRule[p.Source(rule.Origin)] {
				if key, matches := pattern.key(p, l.Atom()); matches {
					pattern.keys[key] = true
				}
			}
		}
	}
	for _, a := range textbook.Atoms(p, func(a ground.Atom) bool { return len(patterns) > 0 && p.IsFact(a) && !counted[a] }) {
		for _, pattern := range patterns[p.Signature(a)] {
			if key, matches := pattern.key(p, a); matches && pattern.keys[key] {
				c.reportOutsider(a, pattern.rule)
				pattern.keys = nil // the next ones are likely to have the same cause
			}
		}
	}
}

func patternsOf(rule *ast.Rule) (patterns []*pattern) {
	for _, choice := range aggregates(&ast.Rule{Head: rule.Head}) {
		global := map[string]bool{}
		for _, s := range sites(rule) {
			global[s.Name] = global[s.Name] || s.Kind == ast.Variable && s.element == nil
		}
		bounded := slices.ContainsFunc(choice.Guards, func(g ast.Guard) bool { return g.Relation&ast.Greater == 0 })
		for _, e := range choice.Elements {
			if atom := e.Literal.Atom; bounded && len(alternatives(atom)) == 1 && e.Literal.Sign == ast.Positive {
				patterns = append(patterns, &pattern{atom, rule, global, map[string]bool{}})
			}
		}
	}
	return patterns
}

// key returns the parts of a that an instance fixes, and whether a has the shape
// of the pattern.
func (pat *pattern) key(p *ground.Program, a ground.Atom) (key string, matches bool) {
	var match func(t *ast.Term, s symbol.Symbol) bool
	match = func(t *ast.Term, s symbol.Symbol) bool {
		varies := false
		for sub := range t.Subterms() {
			varies = varies || sub.Kind == ast.Variable && !pat.global[sub.Name] || sub.Kind == ast.Interval || sub.Kind == ast.Pool
		}
		if !varies {
			key += fmt.Sprint(s, " ")
		}
		if !varies || t.Kind != ast.Function {
			return true
		}
		_, args := p.Symbols.Split(s)
		return p.Symbols.Name(s) == t.Name && slices.EqualFunc(t.Args, args, match)
	}
	matches = match(alternatives(pat.atom)[0], p.Symbol(a))
	return key, matches
}

// reportOutsider points at the fact that a is a copy of, or else at its rule.
func (c *checker) reportOutsider(a ground.Atom, choice *ast.Rule) {
	p := c.program
	rule := p.Source(p.FactOrigin(a))
	if c.isBlamed(rule) || c.isBlamed(choice) {
		return
	}
	d := source.Warningf(outsideChoice, rule.Span, "%s is derived outside the choice at %s, whose bounds do not count it", cite.Atom(p, a), lineOf(choice.Span))
	_, args := p.Symbols.Split(p.Symbol(a))
	for _, part := range rule.Body {
		if l, isLiteral := part.(*ast.Literal); isLiteral && l.Atom != nil && l.Sign == ast.Positive {
			original := p.Lookup(p.Symbols.Find(p.Symbols.Functor(l.Atom.Name), args...))
			if fact := p.Source(p.FactOrigin(original)); fact != nil && len(fact.Body) == 0 {
				d.Span, d.Hint = fact.Span, lineOf(rule.Span)+" derives it from this fact"
			}
		}
	}
	c.add(d)
}
