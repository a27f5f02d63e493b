package protocol

import "github.com/gringo-lite/gringo-lite/solver/analysis"

// A PuzzleResult has no puzzle if the program is none, or has an error. Its notes say what
// keeps the grid from taking clues.
type PuzzleResult struct {
	Report
	Puzzle *Puzzle `json:"puzzle,omitempty"`
}

// A Puzzle is a program that reads clues from facts, and fills the grid that these stand in.
// Its frame is that of the solution, with labels from "1" on.
//
// The clues are nowhere but in the files. What is typed or pasted on the grid gets there
// through writeClues, so the editor always shows the whole program.
type Puzzle struct {
	Frame
	Given  string      `json:"given"`  // the predicate of the clues, such as "initial/3"
	Values []string    `json:"values"` // that a cell may have, as far as the encoding tells
	Clues  []GivenClue `json:"clues"`  // in reading order; a cell may have several
}

// A Clue is a value in a cell, as a table has it. In a request, "" or any other blank is no clue.
type Clue struct {
	Position
	Value string `json:"value"`
}

// A GivenClue is a clue with the fact that gives it.
type GivenClue struct {
	Clue
	Range Range `json:"range"`
	// Stray says that it lies outside the grid, or has a value that no cell can hold.
	Stray bool `json:"stray,omitempty"`
}

// Forced says what the clues leave open. With costs, only the optimal answers count.
type Forced struct {
	Report
	Solutions analysis.Solutions `json:"solutions,omitempty"` // missing only if it has failed
	// Cells are the same in all solutions, those with clues too. All others are open.
	Cells []Cell `json:"cells"`
}

// A TableRequest is a text that was pasted or dropped.
type TableRequest struct {
	Text string `json:"text"`
	// Program is the puzzle that it is for. Then 0, *, ? and x are blank only if no cell can hold them.
	Program *Program `json:"program,omitempty"`
}

// A Table is the cells of a text that are not blank.
type Table struct {
	Report
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Clues   []Clue `json:"clues"`
}

// A RecordsRequest is a table whose rows are to be facts.
type RecordsRequest struct {
	analysis.SheetOptions
	Text string `json:"text"`
}

// Records are the rows of a table as facts.
type Records struct {
	Report
	Sheet analysis.Sheet `json:"sheet"`
}

// A CluesRequest asks for other clues in a puzzle.
type CluesRequest struct {
	Program Program `json:"program"`
	// Clues take the place of those in their cells.
	Clues []Clue `json:"clues"`
	// Replace also removes the clues of all other cells.
	Replace bool `json:"replace,omitempty"`
}

// Edits change the files of a request. They are in order and do not overlap, and their
// offsets are those before any change, so CodeMirror takes those of a file as one change.
type Edits struct {
	Report
	Edits []Edit `json:"edits"`
}

// An Edit puts a text in place of a range.
type Edit struct {
	Range
	Insert string `json:"insert"`
}
