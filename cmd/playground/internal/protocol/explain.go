package protocol

// An ExplainRequest is one question. With only a program, it asks for the conflict if there
// is no answer set, and otherwise for an overview.
type ExplainRequest struct {
	Program Program `json:"program"`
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
	Text string `json:"text"`
}

// Atoms are those of the ground program, in the order of terms.
type Atoms struct {
	Report
	Facts   []string `json:"facts"`   // which are in every answer set
	Open    []string `json:"open"`    // all others
	Omitted int      `json:"omitted"` // how many are left out of a large program
}
