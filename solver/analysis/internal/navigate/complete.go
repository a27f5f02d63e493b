package navigate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

const wordBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_'#"

// A Completion is a symbol that may be what is being typed.
type Completion struct {
	Symbol
	Detail string // an atom with its "%! means" text, or a #const; or ""
}

// Completions returns the word that ends at a byte of a file, and the symbols that start with it:
// first the predicates, then the constants, each by name. There are none in a comment or a string.
func (x *Index) Completions(file *source.File, offset int) (word source.Span, completions []Completion) {
	word = source.Span{File: file, Start: len(strings.TrimRight(file.Text[:offset], wordBytes)), End: offset}
	if x.isProse(word) {
		return word, nil
	}
	for s, detail := range x.vocabulary(word) {
		if strings.HasPrefix(s.Name, word.Text()) && (!s.IsConstant || s.Name != word.Text()) {
			completions = append(completions, Completion{s, detail})
		}
	}
	rank := map[bool]int{true: 1}
	slices.SortFunc(completions, func(a, b Completion) int {
		return cmp.Or(rank[a.IsConstant]-rank[b.IsConstant], strings.Compare(a.Name, b.Name), a.Arity-b.Arity)
	})
	return word, completions
}

// isProse reports whether word is in a string, or in a comment that is no expectation.
func (x *Index) isProse(word source.Span) bool {
	holds := func(at source.Span) bool { return at.File == word.File && at.Start < word.Start && word.End <= at.End }
	if slices.ContainsFunc(x.tree.Comments, holds) {
		return !slices.ContainsFunc(x.tree.Annotations, func(a ast.Annotation) bool { return a.Key == ast.Expect && holds(a.Text) })
	}
	before := word.File.Text[:word.Start]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return strings.Count(strings.NewReplacer(`\\`, "", `\"`, "").Replace(line), `"`)%2 == 1
}

// vocabulary returns the detail of each symbol without a sign, but for one that only the word brings.
func (x *Index) vocabulary(word source.Span) map[Symbol]string {
	details := map[Symbol]string{}
	unsigned := func(s ast.Signature) Symbol { return Symbol{Signature: ast.Signature{Name: s.Name, Arity: s.Arity}} }
	for name := range x.constants {
		details[constant(name)] = ""
	}
	for _, m := range x.mentions {
		switch {
		case m.IsConstant && m.Defines():
			details[m.Symbol] = m.Statement.Text()
		case !m.IsConstant && m.Role != Comment && !touches(m.Span, word.File.Name, word.End):
			details[unsigned(m.Signature)] = ""
		}
	}
	for _, phrase := range slices.Backward(x.tree.Phrases) {
		details[unsigned(phrase.Atom.Signatures()[0])] = phrase.Atom.Text() + ": " + phrase.String()
	}
	return details
}
