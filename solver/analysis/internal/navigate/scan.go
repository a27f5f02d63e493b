package navigate

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/doc"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/expect"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

func (x *Index) scan(ctx context.Context) {
	for _, statement := range x.tree.Statements {
		if c, isConst := statement.(*ast.Const); isConst {
			x.constants[c.Name] = true
		}
	}
	for _, statement := range x.tree.Statements {
		if ctx.Err() != nil {
			return
		}
		x.statement(statement)
	}
	x.comments(ctx)
}

// add leaves out a mention that is not written.
func (x *Index) add(s Symbol, role Role, name, statement source.Span) {
	if name.File != nil {
		x.mentions = append(x.mentions, Mention{s, role, name, statement})
	}
}

func constant(name string) Symbol { return Symbol{ast.Signature{Name: name}, true} }

func (x *Index) statement(statement ast.Statement) {
	at := statement.Where()
	switch s := statement.(type) {
	case *ast.Facts:
		x.facts(s)
	case *ast.Rule:
		x.parts(s, at, headsOf(s))
	case *ast.Declaration:
		if s.Kind != ast.ShowNothing && s.Kind != ast.Incremental {
			x.add(Symbol{Signature: s.Signature}, Use, predicates.NameAtEnd(at, s.Signature.Name), at)
		}
	case *ast.Const:
		beforeValue := source.Span{File: at.File, Start: at.Start, End: s.Value.Start}
		x.add(constant(s.Name), Definition, predicates.NameAtEnd(beforeValue, s.Name), at)
		x.parts(s, at, nil)
	default:
		x.parts(s, at, nil)
	}
}

// headsOf returns the role of each literal that rule can make true.
func headsOf(rule *ast.Rule) map[*ast.Literal]Role {
	heads := map[*ast.Literal]Role{}
	role := Definition
	if predicates.IsFact(rule) {
		role = Fact
	}
	for _, part := range rule.Head {
		for _, e := range predicates.Elements(part) {
			if e.Literal.Sign == ast.Positive && rule.Kind != ast.ProjectAtom {
				heads[e.Literal] = role
			}
		}
	}
	return heads
}

// parts records the atoms and the constants in node.
func (x *Index) parts(node ast.Node, statement source.Span, heads map[*ast.Literal]Role) {
	ast.Walk(node, func(inner ast.Node) bool {
		switch n := inner.(type) {
		case *ast.Literal:
			if n.Atom != nil {
				x.atom(n.Atom, heads[n], statement)
				return false
			}
		case *ast.Term:
			if n.Kind == ast.Function && n.Name != "" && len(n.Args) == 0 && x.noteConstant(n.Name) {
				x.add(constant(n.Name), Use, predicates.NameIn(n.Span, n.Name), statement)
			}
		}
		return true
	})
}

// noteConstant reports whether a #const defines name.
func (x *Index) noteConstant(name string) bool {
	isDefined := x.constants[name]
	x.constants[name] = isDefined
	return isDefined
}

// atom records one mention for each predicate of a pool such as p(1;2,3).
func (x *Index) atom(atom *ast.Term, role Role, statement source.Span) {
	signatures := atom.Signatures()
	for i, signature := range signatures {
		if slices.Index(signatures, signature) == i {
			x.add(Symbol{Signature: signature}, role, predicates.NameIn(atom.Span, signature.Name), statement)
		}
	}
	ast.Walk(atom, func(node ast.Node) bool {
		t := node.(*ast.Term)
		if t.Kind != ast.Function {
			return true
		}
		for _, argument := range t.Args {
			x.parts(argument, statement, nil)
		}
		return false
	})
}

// facts parses a fact once more only if it has a #const, since a run keeps no places of terms.
func (x *Index) facts(run *ast.Facts) {
	for i, row := range run.Rows {
		at := source.Span{File: run.File, Start: int(row.Start), End: int(row.End)}
		cells := run.Row(i)
		hasConst := false
		for _, cell := range cells[:len(cells)-1] {
			if cell.Kind == ast.Function && cell.Arity == 0 && run.Names[cell.Value] != "" {
				hasConst = x.noteConstant(run.Names[cell.Value]) || hasConst
			}
		}
		if hasConst && !at.IsData() {
			if atoms, _ := parser.ParsePatterns(source.Span{File: at.File, Start: at.Start, End: at.End - len(".")}); len(atoms) == 1 {
				x.atom(atoms[0], Fact, at)
				continue
			}
		}
		signature := run.Signature(i)
		x.add(Symbol{Signature: signature}, Fact, predicates.NameIn(at, signature.Name), at)
	}
}

// comments records the atoms of "%! means", of "%! expect" and of doc comments.
func (x *Index) comments(ctx context.Context) {
	for _, phrase := range x.tree.Phrases {
		x.atom(phrase.Atom, Comment, phrase.Span)
	}
	for _, a := range x.tree.Annotations {
		if a.Key != ast.Expect {
			continue
		}
		for _, atom := range expect.Atoms(a.Text) {
			x.atom(atom, Comment, a.Span)
		}
	}
	for _, comment := range x.tree.Comments {
		if signature, description := doc.ReadComment(ctx, comment); description != nil {
			x.add(Symbol{Signature: signature}, Comment, predicates.NameIn(comment, signature.Name), comment)
		}
	}
}
