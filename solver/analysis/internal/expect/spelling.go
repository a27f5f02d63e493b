package expect

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/pattern"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A spelling knows the words of a program. An atom with a typo is in no answer, so "never"
// would hold of it whatever the encoding does.
type spelling struct {
	workspace *workspace.Workspace
	index     *predicates.Index
	matcher   *pattern.Matcher
	names     map[name]bool
}

// A name is that of a constant or a function, or the text of a string.
type name struct {
	kind ast.TermKind
	text string
}

func newSpelling(ctx context.Context, w *workspace.Workspace) (*spelling, error) {
	index, err := w.Predicates(ctx)
	if err != nil {
		return nil, err
	}
	s := &spelling{workspace: w, index: index, names: map[name]bool{}}
	for constant, value := range w.Settings().Constants {
		s.learn(&ast.Const{Name: constant, Value: value})
	}
	for _, statement := range index.Tree.Statements {
		s.learn(statement)
	}
	s.matcher, err = pattern.New(ctx, w, symbol.NewTable())
	return s, err
}

func (s *spelling) learn(statement ast.Statement) {
	for node := range ast.Preorder(statement) {
		switch n := node.(type) {
		case *ast.Facts:
			for _, cell := range n.Cells {
				if cell.Kind != ast.Number {
					s.names[name{cell.Kind, n.Names[cell.Value]}] = true
				}
			}
		case *ast.Const:
			s.names[name{ast.Function, n.Name}] = true
		case *ast.Term:
			s.names[name{n.Kind, n.Name}] = true
		}
	}
}

// check refuses what can be no atom of the program, and warns of a name that this lacks.
func (s *spelling) check(atom *ast.Term) error {
	signatures := atom.Signatures()
	if signatures == nil {
		return source.Diagnostics{mistakef(atom.Span, "this is no atom")}
	}
	if s.index.Find(signatures[0]) == nil {
		return source.Diagnostics{s.unknownPredicate(atom, signatures[0])}
	}
	for t := range atom.Subterms() {
		isOperation := t != atom && (t.Kind == ast.Unary || t.Kind == ast.Binary)
		isNamed := t.Name != "" && t.Kind != ast.Variable
		switch {
		case isOperation && s.matcher.Value(t, nil) == symbol.None:
			return source.Diagnostics{mistakef(t.Span, "this has no value").WithHint("write it as an answer shows it, or as _")}
		case isNamed && !s.names[name{t.Kind, t.Name}]:
			s.workspace.Warn(s.unknownName(t))
		}
	}
	return nil
}

func (s *spelling) unknownPredicate(atom *ast.Term, signature ast.Signature) source.Diagnostic {
	if slices.Contains(s.index.ShownTerms(), signature) {
		return mistakef(atom.Span, "this is a term that #show prints, and no atom").WithHint("name an atom of its condition")
	}
	mistake := mistakef(atom.Span, "the program has no predicate %s", signature)
	if near := s.index.Near(signature); near != nil {
		return mistake.WithHint("did you mean %s?", near[0])
	}
	return mistake
}

func (s *spelling) unknownName(t *ast.Term) source.Diagnostic {
	spelt := map[string]name{}
	for known := range s.names {
		if known.kind == ast.String || known.kind == ast.Function && spelt[known.text].text == "" {
			spelt[known.text] = known
		}
	}
	warning := source.Warningf(source.IDOther, t.Span, "the program never mentions %s, so no answer has this atom", source.Brief(t.Text()))
	switch near, isNear := source.Nearest(t.Name, slices.Sorted(maps.Keys(spelt))); {
	case isNear && spelt[near].kind == ast.String:
		return warning.WithHint("did you mean %q?", near)
	case isNear:
		return warning.WithHint("did you mean %s?", near)
	}
	return warning
}
