// Package doc says what an encoding is about: its predicates with their roles and
// descriptions, how they depend on each other, and its text as prose between rules.
// It works from the syntax tree and the comments, and grounds nothing.
//
// First the predicates are indexed, in all #program sections. Then each file is read
// from comment to comment, and a comment turns out to be one of three things:
//
//	% Guess a node.       prose: it stands alone between statements, and starts a passage
//	%*! in(N) Chosen. *%  a doc comment: it describes a predicate, and leaves the text
//	{ in(1..3) }. % few   a part of the rules, as is one that holds statements itself
//
// This file is one passage, with the prose "Guess a node." and the last line as its
// rules. It has one predicate, the output in/1, with the description "Chosen."
//
// Prose and descriptions are the author's Markdown, without the marks of the comment.
// Whoever shows them must make them safe.
package doc

import (
	"context"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// WarningID names the warning about a doc comment that describes nothing.
const WarningID = "doc-comment"

// A Result is the documentation of a program.
type Result struct {
	Title      *Prose      `json:"title,omitempty"` // a heading "# Title" that opens the first file
	Lead       *Prose      `json:"lead,omitempty"`  // what follows the title, up to a heading or a rule
	Predicates []Predicate `json:"predicates"`      // by role, then by name
	Edges      []Edge      `json:"edges"`           // in the order of the rules
	Files      []File      `json:"files"`           // included ones too
	Examples   []File      `json:"examples"`
}

// Prose is Markdown from comments.
type Prose struct {
	cite.Place
	Text string `json:"text"`
}

// A File is one of the program, or an example.
type File struct {
	Name     string    `json:"name"`
	Text     string    `json:"text"`
	Table    string    `json:"table,omitempty"`    // if it is a table, the predicate of its cells
	Records  string    `json:"records,omitempty"`  // if it has one fact a row, their predicate
	Passages []Passage `json:"passages,omitempty"` // an example has none
}

// A Passage is prose, and the rules that follow it. Either may be missing.
type Passage struct {
	Prose *Prose      `json:"prose,omitempty"`
	Rules []cite.Rule `json:"rules"` // stretches of the file, with doc comments between them
}

// A Predicate is an entry of the glossary, at the place of its first mention in a rule,
// or else in a directive.
type Predicate struct {
	Signature string          `json:"signature"` // such as "-p/2"
	Arity     int             `json:"arity"`
	Role      predicates.Role `json:"role"`
	cite.Place
	Description *Description         `json:"description,omitempty"`
	Means       []Meaning            `json:"means,omitempty"`
	DefinedBy   cite.List[Statement] `json:"definedBy"` // those with it in the head
	UsedIn      cite.List[Statement] `json:"usedIn"`    // all others that mention it
}

// A Description is what a doc comment says. Its place is the whole comment, and
// its text is all but the parameters.
type Description struct {
	Atom string `json:"atom"` // such as "queen(R,C)"
	Prose
	Parameters []Parameter `json:"parameters"`
}

// A Meaning is the words of a "%! means" comment for the atoms that fit Atom.
type Meaning struct {
	Atom string `json:"atom"`
	Text string `json:"text"` // plain, not Markdown
}

// A Parameter is a variable of a described atom, with what is said about it.
type Parameter struct {
	Name string `json:"name"`
	Prose
}

// A Statement is one that mentions a predicate.
type Statement struct {
	cite.Rule
	MoreFacts int `json:"moreFacts,omitempty"` // how many later facts it stands for
}

// An Edge runs from a predicate in a body or a condition to one that the rule derives.
// Its place is the first such rule.
type Edge struct {
	From      string     `json:"from"` // a signature
	To        string     `json:"to"`
	Negative  bool       `json:"negative"` // From stands under "not"
	Negations []ast.Sign `json:"-"`        // "not", "not not" or both, if it is negative
	Loops     []Loop     `json:"-"`        // the kinds of cycle that it lies on
	cite.Place
}

// Loop is the kind of cycle that an edge lies on.
type Loop string

// The kinds of cycle.
const (
	PositiveLoop Loop = "positive" // one of positive edges only
	NegativeLoop Loop = "negative" // one with a negative edge
)

// Run documents the program of w, with the files at examples and its tables as instances.
// A doc comment that describes nothing gets a warning.
func Run(ctx context.Context, w *workspace.Workspace, examples ...string) (*Result, error) {
	tree, err := w.WithoutTables().Tree(ctx)
	if err != nil {
		return nil, err
	}
	result := &Result{Examples: []File{}}
	if len(examples) > 0 {
		instances, err := w.Open(examples...).Tree(ctx)
		if err != nil {
			return nil, err
		}
		result.Examples = cite.Each(instances.Files, fileOf)
	}
	tables, err := w.Tables()
	if err != nil {
		return nil, err
	}
	tableFiles := tables.Files[len(tables.Files)-len(w.Settings().Tables):] // facts from Go come before them
	for i, t := range w.Settings().Tables {
		example := fileOf(tableFiles[i])
		if t.Columns == 0 {
			example.Table = t.Predicate().String()
		} else {
			example.Records = t.Predicate().String()
		}
		result.Examples = append(result.Examples, example)
	}
	g := newGlossary(tree, w.Warn)
	comments := map[*source.File][]source.Span{}
	for _, comment := range tree.Comments {
		comments[comment.File] = append(comments[comment.File], comment)
	}
	for i, file := range tree.Files {
		drafts := outline(ctx, file, comments[file], g)
		if i == 0 {
			result.Title, result.Lead = drafts[0].takeIntroduction()
		}
		documented := fileOf(file)
		documented.Passages = passagesOf(drafts)
		result.Files = append(result.Files, documented)
	}
	result.Predicates = g.predicates(ctx)
	result.Edges = g.edges(ctx)
	if err := ctx.Err(); err != nil { // the steps above then stopped early
		return nil, err
	}
	return result, nil
}

func fileOf(file *source.File) File { return File{Name: file.Name, Text: file.Text} }
