// Package protocol is what the page and the engine say to each other, as JSON. The page
// calls one of the [Methods] with its request, hears of the [Progress], and gets its result.
//
// A request is whole: it holds all files, and the engine needs nothing of an earlier one.
// So a worker can be replaced at any time. A result has a [Report] with the messages, and
// bad input is such a message and no exception.
//
// The Go types are the only definition. A test writes src/engine/protocol.ts from those here and
// all that they refer to, comments included, and fails if that file is out of date. A field
// with omitempty is optional there, and no other is ever null.
package protocol

import (
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
)

// Methods are all that the engine can be asked, by their names.
type Methods struct {
	// Check finds syntax errors and likely mistakes, and is quick enough to run as one types.
	Check func(Program) Checked `json:"check"`
	// Targets finds where predicates and constants are defined, also in a program with errors.
	Targets func(TargetsRequest) Targets `json:"targets"`
	// Solve lists answers.
	Solve func(SolveRequest) Solved `json:"solve"`
	// Puzzle says whether the program is a puzzle, and finds its clues. It does not search.
	Puzzle func(Program) PuzzleResult `json:"puzzle"`
	// Forced finds the cells of a puzzle on which all solutions agree.
	Forced func(Program) Forced `json:"forced"`
	// ReadTable reads a text in any form that --table does.
	ReadTable func(TableRequest) Table `json:"readTable"`
	// ReadRecords turns the rows of a table into facts, as --facts does.
	ReadRecords func(RecordsRequest) Records `json:"readRecords"`
	// WriteClues works out the changes to the files that give a puzzle other clues.
	WriteClues func(CluesRequest) Edits `json:"writeClues"`
	// Explain says why an atom holds, why a set is stable or why there is no answer, or shows a view.
	Explain func(ExplainRequest) Explanation `json:"explain"`
	// Atoms lists those that a set can be made of.
	Atoms func(Subject) Atoms `json:"atoms"`
	// Graph gives the dependency graph of the predicates.
	Graph func(Program) Graph `json:"graph"`
	// Compare finds out whether two encodings have the same answers.
	Compare func(CompareRequest) Compared `json:"compare"`
}

// A Program is what is to be analysed.
type Program struct {
	// Files are all that can be read, by #include too.
	Files []File `json:"files"`
	// Roots name the files that make up the program, as a command line does. The default is all.
	Roots []string `json:"roots,omitempty"`
	// Constants override #const, as -c does.
	Constants []Constant `json:"constants,omitempty"`
}

// A File is a text with a name.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// A Constant is a name, and a term as it is written.
type Constant struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A Range is a piece of a file. Its offsets count as CodeMirror does: UTF-16 code units
// from 0, and one for each line break.
type Range struct {
	File string `json:"file"`
	From int    `json:"from"`
	To   int    `json:"to"`
	Line int    `json:"line"` // of From, counted from 1
}

// A Report is the part that all results have.
type Report struct {
	// Failed says that an error has ended the work, so that the result lacks parts.
	Failed bool `json:"failed"`
	// Messages have that error, and the warnings.
	Messages []Message `json:"messages"`
}

// SetReport fills in that part of any result.
func (r *Report) SetReport(report Report) { *r = report }

// A Message is an error, a warning or a note.
type Message struct {
	Severity source.Severity `json:"severity"`
	// ID names the kind, as on the command line. A deadline gives "time-limit".
	ID    string `json:"id"`
	Text  string `json:"text"`
	Hint  string `json:"hint,omitempty"`  // the fix, where one is known
	Range *Range `json:"range,omitempty"` // if it is about a piece of one of the files
	Fix   *Fix   `json:"fix,omitempty"`   // if the hint can be followed by one edit
}

// A Fix is an edit, and the label of its button.
type Fix struct {
	Edit
	Title string `json:"title"`
}

// Progress is news of a call that is still running.
type Progress struct {
	Activity string  `json:"activity"`         // such as "grounding"
	Solved   *Solved `json:"solved,omitempty"` // of solve: all that is found so far
}

// Checked has the findings as its messages, in reading order.
type Checked struct {
	Report
	// Constants are those that the files define with #const, with the values written there.
	Constants []Definition `json:"constants"`
}

// A Definition is a #const.
type Definition struct {
	Constant
	Range *Range `json:"range,omitempty"`
}

// A TargetsRequest asks for the predicate or constant that is named at a cursor, or else for all that are defined.
type TargetsRequest struct {
	Program Program `json:"program"`
	At      *Cursor `json:"at,omitempty"`
}

// A Cursor is a place in a file. Its offset counts as those of a range do.
type Cursor struct {
	File   string `json:"file"`
	Offset int    `json:"offset"`
}

// Targets are in the order of their names.
type Targets struct {
	Report
	Targets []Target `json:"targets"`
}

// A Target is a predicate or a constant, and its name in each statement that defines it.
type Target struct {
	Name   string  `json:"name"` // such as "edge/2"
	Ranges []Range `json:"ranges"`
}

// A Graph has a node for each predicate.
type Graph struct {
	Report
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges"`
}

// A Node is a predicate.
type Node struct {
	Predicate   string        `json:"predicate"` // such as "edge/2"
	Role        analysis.Role `json:"role"`
	Description string        `json:"description,omitempty"` // from its doc comment
	// Ranges are the first statements that define it, or else that use it.
	Ranges []Range `json:"ranges"`
}

// An Edge runs from a predicate in a body or a condition to one that the rule derives.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Negations are what From stands under: "not", "not not" or both. A positive edge has none.
	Negations []string        `json:"negations"`
	Loops     []analysis.Loop `json:"loops"`           // the kinds of cycle that it lies on
	Range     *Range          `json:"range,omitempty"` // the first such rule
}

// A CompareRequest names two encodings among the files. The other roots are the instance.
type CompareRequest struct {
	Program Program `json:"program"`
	First   string  `json:"first"`
	Second  string  `json:"second"`
	// Strong asks for the same answer sets whatever rules are added to both.
	Strong bool `json:"strong,omitempty"`
	// Strict compares all that the first shows, also what the second does not.
	Strict bool `json:"strict,omitempty"`
	// IgnoreCosts lets the optimal costs differ, as long as the optimal answers agree.
	IgnoreCosts bool `json:"ignoreCosts,omitempty"`
}

// Compared is the verdict on two encodings.
type Compared struct {
	Report
	Verdict analysis.Likeness `json:"verdict"`
	Scope   Scope             `json:"scope"`
	// Document gives the verdict with its grounds.
	Document  document.Document `json:"document"`
	Marks     []Marks           `json:"marks"` // one for each block
	Witnesses []Witness         `json:"witnesses"`
}

// A Scope says what a verdict speaks of, and what it leaves out.
type Scope struct {
	// Predicates are those that were compared. A strong comparison takes all, and names none.
	Predicates []string `json:"predicates"`
	// Ignored are the predicates that only one encoding shows, and that were not compared.
	Ignored []string `json:"ignored"`
	// EmptyInputs are the predicates that the encodings read and that nothing gives any atom.
	EmptyInputs []string `json:"emptyInputs"`
	// Optimal says that only the optimal answers were compared.
	Optimal bool `json:"optimal"`
	// CostsDiffer says that the optimal costs do, whether or not that counts.
	CostsDiffer bool `json:"costsDiffer"`
	// Uncovered are the kinds of statement that a strong comparison has left out.
	Uncovered []analysis.Uncovered `json:"uncovered"`
}

// A Witness is an answer of the encoding From that the encoding To rejects.
type Witness struct {
	From   string     `json:"from"`
	To     string     `json:"to"`
	Atoms  []string   `json:"atoms"`
	Grid   *Grid      `json:"grid,omitempty"` // if the atoms form one
	Marked []Position `json:"marked"`         // the cells that the reason speaks of
	Ranges []Range    `json:"ranges"`         // the rules and facts that reject it
}
