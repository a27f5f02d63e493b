package compare

import "github.com/gringo-lite/gringo-lite/cmd/internal/cite"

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
	Verdict   Verdict       `json:"verdict"`
	Encodings [2]string     `json:"encodings"`
	Instances []*Comparison `json:"instances"`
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
	// Reason is nil if a limit ended the search for it.
	Reason *Reason `json:"reason,omitempty"`
}

// A Reason says that Rules allow no answer with all of Holds and none of Lacks.
type Reason struct {
	Holds []string `json:"holds"`
	Lacks []string `json:"lacks"`
	Rules []Rule   `json:"rules"`
}

// A Rule is a statement that takes part in a reason.
type Rule struct {
	cite.Rule
	Role Role `json:"role,omitempty"`
}

// A Role says what a statement is, if it is not an ordinary rule or fact.
type Role string

// The roles.
const (
	Cost     Role = "cost"     // a weak constraint, by which the answer is not optimal
	Show     Role = "show"     // #show with a term
	Negation Role = "negation" // no atom holds together with its classical negation
)
