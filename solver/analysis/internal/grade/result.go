package grade

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A Verdict says how a submission has done, on one instance or on all.
type Verdict string

// The verdicts. That on all instances is the first of these that it has on any.
const (
	Fail      Verdict = "fail"      // shown by a witness, or by the costs
	Error     Verdict = "error"     // it could not be read, or grounded, or its run broke down
	Undecided Verdict = "undecided" // nothing wrong was found, but there is no proof
	Pass      Verdict = "pass"      // proved
)

func overall(verdicts []Verdict) Verdict {
	for _, verdict := range []Verdict{Fail, Error, Undecided} {
		if slices.Contains(verdicts, verdict) {
			return verdict
		}
	}
	return Pass
}

// A Student is the author of a submission, who may be a group.
type Student struct {
	File string `json:"file,omitempty"` // the path of the submission
	ID   string `json:"id"`             // on the learning platform, or else the file's name without its extension
	Name string `json:"name"`
	// Label tells the submission from all others in its class.
	Label string `json:"-"`
	// IsEnrolled says that a learning platform has given the id and the name.
	IsEnrolled bool `json:"-"`
}

// A Mark is all that was found out about one part of a submission. Unless the request says
// otherwise, it holds nothing of the reference but answers and the words of its "%! means".
type Mark struct {
	Verdict Verdict `json:"verdict"`
	// Doubt, if set, keeps it undecided whatever its results are.
	Doubt Doubt `json:"doubt,omitempty"`
	// Choice is, with the doubt [WhichFiles], some of its files in which no mistake was found.
	Choice   []string `json:"choice,omitempty"`
	Contents []Item   `json:"contents,omitempty"` // all that was handed in
	Files    []string `json:"files,omitempty"`    // that were read as its program
	// Errors keep it from being run on any instance. There are then no results.
	Errors  []Message `json:"errors,omitempty"`
	Results []*Result `json:"instances"`
	// Findings are what package check finds in its own files, if they were asked for.
	Findings []Message `json:"findings,omitempty"`
	// Meets are the reference's requirements that each answer of a failure is proved to meet. They
	// are asked for with the findings.
	Meets []string `json:"meets,omitempty"`
}

// A Result is what was found on one instance.
type Result struct {
	Instance string   `json:"instance"`
	Verdict  Verdict  `json:"verdict"`
	Inputs   []string `json:"inputs,omitempty"` // the predicates that the instance leaves open

	// Of a failure:
	Accepted *Witness `json:"accepted,omitempty"` // a wrong answer that it has
	Rejected *Witness `json:"rejected,omitempty"` // a right answer that it lacks
	NoAnswer bool     `json:"noAnswer,omitempty"` // it has none, but there is one
	// Unsolvable says that it has one, but there is none.
	Unsolvable bool     `json:"unsolvable,omitempty"`
	Costs      *Costs   `json:"costs,omitempty"`   // only if they differ
	Missing    []string `json:"missing,omitempty"` // required predicates that it does not show
	Unasked    []string `json:"unasked,omitempty"` // those that it shows in their place
	Input      *Input   `json:"input,omitempty"`   // on which it fails, if the instance is open
	// Text is a complete instance on which it fails, unless that is empty or too long to quote.
	Text string `json:"text,omitempty"`

	Errors []Message `json:"errors,omitempty"`

	// Of an undecided result:
	Doubt Doubt `json:"doubt,omitempty"`
	// Disputed are the predicates of the doubt [Unlisted].
	Disputed []string `json:"disputed,omitempty"`
	// Sound says that each of its answers is proved right, and Exhaustive that it is
	// proved to have each right one. A failure with Costs has them too.
	Sound      bool `json:"sound,omitempty"`
	Exhaustive bool `json:"exhaustive,omitempty"`
}

// A Witness is an answer that only the submission has, or only the reference.
type Witness struct {
	Answer []string         `json:"answer"`
	Reason *compare.Reason  `json:"reason,omitempty"` // nil if a limit ended the search for it
	Grid   *compare.Drawing `json:"grid,omitempty"`
	// Breaks are requirements of the reference, of which a wrong answer breaks at least one.
	Breaks []compare.Requirement `json:"breaks,omitempty"`
}

// An Input is one choice of the atoms that an instance leaves open.
type Input struct {
	Atoms []string `json:"atoms"`
}

// Costs are two optima, each with its highest priority first. No costs are an empty list.
type Costs struct {
	Expected []int64 `json:"expected"`
	Found    []int64 `json:"found"`
	// AtMost says that the true optimum may be less than Expected.
	AtMost bool `json:"atMost,omitempty"`
}

// A Doubt is why a result or a mark is undecided.
type Doubt string

// The doubts of a result.
const (
	OutOfBudget Doubt = "budget"   // the steps were spent, or a formula was too large
	OutOfTime   Doubt = "time"     // the clock ended the run
	PartialList Doubt = "partial"  // the expected answers are not known to be all
	PooledList  Doubt = "pooled"   // they do not say which input of an open instance gave which
	Unlisted    Doubt = "unlisted" // it shows a predicate that they lack, and that may be required
	Helpers     Doubt = "helpers"  // it lacks predicates of a reference without #show, which may be helpers
)

// The doubts of a mark.
const (
	WhichFiles Doubt = "files"    // the verdict may depend on which of its files are meant
	Untested   Doubt = "untested" // it ignores a predicate of the input that no instance has
	Vacuous    Doubt = "vacuous"  // an empty program would pass
)

// A Message is a diagnostic that can be shown without its file.
type Message struct {
	cite.Message
	// Excerpt is the line that it speaks of, with carets and the hint, for a terminal.
	Excerpt string `json:"excerpt,omitempty"`
}

func messageOf(d source.Diagnostic) Message {
	message := Message{Message: cite.MessageOf(d)}
	if d.Span.File != nil {
		message.Excerpt = d.Excerpt()
	}
	return message
}

func (m *marker) message(d source.Diagnostic) Message { return messageOf(d.In(m.request.Names)) }
