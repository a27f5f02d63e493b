package navigate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A Completion is a symbol that may be what is being typed.
type Completion struct {
	Symbol
	Detail string // an atom with its "%! means" text, or a #const; or ""
}

// Completions returns the symbols that start with prefix, whatever its case: first the
// predicates, then the constants, each by name.
func (x *Index) Completions(prefix string) (completions []Completion) {
	details := map[Symbol]string{}
	for name := range x.constants {
		details[constant(name)] = ""
	}
	for _, m := range x.mentions {
		if m.IsConstant && m.Defines() {
			details[m.Symbol] = m.Statement.Text()
		} else if !m.IsConstant && m.Role != Comment {
			details[Symbol{Signature: ast.Signature{Name: m.Name, Arity: m.Arity}}] = ""
		}
	}
	for _, phrase := range slices.Backward(x.tree.Phrases) {
		details[Symbol{Signature: phrase.Atom.Signatures()[0]}] = phrase.Atom.Text() + ": " + phrase.String()
	}
	for s, detail := range details {
		if len(s.Name) >= len(prefix) && strings.EqualFold(s.Name[:len(prefix)], prefix) && !s.Negated {
			completions = append(completions, Completion{s, detail})
		}
	}
	rank := map[bool]int{true: 1}
	slices.SortFunc(completions, func(a, b Completion) int {
		return cmp.Or(rank[a.IsConstant]-rank[b.IsConstant], strings.Compare(a.Name, b.Name), a.Arity-b.Arity)
	})
	return completions
}
