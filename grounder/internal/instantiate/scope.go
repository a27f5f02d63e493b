package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A scope compiles the terms and literals of one conjunction. A variable belongs
// to the outermost scope that mentions it, so outer scopes are filled first.
type scope struct {
	*conjunction
	g       *grounder
	parent  *scope
	formula *formula // that lies between this scope and its parent, if any
	names   map[string]*variable
	dead    bool // one of its terms is undefined for all values
}

func (s *scope) child(f *formula) *scope {
	return &scope{conjunction: &conjunction{}, g: s.g, parent: s, formula: f}
}

func (s *scope) isDead() bool { return s != nil && (s.dead || s.parent.isDead()) }

func (s *scope) lookup(name string) *variable {
	if v := s.names[name]; v != nil || s.parent == nil {
		return v
	}
	v := s.parent.lookup(name)
	if v != nil && s.formula != nil && !slices.Contains(s.formula.outer, v) {
		s.formula.outer = append(s.formula.outer, v)
	}
	return v
}

// declare makes the named variables of t belong to s, unless they are known.
func (s *scope) declare(t *ast.Term) {
	for sub := range t.Subterms() {
		if sub.Kind == ast.Variable && sub.Name != ast.Anonymous {
			s.variable(sub)
		}
	}
}

func (s *scope) variable(t *ast.Term) *term {
	if v := s.lookup(t.Name); v != nil {
		return &term{kind: variableTerm, variable: v, source: t}
	}
	fresh := s.fresh(t)
	if fresh.variable.source = t; t.Name != ast.Anonymous {
		if s.names == nil {
			s.names = map[string]*variable{}
		}
		s.names[t.Name] = fresh.variable
	}
	return fresh
}

// fresh returns a new variable that stands in for t.
func (s *scope) fresh(t *ast.Term) *term {
	s.variables = append(s.variables, &variable{})
	return &term{kind: variableTerm, variable: s.variables[len(s.variables)-1], source: t}
}

// term compiles t. An interval becomes a variable that ranges over it.
func (s *scope) term(t *ast.Term) *term {
	s.g.spend(stepsPerRow / 2) // pools and constants can make a rule far longer than its text
	symbols := s.g.symbols
	switch t.Kind {
	case ast.Number:
		return &term{value: symbols.Number(t.Value)}
	case ast.String:
		return &term{value: symbols.String(t.Name)}
	case ast.Infimum:
		return &term{value: symbol.Infimum}
	case ast.Supremum:
		return &term{value: symbol.Supremum}
	case ast.Variable:
		return s.variable(t)
	case ast.Interval:
		return s.ranging(s.fresh(t), t)
	case ast.Function:
		return s.function(symbols.Functor(t.Name), s.terms(t.Args))
	}
	args := s.terms(t.Args)
	if t.Kind == ast.Unary && t.Operator == ast.Minus && args[0].kind == functionTerm {
		return s.function(args[0].functor.Negate(), args[0].args)
	}
	result := s.fold(&term{kind: operation, operator: t.Operator, args: args, source: t})
	for _, arg := range result.args {
		if arg.kind == constantTerm && symbols.Kind(arg.value) != symbol.Number {
			s.g.undefined(t.Span, t.Text)
			result = &term{}
		}
	}
	s.dead = s.dead || result.kind == constantTerm && result.value == symbol.None
	return result
}

func (s *scope) terms(list []*ast.Term) []*term {
	terms := make([]*term, len(list))
	for i, t := range list {
		terms[i] = s.term(t)
	}
	return terms
}

func (s *scope) function(functor symbol.Functor, args []*term) *term {
	return s.fold(&term{kind: functionTerm, functor: functor, args: args})
}

// fold evaluates t now if it is ground.
func (s *scope) fold(t *term) *term {
	if !slices.ContainsFunc(t.args, func(arg *term) bool { return arg.kind != constantTerm }) {
		*t = term{value: s.g.evaluate(t)}
	}
	s.g.words += 2 * wordsPerRow * len(t.args)
	return t
}

func (s *scope) ranging(v *term, over *ast.Term) *term {
	l := &literal{kind: interval, terms: append([]*term{v}, s.terms(over.Args)...), source: &ast.Literal{Span: over.Span}}
	s.literals = append(s.literals, l)
	return v
}

// pattern turns t into a pattern: p(X*X) becomes p(V), V = X*X.
func (s *scope) pattern(t *term) *term {
	if t.kind == operation && !s.g.isPattern(t) {
		v := s.fresh(t.source)
		s.literals = append(s.literals, &literal{kind: comparison, terms: []*term{v, t}, comparisons: []ast.Relation{ast.Equal}})
		return v
	}
	if t.kind == functionTerm {
		for i, arg := range t.args {
			t.args[i] = s.pattern(arg)
		}
	}
	return t
}

// atom compiles a literal that is only evaluated, as those of a head are.
func (s *scope) atom(l *ast.Literal) *literal {
	return &literal{sign: l.Sign, relation: s.g.relation(l.Atom.Signatures()[0]), terms: []*term{s.term(l.Atom)}, source: l}
}

// require adds l to the conjunction. For an atom, it returns what stands for it.
func (s *scope) require(l *ast.Literal) *literal {
	var compiled *literal
	switch {
	case l.Atom == nil:
		s.compare(l)
		return nil
	case isProjection(l):
		compiled = s.projection(l)
	default:
		if compiled = s.atom(l); l.Sign == ast.Positive {
			compiled.terms[0] = s.pattern(compiled.terms[0])
		}
	}
	s.literals = append(s.literals, compiled)
	return compiled
}

// compare adds each link of a chain by itself, so that it can bind a variable.
func (s *scope) compare(l *ast.Literal) {
	relations := l.Relations
	if l.Sign == ast.Not && len(relations) == 1 {
		relations = []ast.Relation{relations[0].Negate()}
	} else if l.Sign == ast.Not {
		chain := &literal{kind: comparison, sign: ast.Not, terms: s.terms(l.Terms), comparisons: relations}
		s.literals = append(s.literals, chain)
		return
	}
	if len(relations) == 1 && relations[0] == ast.Equal && l.Terms[0].Kind == ast.Variable && l.Terms[1].Kind == ast.Interval {
		s.ranging(s.term(l.Terms[0]), l.Terms[1])
		return
	}
	terms := s.terms(l.Terms)
	for i, relation := range relations {
		for _, side := range terms[i : i+2] {
			if relation == ast.Equal && side.kind == functionTerm {
				s.pattern(side)
			}
		}
		s.literals = append(s.literals, &literal{kind: comparison, terms: terms[i : i+2], comparisons: relations[i : i+1]})
	}
}

// isProjection reports whether l is like "not edge(X,_)", which says that no
// such atom holds. A _ inside an operation is an ordinary, unsafe variable.
func isProjection(l *ast.Literal) bool {
	return l.Atom != nil && l.Sign != ast.Positive && hasWildcard(l.Atom)
}

func hasWildcard(t *ast.Term) bool {
	return t.Kind == ast.Variable && t.Name == ast.Anonymous || t.Kind == ast.Function && slices.ContainsFunc(t.Args, hasWildcard)
}

func (s *scope) projection(l *ast.Literal) *literal {
	f := &formula{kind: ground.Projection}
	inner := s.child(f)
	// split returns t twice: as the name of the projection, and as what it matches.
	var split func(t *ast.Term) (name, pattern *term)
	split = func(t *ast.Term) (name, pattern *term) {
		if !hasWildcard(t) {
			name = s.term(t)
			if name.kind == constantTerm {
				return name, name
			}
			v := s.fresh(t)
			s.literals = append(s.literals, &literal{kind: comparison, terms: []*term{v, name}, comparisons: []ast.Relation{ast.Equal}})
			f.outer = append(f.outer, v.variable)
			return v, v
		}
		functor := s.g.symbols.Functor(t.Name)
		if t.Kind == ast.Variable {
			return s.function(functor, nil), inner.fresh(t)
		}
		names, patterns := make([]*term, len(t.Args)), make([]*term, len(t.Args))
		for i, arg := range t.Args {
			names[i], patterns[i] = split(arg)
		}
		return s.function(functor, names), s.function(functor, patterns)
	}
	name, pattern := split(l.Atom)
	inner.literals = []*literal{{relation: s.g.relation(l.Atom.Signatures()[0]), terms: []*term{pattern}, source: l}}
	f.pattern, f.elements = name, []*element{{condition: inner.conjunction}}
	return &literal{kind: formulaLiteral, sign: l.Sign, formula: f, source: l}
}
