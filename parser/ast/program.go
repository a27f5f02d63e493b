// Package ast is the syntax tree of a program.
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
	Files      []*source.File
	Statements []Statement
	Comments   []source.Span // with their % or %* *%
	Warnings   source.Diagnostics
}

// A Statement is a [*Rule], [*Facts], [*Optimize], [*Const], [*Declaration] or
// [*Section].
type Statement interface {
	Where() source.Span
}

// Rules yields each rule of p, in every section, with runs of facts and
// optimisation statements taken apart.
func (p *Program) Rules() iter.Seq[*Rule] {
	return func(yield func(*Rule) bool) {
		more := true
		for _, statement := range p.Statements {
			switch s := statement.(type) {
			case *Rule:
				more = yield(s)
			case *Facts:
				for i := 0; more && i < len(s.Rows); i++ {
					more = yield(s.Rule(i))
				}
			case *Optimize:
				for i := 0; more && i < len(s.Elements); i++ {
					more = yield(s.Elements[i])
				}
			}
			if !more {
				return
			}
		}
	}
}

// Optimize is #minimize or #maximize, as one weak constraint for each element.
// The weights of #maximize are negated.
type Optimize struct {
	source.Span
	Elements []*Rule
}

// Const is "#const Name = Value."
type Const struct {
	source.Span
	Name     string
	Value    *Term
	Override bool
}

// DeclarationKind tells what a [Declaration] says of its predicate.
type DeclarationKind uint8

// The kinds of declaration.
const (
	Show        DeclarationKind = iota // #show p/n.
	ShowNothing                        // #show.
	Defined                            // #defined p/n.
	Project                            // #project p/n.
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
// base section by a Section that has no span.
type Section struct {
	source.Span
	Name       string
	Parameters []string
}

// IsBase reports whether the statements that follow s are grounded.
func (s *Section) IsBase() bool { return s.Name == "base" && len(s.Parameters) == 0 }
