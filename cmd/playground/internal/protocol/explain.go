package protocol

import (
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
)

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
	// Why and WhyNot each hold atoms. If the premise is wrong, the other is answered.
	Why    string `json:"why,omitempty"`
	WhyNot string `json:"whyNot,omitempty"`
	// Set is the answer set that the question is about. By itself, it is tested for stability.
	Set  *Set          `json:"set,omitempty"`
	View analysis.View `json:"view,omitempty"`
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

// An Explanation is the answer to a question.
type Explanation struct {
	Report
	// NoAnswer says that the program has no answer set. The document then gives the conflict.
	NoAnswer bool `json:"noAnswer"`
	// Holds says, of the atom that was asked about, whether it is in the answer set.
	Holds *bool `json:"holds,omitempty"`
	// Stable says whether the set that was given is an answer set.
	Stable *bool `json:"stable,omitempty"`
	// Judged is that set, with the facts and hidden atoms that were added to it.
	Judged   []string          `json:"judged"`
	Document document.Document `json:"document"`
	Marks    []Marks           `json:"marks"` // one for each block
	// Cut says that a higher number of rows would show more.
	Cut bool `json:"cut"`
	// Blamed are the cells of the clues that a conflict rests on, or else of its rules.
	Blamed []Position `json:"blamed"`
	// LastStep is the number of an operator's last step. If the steps are cut, some before it are missing.
	LastStep int `json:"lastStep"`
	// Values say when an operator decides each atom. There are none if the steps are cut.
	Values []analysis.Value `json:"values"`
}

// Marks are what a block of a document points to in the editor and on the grid.
type Marks struct {
	// Ranges stand for its places, in order. A place in none of the files has no range.
	Ranges []Range `json:"ranges"`
	// Positions are the cells of the drawn atoms that it mentions.
	Positions []Position `json:"positions"`
}

// Atoms are those of the ground program, in the order of terms.
type Atoms struct {
	Report
	Facts   []string `json:"facts"`   // which are in every answer set
	Open    []string `json:"open"`    // all others
	Omitted int      `json:"omitted"` // how many are left out of a large program
}
