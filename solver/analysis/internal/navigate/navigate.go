// Package navigate answers an editor's questions about the names in a program: what stands
// at a place, where else it stands, and what a new name would change.
//
// [Of] lists each [Mention] of a predicate or of a #const, in all #program sections and in the
// comments that the tools read. Every question is then a pass over that list. In
//
//	p(p(1)). p(1,2). #show p/1.
//
// p/1 has two mentions and p/2 has one. The inner p(1) is a term, and so is none.
//
// Statements that do not parse are left out, so the rest can be navigated while one is typed.
package navigate

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Symbol is a predicate or a constant.
type Symbol struct {
	ast.Signature
	IsConstant bool
}

// String returns "p/2" for a predicate, and the name of a constant.
func (s Symbol) String() string {
	if s.IsConstant {
		return s.Name
	}
	return s.Signature.String()
}

// A Role is what a mention does for its symbol.
type Role uint8

// The roles.
const (
	Use        Role = iota
	Definition      // in a head, an #external or a #const
	Fact            // a definition without any condition
	Comment         // in a comment that the tools read
)

// A Mention is one place at which a symbol is named.
type Mention struct {
	Symbol
	Role      Role
	Span      source.Span // of the name alone
	Statement source.Span // or the comment
}

// An Index has the mentions in a program.
type Index struct {
	workspace *workspace.Workspace
	tree      *ast.Program
	mistakes  error           // of the statements that tree lacks
	mentions  []Mention       // those of statements in reading order, then those of comments
	constants map[string]bool // all that stand in a term; true if a #const defines it
}

// Of indexes the program of w. Its only error is the context's.
func Of(ctx context.Context, w *workspace.Workspace) (*Index, error) {
	tree, err := w.Tree(ctx)
	if tree == nil {
		return nil, err
	}
	x := &Index{workspace: w, tree: tree, mistakes: err, constants: map[string]bool{}}
	x.scan(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return x, nil
}

// Files returns those of the program, included ones too.
func (x *Index) Files() []*source.File { return x.tree.Files }

// At returns the mention whose name holds a byte of a file, or ends just before it.
func (x *Index) At(file string, offset int) (Mention, bool) {
	i := slices.IndexFunc(x.mentions, func(m Mention) bool { return touches(m.Span, file, offset) })
	if i < 0 {
		return Mention{}, false
	}
	return x.mentions[i], true
}

func touches(span source.Span, file string, offset int) bool {
	return span.Start <= offset && offset <= span.End && span.File != nil && span.File.Name == file
}

// Mentions returns all those of s.
func (x *Index) Mentions(s Symbol) []Mention {
	return cite.Filter(x.mentions, func(m Mention) bool { return m.Symbol == s })
}

// Definitions returns where s is derived or given. The first fact in a file stands for the others.
func (x *Index) Definitions(s Symbol) (definitions []Mention) {
	hasFact := map[*source.File]bool{}
	for _, m := range x.Mentions(s) {
		if m.Role == Definition || m.Role == Fact && !hasFact[m.Span.File] {
			definitions = append(definitions, m)
		}
		hasFact[m.Span.File] = hasFact[m.Span.File] || m.Role == Fact
	}
	return definitions
}

// Outline returns the first definition of each symbol that a file defines.
func (x *Index) Outline(file string) (outline []Mention) {
	listed := map[Symbol]bool{}
	for _, m := range x.mentions {
		if m.Defines() && m.Span.File.Name == file && !listed[m.Symbol] {
			listed[m.Symbol] = true
			outline = append(outline, m)
		}
	}
	return outline
}

// Defines reports whether m is a definition or a fact.
func (m Mention) Defines() bool { return m.Role == Definition || m.Role == Fact }
