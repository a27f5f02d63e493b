// Package ast is the syntax tree of a program.
//
// A [Program] is a list of statements. Most are a [Rule], whose head and body are
// lists of parts, and the leaves are terms. The rule
//
//	1 { at(X,C) : colour(C) } :- node(X), X < 9.
//
// has this tree:
//
//	Rule
//	  Head: Aggregate
//	    Guard: >= Term 1
//	    Element
//	      Literal: Term at(X,C)
//	      Condition: Literal: Term colour(C)
//	  Body: Literal: Term node(X)
//	        Literal: Term X < Term 9
//
// An atom is a [Term] too. Few types serve for many forms: a choice is an aggregate
// in a head, and a weak constraint is a rule with terms. [Walk] visits every node.
// Only plain facts have no tree; see [Facts].
//
// Every node has the span of its text, so tools quote the user's own words
// where they need to print one. Later stages never change a tree.
package ast

import (
	"fmt"
	"iter"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Program is the statements of its files in reading order. Those of an
// included file stand in place of the #include.
type Program struct {
	Files       []*source.File // in the order in which they were opened
	Statements  []Statement
	Unparsed    []source.Span      // the text that has given errors in place of statements
	Comments    []source.Span      // with their % or %* *%
	Annotations []Annotation       // those of Comments that are for our tools
	Phrases     []*Phrase          // for atoms; that of a statement is in its rules
	Warnings    source.Diagnostics // and notes; errors are returned
}

// A Statement is a [*Rule], [*Facts], [*Optimize], [*Heuristic], [*Const],
// [*Declaration] or [*Section].
type Statement interface {
	Where() source.Span
}

// Rules yields each rule of p, in every section, with runs of facts and
// optimisation statements taken apart.
func (p *Program) Rules() iter.Seq[*Rule] {
	return func(yield func(*Rule) bool) {
		for _, statement := range p.Statements {
			if !yieldRules(statement, yield) {
				return
			}
		}
	}
}

// yieldRules reports whether yield wants more.
func yieldRules(statement Statement, yield func(*Rule) bool) bool {
	switch s := statement.(type) {
	case *Rule:
		return yield(s)
	case *Facts:
		for i := range s.Rows {
			if !yield(s.Rule(i)) {
				return false
			}
		}
	case *Optimize:
		for _, element := range s.Elements {
			if !yield(element) {
				return false
			}
		}
	}
	return true
}

// Optimize is #minimize or #maximize, as one weak constraint for each element.
// The weights of #maximize are negated.
type Optimize struct {
	source.Span
	Elements []*Rule
}

// Heuristic is #heuristic. It changes no answer set, so [Program.Rules] leaves its rule out.
type Heuristic struct {
	source.Span
	Rule *Rule
}

// Const is "#const Name = Value."
type Const struct {
	source.Span
	Name     string
	Value    *Term
	Override bool // "[override]" follows, so it wins over another definition
}

// DeclarationKind tells what a [Declaration] says of its predicate.
type DeclarationKind uint8

// The kinds of declaration.
const (
	Show        DeclarationKind = iota // #show p/n.
	ShowNothing                        // #show.
	Defined                            // #defined p/n.
	Project                            // #project p/n.
	Incremental                        // #include <incmode>. It defines query/1, which is its signature.
)

// A Declaration is a directive about a whole predicate.
type Declaration struct {
	source.Span
	Kind      DeclarationKind
	Signature Signature
}

// A Signature names a predicate.
type Signature struct {
	Name    string
	Arity   int
	Negated bool // classically
}

// String returns the signature as "p/2" or "-p/2".
func (s Signature) String() string {
	if s.Negated {
		return fmt.Sprintf("-%s/%d", s.Name, s.Arity)
	}
	return fmt.Sprintf("%s/%d", s.Name, s.Arity)
}

// Section is "#program Name(Parameters...)." The end of a file returns to the
// base section by a Section that has no span. In a program with errors, a #program
// that does not parse leaves one without a span too.
type Section struct {
	source.Span
	Name       string
	Parameters []string
}

// IsBase reports whether s is the section that every program grounds.
func (s *Section) IsBase() bool { return s.Name == "base" && len(s.Parameters) == 0 }
