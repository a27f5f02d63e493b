package rewrite

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Group is one half of a pairwise constraint. In
//
//	:- g(K), p(K,X), p(K,Y), X != Y.
//
// two copies of one pattern say "for each K, at most one X". The instances of
// one copy are enough to say so, and there are far fewer of them than of pairs.
type Group struct {
	Guard  []*ast.Literal // g(K): what the copies have in common
	Copy   []*ast.Literal // p(K,X)
	Key    []*ast.Term    // K: the instances that agree on these are one group
	Member *ast.Term      // X: a group may hold for only one value of this
}

// maxGroupBody keeps the search for a mirror small.
const maxGroupBody = 14

// FindGroup returns the half of rule if it is a pairwise constraint, or nil.
// It is one if a renaming of variables maps one part of its body to another, and
// the two are linked only by shared variables, by equalities of mirrored terms,
// and by exactly one !=, < or > of mirrored terms.
func FindGroup(rule *ast.Rule) *Group {
	if rule.Kind != ast.Plain || len(rule.Head) > 0 || len(rule.Body) > maxGroupBody {
		return nil
	}
	var body []*ast.Literal
	for _, part := range rule.Body {
		l, isLiteral := part.(*ast.Literal)
		if !isLiteral {
			return nil
		}
		body = append(body, l)
	}
	for i, l := range body {
		if r := linkRelation(l); r != ast.NotEqual && r != ast.Less && r != ast.Greater {
			continue
		}
		if m := (mirror{}); m.terms(l.Terms[0], l.Terms[1]) {
			if group := m.split(slices.Delete(slices.Clone(body), i, i+1), Group{Member: l.Terms[0]}); group != nil {
				return group
			}
		}
	}
	return nil
}

// linkRelation returns the relation of a comparison of two single values, or 0.
func linkRelation(l *ast.Literal) ast.Relation {
	if len(l.Relations) != 1 || l.Terms[0].Contains(ast.Interval) || slices.Contains(variables(l), ast.Anonymous) {
		return 0
	}
	if l.Sign == ast.Not {
		return l.Relations[0].Negate()
	}
	return l.Relations[0]
}

// A mirror gives, for each variable met so far, its names in the first and in
// the second copy. They are the same for a shared variable.
type mirror map[string][2]string

// terms extends m so that it maps a to b, and reports whether it could.
func (m mirror) terms(a, b *ast.Term) bool {
	if a.Kind != ast.Variable || b.Kind != ast.Variable || a.Name == ast.Anonymous || b.Name == ast.Anonymous {
		return a.Kind == b.Kind && a.Operator == b.Operator && a.Value == b.Value && a.Name == b.Name &&
			slices.EqualFunc(a.Args, b.Args, m.terms)
	}
	pair := [2]string{a.Name, b.Name}
	for _, name := range pair {
		if known, met := m[name]; met && known != pair {
			return false
		}
		m[name] = pair
	}
	return true
}

func (m mirror) literals(a, b *ast.Literal) bool {
	return a.Sign == b.Sign && slices.Equal(a.Relations, b.Relations) && slices.EqualFunc(a.Operands(), b.Operands(), m.terms)
}

// copied reports whether l has a variable that belongs to one copy only.
func (m mirror) copied(l *ast.Literal) bool {
	return slices.ContainsFunc(variables(l), func(name string) bool { return m[name][0] != m[name][1] })
}

// split sorts the rest of a body into group, trying each partner for a literal.
func (m mirror) split(rest []*ast.Literal, group Group) *Group {
	i := slices.IndexFunc(rest, m.copied)
	if i < 0 {
		return m.finish(rest, group)
	}
	l, rest := rest[i], slices.Delete(slices.Clone(rest), i, i+1)
	for side := range 2 {
		if next := maps.Clone(m); linkRelation(l) == ast.Equal && next.terms(l.Terms[side], l.Terms[1-side]) {
			group.Key = append(slices.Clip(group.Key), l.Terms[side])
			return next.split(rest, group)
		}
	}
	for j, partner := range rest {
		for _, pair := range [][2]*ast.Literal{{l, partner}, {partner, l}} {
			if next, grown := maps.Clone(m), group; next.literals(pair[0], pair[1]) {
				grown.Copy = append(slices.Clip(group.Copy), pair[0])
				if found := next.split(slices.Delete(slices.Clone(rest), j, j+1), grown); found != nil {
					return found
				}
			}
		}
	}
	return nil
}

// finish makes the literals that are left the guard, and keys the group by the
// shared variables.
func (m mirror) finish(guard []*ast.Literal, group Group) *Group {
	for _, l := range guard {
		for _, name := range variables(l) {
			m[name] = [2]string{name, name}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m)) {
		if m[name][0] == m[name][1] && name != ast.Anonymous {
			group.Key = append(group.Key, &ast.Term{Span: group.Member.Span, Kind: ast.Variable, Name: name})
		}
	}
	group.Guard = guard
	return &group
}

func variables(l *ast.Literal) (names []string) {
	for _, operand := range l.Operands() {
		for sub := range operand.Subterms() {
			if sub.Kind == ast.Variable {
				names = append(names, sub.Name)
			}
		}
	}
	return names
}
