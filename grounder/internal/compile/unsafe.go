package compile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// This file words the error for unsafe variables.

// maxNames bytes of a list of variables keep the message to about one line.
const maxNames = 80

// diagnose says why the unbound variables of s have no values.
func (s *scope) diagnose(unbound []*term.Variable) source.Diagnostic {
	unsafe := slices.DeleteFunc(slices.Clone(unbound), func(v *term.Variable) bool { return !isWritten(v) })
	slices.SortStableFunc(unsafe, func(a, b *term.Variable) int { return a.Source.Start - b.Source.Start })
	var names []string
	parts := source.Parts{Statement: s.compiler.statement.Where()}
	for _, v := range unsafe {
		parts.Variables = append(parts.Variables, v.Source.Span)
		names = append(names, v.Source.Name)
	}
	subject := "variable " + names[0] + " is"
	if len(names) > 1 {
		subject = "variables " + source.Shorten(strings.Join(names, ", "), maxNames) + " are"
	}
	enclosed := s.enclosedVariables()
	hint, meant := s.hint(unsafe[0], names, unbound, enclosed[names[0]])
	d := source.Diagnostic{
		Severity: source.Error,
		ID:       source.IDUnsafe,
		Span:     unsafe[0].Source.Span,
		Message:  subject + " unsafe: " + s.cause(names, enclosed),
		Hint:     hint,
		Parts:    parts,
	}
	if meant != "" {
		return d.WithFix(d.Span, meant)
	}
	return d
}

// An enclosure is a part of a rule in which a positive atom has a global variable. The
// atom looks as if it bound the variable, but it binds only local ones.
type enclosure struct {
	what       string // "a conditional literal", or the like; "" for no enclosure
	afterComma bool   // the atom could be meant for the body, but a comma ties it to a condition
}

// enclosedVariables returns the first enclosure of each variable that has one. Only
// the global scope has any.
func (s *scope) enclosedVariables() map[string]enclosure {
	rule, isGlobal := s.source.(*ast.Rule)
	if !isGlobal {
		return nil
	}
	enclosed := map[string]enclosure{}
	note := func(l *ast.Literal, e enclosure) {
		if l == nil || l.Atom == nil || l.Sign != ast.Positive {
			return
		}
		eachVariable(l, func(v *ast.Term) { enclosed[v.Name] = cmp.Or(enclosed[v.Name], e) })
	}
	for i, part := range slices.Concat(rule.Body, rule.Head) {
		inBody := i < len(rule.Body)
		what, elements := elementsOf(part, inBody)
		for _, e := range elements {
			if inBody { // in a head, the literal is what is derived
				note(e.Literal, enclosure{what: what})
			}
			for position, l := range e.Condition {
				note(l, enclosure{what: what, afterComma: inBody && isConditional(part) && position > 0})
			}
		}
	}
	return enclosed
}

// sharedCondition returns the literal in which v is first written, and the conditional
// literal after it, if v looks as if the condition of that were for both:
//
//	X != A, X != B : pair(A,B)
func (s *scope) sharedCondition(v *ast.Term) (*ast.Literal, *ast.Element) {
	rule, isGlobal := s.source.(*ast.Rule)
	if !isGlobal {
		return nil, nil
	}
	hasVariable := func(l *ast.Literal) bool { return slices.Contains(ast.Variables(l), v.Name) }
	for _, parts := range [][]ast.Part{rule.Head, rule.Body} {
		var outsider *ast.Literal
		for _, part := range parts {
			if l, isLiteral := part.(*ast.Literal); isLiteral && l.Start <= v.Start && v.End <= l.End {
				outsider = l
			}
			e, isElement := part.(*ast.Element)
			if isElement && outsider != nil && slices.ContainsFunc(e.Condition, hasVariable) {
				return outsider, e
			}
		}
	}
	return nil, nil
}

// elementsOf returns the elements of part, and what a message calls one of them.
func elementsOf(part ast.Part, inBody bool) (what string, elements []*ast.Element) {
	switch p := part.(type) {
	case *ast.Element:
		return "a conditional literal", []*ast.Element{p}
	case *ast.Aggregate:
		if !inBody && p.Function == ast.Braces {
			return "an element of a choice", p.Elements
		}
		return "an element of an aggregate", p.Elements
	}
	return "", nil
}

// cause returns a sentence that is true of all the unsafe names.
func (s *scope) cause(names []string, enclosed map[string]enclosure) string {
	first := enclosed[names[0]].what
	isMixed := slices.ContainsFunc(names, func(name string) bool { return enclosed[name].what != first })
	binder := "positive body atom"
	switch {
	case s.parent != nil:
		binder = "positive atom of the body or of its condition"
	case isMixed:
		binder = "positive body atom outside the conditional literals and aggregates"
	case first != "":
		return first + " binds no global variable"
	}
	if len(names) > 1 {
		return "no " + binder + " gives them values"
	}
	return "no " + binder + " gives it a value"
}

// hint returns the likeliest fix for v, the first of the unsafe names, or "". meant is set
// if that is to write another variable.
func (s *scope) hint(v *term.Variable, names []string, unbound []*term.Variable, enclosed enclosure) (hint, meant string) {
	name := v.Source.Name
	text := s.compiler.statement.Where().Text()
	addDomain := "add a domain atom for " + name
	if name == ast.Anonymous {
		addDomain = "name the variable, and add a domain atom for it"
	}
	outsider, conditional := s.sharedCondition(v.Source)
	switch {
	case strings.Contains(text, "<-") && !strings.Contains(text, ":-"):
		return "write :- for <-, which compares with a negative value", ""
	case enclosed.afterComma && (outsider == nil || ast.Variables(conditional.Literal) == nil):
		return addDomain + " to the body; after a condition, a comma extends it and ; ends it", ""
	case outsider != nil && enclosed.what != "":
		return "only " + source.Brief(conditional.Literal.Text()) + " stands under the colon; repeat the condition after " +
			source.Brief(outsider.Text()) + ", and end it with ;", ""
	case enclosed.what != "":
		return addDomain + " to the body", ""
	case s.isInUnsolvable(v, unbound):
		return "only a linear term in one variable, such as 2*X+1, gives it a value; " + addDomain, ""
	case isInPool(s.compiler.statement, name):
		return "a ; in an atom makes a copy for each alternative, and one lacks " + name + "; write the atoms apart, as in p(X), p(Y)", ""
	}
	if other, found := source.Nearest(name, s.safeNamesLike(name, names)); found {
		return "did you mean " + other + "?", other
	}
	// Names of one or two letters are the usual ones for variables.
	if len(s.conjunction.Literals) == 0 && len(name) > 2 {
		return "a constant starts with a lower-case letter", ""
	}
	if name != ast.Anonymous && s.isUnderNot(name) {
		return "an atom under not binds no variable; " + addDomain, ""
	}
	return "", ""
}

// isInUnsolvable reports whether v is in an operation whose value is known, from an
// atom or from the other side of =, but which cannot be undone.
func (s *scope) isInUnsolvable(v *term.Variable, unbound []*term.Variable) bool {
	isUnbound := func(other *term.Variable) bool { return slices.Contains(unbound, other) }
	for _, l := range s.conjunction.Literals {
		if !l.IsEquality() {
			continue
		}
		for side, t := range l.Terms {
			isKnown := !slices.ContainsFunc(l.Terms[1-side].Variables(nil), isUnbound)
			if isKnown && !s.compiler.Eval.IsPattern(t) && slices.Contains(t.Variables(nil), v) {
				return true
			}
		}
	}
	return false
}

// isInPool reports whether the variable is in a pool that looks as if it bound it, as p(X;Y) did in gringo 3.
func isInPool(written ast.Statement, name string) bool {
	seemsToBind := func(part ast.Part) bool {
		l, isLiteral := part.(*ast.Literal)
		return isLiteral && l.Atom != nil && l.Sign == ast.Positive && l.Atom.Kind == ast.Pool && slices.Contains(ast.Variables(l), name)
	}
	for node := range ast.Preorder(written) {
		switch n := node.(type) {
		case *ast.Rule:
			if slices.ContainsFunc(n.Body, seemsToBind) {
				return true
			}
		case *ast.Element:
			if slices.ContainsFunc(n.Condition, func(l *ast.Literal) bool { return seemsToBind(l) }) {
				return true
			}
		}
	}
	return false
}

// isUnderNot reports whether the variable is in a negated atom of s.
func (s *scope) isUnderNot(name string) (found bool) {
	ast.Walk(s.source, func(n ast.Node) bool {
		l, isLiteral := n.(*ast.Literal)
		if isLiteral && l.Atom != nil && l.Sign != ast.Positive {
			eachVariable(l, func(v *ast.Term) { found = found || v.Name == name })
		}
		return !isLiteral
	})
	return found
}

// safeNamesLike returns the variables in sight that are not unsafe, and start like
// name. A longer one comes first: for X', X1 before X.
func (s *scope) safeNamesLike(name string, unsafe []string) (names []string) {
	for outer := s; outer != nil; outer = outer.parent {
		for other := range outer.names {
			if other[0] == name[0] && !slices.Contains(unsafe, other) {
				names = append(names, other)
			}
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return names
}
