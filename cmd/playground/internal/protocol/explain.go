package protocol

// A Subject is the program that a question is about.
type Subject struct {
	Program Program `json:"program"`
	// Horizon is that of an answer, if the program includes <incmode>. The default is that of its last call.
	Horizon *int `json:"horizon,omitempty"`
}

// An ExplainRequest is one question. With only a program, it asks for the conflict if there
// is no answer set, and otherwise for an overview.
type ExplainRequest struct {
	Subject
	// Why and WhyNot each hold one atom. If the premise is wrong, the other is answered.
	Why    string `json:"why,omitempty"`
	WhyNot string `json:"whyNot,omitempty"`
	// Set is the answer set that the question is about. By itself, it is tested for stability.
	Set  *Set `json:"set,omitempty"`
	View View `json:"view,omitempty"`
	// Rows is how long a list may be. The default is about one screen.
	Rows int `json:"rows,omitempty"`
	// Drawn are the predicates whose atoms stand for cells, such as "sudoku/3".
	Drawn []string `json:"drawn,omitempty"`
}

// A Set is atoms as an answer shows them.
type Set struct {
	Atoms []string `json:"atoms"`
	// Exact says that no facts and no hidden atoms are to be added.
	Exact bool `json:"exact,omitempty"`
}

// A View shows the program as one lecture does.
type View string

// The views, in the order of a course.
const (
	GroundingView   View = "grounding"
	LeastView       View = "least"
	FittingView     View = "fitting"
	WellFoundedView View = "wellfounded"
	CompletionView  View = "completion"
	ModelsView      View = "models"
	HereThereView   View = "ht"
)

// An Explanation is the answer to a question.
type Explanation struct {
	Report
	// NoAnswer says that the program has no answer set. The lines then give the conflict.
	NoAnswer bool `json:"noAnswer"`
	// Holds says, of the atom that was asked about, whether it is in the answer set.
	Holds *bool `json:"holds,omitempty"`
	// Stable says whether the set that was given is an answer set.
	Stable *bool `json:"stable,omitempty"`
	// Judged is that set, with the facts and hidden atoms that were added to it.
	Judged []string `json:"judged"`
	Lines  []Line   `json:"lines"`
	// Cut says that a higher number of rows would show more.
	Cut bool `json:"cut"`
	// Blamed are the cells of the clues that a conflict rests on, or else of its rules.
	Blamed []Position `json:"blamed"`
	// Values say when an operator decides each atom. There are none if the steps are cut.
	Values []Value `json:"values"`
}

// A Line is a sentence or a row of a table. It stands under the latest one with a lesser depth.
type Line struct {
	Kind    LineKind  `json:"kind"`
	Depth   int       `json:"depth"`
	Columns [][]Piece `json:"columns"`
	// Cells are those of the drawn atoms that it mentions.
	Cells []Position `json:"cells"`
}

// A LineKind is the part that a line plays.
type LineKind string

// The kinds of line.
const (
	SentenceLine LineKind = "sentence"
	TopicLine    LineKind = "topic"  // it opens a section, and its first sentence says of what
	StepLine     LineKind = "step"   // it opens one application of an operator
	HeaderLine   LineKind = "header" // it names the columns of the rows that follow
	RowLine      LineKind = "row"
)

// A Piece is a part of a line.
type Piece struct {
	Kind  PieceKind `json:"kind"`
	Text  string    `json:"text"`
	Range *Range    `json:"range,omitempty"` // that a place stands for
}

// A PieceKind says whose words a piece has.
type PieceKind string

// The kinds of piece.
const (
	WordsPiece PieceKind = "words"
	AtomPiece  PieceKind = "atom"
	CodePiece  PieceKind = "code" // a rule or a literal
	SetPiece   PieceKind = "set"  // a whole answer set
	PlacePiece PieceKind = "place"
)

// A Value is what an operator makes of an atom.
type Value struct {
	Atom string `json:"atom"`
	// Step is the one that decides it, from 1. It is missing if the atom stays undefined.
	Step  int  `json:"step,omitempty"`
	Holds bool `json:"holds"`
}

// Atoms are those of the ground program, in the order of terms.
type Atoms struct {
	Report
	Facts   []string `json:"facts"`   // which are in every answer set
	Open    []string `json:"open"`    // all others
	Omitted int      `json:"omitted"` // how many are left out of a large program
}
