package compare

import (
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/grid"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A Verdict says whether two encodings have the same answers.
type Verdict string

// The verdicts.
const (
	Same      Verdict = "same"      // proved
	Different Verdict = "different" // shown by a witness, or by the costs
	Undecided Verdict = "undecided" // the budget or the context ended first
)

// A Result is the verdict on all instances together, and the grounds for it.
type Result struct {
	Verdict   Verdict   `json:"verdict"`
	Encodings [2]string `json:"encodings"`
	// Strict and IgnoreCosts are those of the request.
	Strict      bool          `json:"strict,omitempty"`
	IgnoreCosts bool          `json:"ignoreCosts,omitempty"`
	Instances   []*Comparison `json:"instances"`
	// HasCosts says that only optimal answers were compared.
	HasCosts bool `json:"-"`
	// EmptyInputs are the predicates that the encodings mention but do not define, and
	// that no instance gave any atom. So the rules that need one have not been tested.
	EmptyInputs []string `json:"emptyInputs,omitempty"`
	// Untested says that without the EmptyInputs no answer can show anything. To agree on
	// that is no reason for "same", so the verdict is undecided.
	Untested bool `json:"untested,omitempty"`
	// Stopped says what ended the run early. It is for the caller to set, who knows why the context ended.
	Stopped string `json:"stopped,omitempty"`
}

// A Comparison is what was found on one instance.
type Comparison struct {
	Instance    string       `json:"instance,omitempty"`
	Verdict     Verdict      `json:"verdict"`
	Predicates  []string     `json:"predicates"`
	Ignored     []string     `json:"ignored,omitempty"` // shown by one encoding only
	Costs       [][]int64    `json:"costs,omitempty"`   // the optimum of each encoding
	CostsDiffer bool         `json:"costsDiffer,omitempty"`
	Directions  []*Direction `json:"directions"` // none if an optimum is not known

	// Missing are the predicates that the first encoding shows and the second does not.
	// Only a strict comparison heeds them.
	Missing []string `json:"missing,omitempty"`
	// Inputs are the predicates of which the instance leaves atoms open.
	Inputs []string `json:"inputs,omitempty"`
	// Input are the open atoms that hold where the encodings differ.
	// The costs and the directions then speak of that input alone.
	Input []string `json:"input,omitempty"`
	// Closed is that input as the text of a complete instance, on which they differ too.
	Closed string `json:"-"`
	// InputsAgreed counts the inputs on which the encodings were proved the same one by
	// one, as they must be if there are costs. There are then no directions.
	InputsAgreed int `json:"inputsAgreed,omitempty"`

	emptyInputs []string           // as in [Result], on this instance
	isBlank     bool               // no atom of the compared predicates can hold
	limit       source.Diagnostics // of the solver, if one kept a direction undecided
}

// A Direction says whether each answer of From is one of To. It is undecided if it
// has neither a Proof nor a Witness.
type Direction struct {
	From    string   `json:"from"`
	To      string   `json:"to"`
	Proof   Proof    `json:"proof,omitempty"`
	Listed  int      `json:"listed"` // distinct answers that To accepts
	Witness *Witness `json:"witness,omitempty"`
}

// A Proof names the way in which a direction was proved.
type Proof string

// The proofs.
const (
	ByListing Proof = "listing" // To accepted each answer of From
	ByRules   Proof = "rules"   // no answer of From can break a rule of To
)

// A Witness is an answer that one encoding has and the other rejects.
type Witness struct {
	Answer []string `json:"answer"`
	// Ending says how the search for the reason ended. After any ending but
	// [conflict.Minimal] the reason may have needless members, or be nil.
	Ending conflict.Ending `json:"ending"`
	Reason *Reason         `json:"reason,omitempty"`
	Grid   *Drawing        `json:"grid,omitempty"`
}

// A Drawing is a witness as a grid.
type Drawing struct {
	grid.Grid
	// Marked are the cells of the atoms that the reason names, held or lacked.
	Marked []grid.Cell `json:"marked"`
}

// A Reason says that no answer has all of Holds and none of Lacks, given Rules and
// Facts. That is so even with all other rules left out, in the sense of package conflict.
type Reason struct {
	Kind  Kind     `json:"kind"`
	Holds []string `json:"holds"`
	Lacks []string `json:"lacks"`
	// Atom is the one of Holds that is [Hidden], [Underivable] or [Unsupported].
	Atom  string `json:"atom,omitempty"`
	Rules []Rule `json:"rules"` // in the order of the text
	// Facts are those that the rules read, and those of the instance from which these follow.
	Facts []Fact `json:"facts,omitempty"`
	// Horizon is the horizon of the last call, if the encoding is incremental. It has no later steps.
	Horizon *int `json:"horizon,omitempty"`
	// Breaks are the requirements among Rules, of which the witness breaks at least one. There are
	// none if it may be wrong in another way.
	Breaks []Requirement `json:"-"`
}

// A Kind says what the rules of a reason have against the witness.
type Kind string

// The kinds of reason. The first that applies is given.
const (
	Hidden      Kind = "hidden"      // the encoding does not show the predicate of Atom
	NoAnswer    Kind = "no-answer"   // they allow no answer at all
	Suboptimal  Kind = "suboptimal"  // they allow no such answer at the optimal cost
	Underivable Kind = "underivable" // no rule has an instance with Atom in its head
	Unsupported Kind = "unsupported" // they cannot derive Atom here, and that is all that is wrong
	Required    Kind = "required"    // with all of Holds, they require one of Lacks
	Forbidden   Kind = "forbidden"   // they forbid all of Holds together
)

// A Rule is a statement that takes part in a reason.
type Rule struct {
	cite.Rule
	Role Role `json:"role,omitempty"`
	// Instances are its ground rules that take part. A cost and a #show have none.
	Instances []string `json:"instances,omitempty"`
}

// A Role says what a statement is, if it is not an ordinary rule or fact.
type Role string

// The roles.
const (
	Cost     Role = "cost"     // a weak constraint, by which the answer is not optimal
	Show     Role = "show"     // #show with a term
	Negation Role = "negation" // no atom holds together with its classical negation
)

// A Fact is an atom that is written as one, or follows from those by rules without "not".
type Fact struct {
	cite.Place        // of the statement that gives it
	Atom       string `json:"atom"`
}
