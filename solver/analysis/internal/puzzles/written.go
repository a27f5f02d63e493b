package puzzles

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/grid"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/table"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Written puzzle is one program that has both the encoding and the clues, as facts.
type Written struct {
	Given, Solution ast.Signature
	Rows, Columns   int
	Values          []string // that a cell may have without clues, as a table has them
	Clues           []Clue   // in reading order

	encoding *Encoding
	facts    []ast.Statement // of the clues
}

// A Clue is a fact of the given predicate.
type Clue struct {
	Row, Column int
	Value       string      // as the program has it
	Span        source.Span // of the fact, with its dot; the clues of a pool share it
	// IsStray says that it lies outside the grid, or has a value that no cell can hold.
	IsStray bool

	text string // as a fact by itself
}

// NoteID is the kind of the notes on why a grid takes no clues.
const NoteID = "clues"

// Find takes the program of w apart into an encoding and clues. The given predicate is the
// first that rules only read, and whose cells and values they pass on to the solution. The
// grid must not need the clues. If there is none such, the result is nil, and where the program
// comes close, a note says what it lacks.
func Find(ctx context.Context, w *workspace.Workspace) (*Written, error) {
	index, err := w.Predicates(ctx)
	if err != nil {
		return nil, err
	}
	var note source.Diagnostic
	for _, p := range index.All {
		if !mayBeGiven(p) {
			continue
		}
		puzzle := &Written{Given: p.Signature}
		rest := puzzle.takeClues(index.Tree)
		e, err := Open(ctx, w.Adopt(rest), Request{Given: p.Name})
		if workspace.IsInterrupt(err) {
			return nil, err
		}
		if err == nil && e.frame.hasCells && e.frame.hasValues && e.solution != p.Signature {
			puzzle.adopt(e)
			return puzzle, nil
		}
		if note.Message == "" {
			note = puzzle.lack(e, rest)
		}
	}
	if note.Message != "" {
		w.Warn(note)
	}
	return nil, nil
}

// lack says what keeps e, which may be nil, from being the encoding of p. It has no message if the
// rules do not pass the given predicate on at all.
func (p *Written) lack(e *Encoding, rest *ast.Program) source.Diagnostic {
	index := predicates.Of(rest)
	occurrences := index.Find(p.Given).Occurrences
	fact := slices.IndexFunc(occurrences, func(o predicates.Occurrence) bool { return o.Head })
	note := source.Diagnostic{Severity: source.Note, ID: NoteID, Message: "the grid takes no clues, since "}
	reached := aligned(index.Rules, p.Given.Name, 3, false)
	switch {
	case len(reached) == 1 || e != nil && !reached[e.solution.Name]:
		return source.Diagnostic{}
	case e == nil:
		note.Message += "a puzzle has a #show of just one predicate of three arguments, and is not incremental"
	case e.frame.shape == shape{} && len(possible(e.blank.program)) > 0:
		note.Message += "its rows and columns are not numbers that count from 1"
	case fact >= 0:
		note.Message += "it cannot rewrite this fact"
		note.Span = occurrences[fact].Rule.Span
		note.Hint = "give each clue a number for its row and one for its column, and put no comment inside a fact"
	case e.frame.shape == shape{}:
		note.Message += "its cells depend on the facts of " + p.Given.String()
	default:
		note.Message += "a rule reads " + p.Given.String() + " otherwise than as the clue of one cell"
	}
	return note
}

func mayBeGiven(p *predicates.Predicate) bool {
	isRead := func(o predicates.Occurrence) bool { return !o.Head }
	isDerived := func(o predicates.Occurrence) bool { return o.Head && !predicates.IsFact(o.Rule) }
	return p.Arity == 3 && !p.Negated && slices.ContainsFunc(p.Occurrences, isRead) && !slices.ContainsFunc(p.Occurrences, isDerived)
}

// takeClues moves the clues into p, and returns tree without them.
func (p *Written) takeClues(tree *ast.Program) *ast.Program {
	rest := &ast.Program{Files: tree.Files}
	symbols := symbol.NewTable()
	for _, statement := range tree.Statements {
		for _, s := range p.apart(statement) {
			if clues := p.cluesIn(symbols, s); clues != nil {
				p.Clues = append(p.Clues, clues...)
				p.facts = append(p.facts, s)
			} else {
				rest.Statements = append(rest.Statements, s)
			}
		}
	}
	return rest
}

// apart returns a run of facts that may have clues as single ones, and any other statement as it is.
func (p *Written) apart(statement ast.Statement) (single []ast.Statement) {
	run, isRun := statement.(*ast.Facts)
	if !isRun || !slices.Contains(run.Names, p.Given.Name) {
		return []ast.Statement{statement}
	}
	for i := range run.Rows {
		single = append(single, run.Rule(i))
	}
	return single
}

// cluesIn takes only a fact of one atom or a pool of them, which names each cell by two numbers.
// A pool with a comment is left alone, since rewriting it would lose that.
func (p *Written) cluesIn(symbols *symbol.Table, statement ast.Statement) (clues []Clue) {
	rule, isRule := statement.(*ast.Rule)
	if !isRule {
		return nil
	}
	fact := predicates.FactAtom(rule)
	if fact == nil || fact.Name != p.Given.Name {
		return nil
	}
	atoms := []*ast.Term{fact}
	if fact.Kind == ast.Pool && !strings.Contains(rule.Text(), "%") {
		atoms = fact.Args
	}
	for _, atom := range atoms {
		if atom.Kind == ast.Pool || len(atom.Args) != 3 {
			return nil
		}
		row, column := atom.Args[0], atom.Args[1]
		value, hasValue := reference.Evaluate(symbols, atom.Args[2], nil)
		if row.Kind != ast.Number || column.Kind != ast.Number || !hasValue {
			return nil
		}
		clue := Clue{Row: int(row.Value), Column: int(column.Value), Value: symbols.Brief(value), Span: rule.Span, text: rule.Text()}
		if atom != fact {
			clue.text = fmt.Sprintf("%s(%d,%d,%s).", fact.Name, row.Value, column.Value, atom.Args[2].Text())
		}
		clues = append(clues, clue)
	}
	return clues
}

func (p *Written) adopt(e *Encoding) {
	p.encoding = e
	p.Solution = e.solution
	p.Rows = e.frame.shape.rows
	p.Columns = e.frame.shape.columns
	p.Values = cite.Each(e.frame.values, table.Value.String)
	for i, clue := range p.Clues {
		isForeign := e.frame.onlyValues && e.frame.isForeign(table.ParseValue(clue.Value))
		p.Clues[i].IsStray = p.isOutside(clue) || isForeign
	}
}

func (p *Written) isOutside(clue Clue) bool {
	return clue.Row < 1 || clue.Row > p.Rows || clue.Column < 1 || clue.Column > p.Columns
}

// Blanks returns the marks of an open cell, as [Encoding.Blanks] does.
func (p *Written) Blanks() table.Blanks { return p.encoding.Blanks() }

// A Sure atom is one of the solution's predicate that all solutions have.
type Sure struct {
	Row, Column int
	Value, Atom string // as the program has them
}

// Forced says how many solutions the puzzle has, and what these agree on, row by row.
func (p *Written) Forced(ctx context.Context) (Verdict, []Sure, error) {
	b, err := p.encoding.newBoard(ctx, p.encoding.settings.Limit, p.facts)
	if err != nil {
		return Failed, nil, err
	}
	verdict, terms, err := new(player).play(ctx, p.encoding, b, nil)
	if verdict == Several {
		terms, err = p.cautious(ctx, b)
	}
	if err != nil {
		return Failed, nil, err
	}
	symbols := b.program.Symbols
	return verdict, cite.Each(terms, func(term symbol.Symbol) Sure {
		row, column, value := split(symbols, term)
		return Sure{row, column, symbols.Brief(value), symbols.Brief(term)}
	}), nil
}

func (p *Written) cautious(ctx context.Context, b *board) (terms []symbol.Symbol, err error) {
	options := solver.Options{Costs: solver.AllOptimal, Consequences: solver.Cautious}
	s, err := workspace.New(p.encoding.settings).Solver(ctx, b.program, options)
	if err != nil {
		return nil, err
	}
	for estimate, err := range s.Models(ctx) {
		if err != nil {
			return nil, err
		}
		terms = estimate.Shown()
	}
	return terms, nil
}

// Frame returns the grid of p without its cells, and its boxes or nil.
func (p *Written) Frame() (frame grid.Grid, boxes *grid.Boxes) {
	if p.Rows == p.Columns {
		boxes = grid.BoxesOf(p.encoding.blank.program, 1, p.Rows)
	}
	return grid.Grid{Rows: grid.Numbers(p.Rows), Columns: grid.Numbers(p.Columns)}, boxes
}
