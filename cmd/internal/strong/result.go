package strong

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
)

// A Result is the verdict over the constants of all instances, and the grounds for it.
type Result struct {
	Verdict   compare.Verdict `json:"verdict"`
	Strong    bool            `json:"strong"` // always; it tells this from a [compare.Result]
	Encodings [2]string       `json:"encodings"`
	Instances []*Comparison   `json:"instances"`
	Uncovered []Uncovered     `json:"uncovered,omitempty"`
}

// A Comparison is what was found over the constants of the programs and one instance.
type Comparison struct {
	Instance string          `json:"instance,omitempty"`
	Tables   []string        `json:"tables,omitempty"` // they lend constants too
	Verdict  compare.Verdict `json:"verdict"`
	Obstacle Obstacle        `json:"obstacle,omitempty"` // why it is undecided
	Universe *Universe       `json:"universe,omitempty"` // nil if no rule has a variable
	Atoms    int             `json:"atoms"`              // how many could be true
	Witness  *Witness        `json:"witness,omitempty"`
	// Tried are the added rules that are [Unconfirmed].
	Tried []string `json:"tried,omitempty"`
}

// An Obstacle is what has kept a comparison from a verdict.
type Obstacle string

// The obstacles.
const (
	Budget      Obstacle = "budget"      // the steps of a search are spent
	Arithmetic  Obstacle = "arithmetic"  // the instances differ only on atoms like [Universe.Beyond]
	Statements  Obstacle = "statements"  // the rules are equivalent, but [Uncovered] statements matter
	Unconfirmed Obstacle = "unconfirmed" // the rules differ, but solving the whole programs did not show it
)

// A Universe is the values that variables have taken.
type Universe struct {
	Constants []string `json:"constants"`
	// MadeUp are those of the Constants that nothing names, but that the rules need.
	MadeUp []string `json:"madeUp,omitempty"`
	// Fresh says that all of them are made up.
	Fresh bool `json:"fresh,omitempty"`
	// Computed are the other arguments of atoms, which arithmetic or function terms have made.
	Computed []string `json:"computed,omitempty"`
	// Idle are the rules with variables that have no instance, and so count for nothing.
	Idle []cite.Rule `json:"idle,omitempty"`
	// Beyond is set if the rules went on making new atoms from the constants. It is one
	// that has not been put into the rules in its turn.
	Beyond *Frontier `json:"beyond,omitempty"`
}

// Named returns the constants that are not made up.
func (u *Universe) Named() []string {
	return slices.DeleteFunc(slices.Clone(u.Constants), func(c string) bool { return slices.Contains(u.MadeUp, c) })
}

// A Frontier is an atom at which an instantiation has stopped, and the rule that makes it.
type Frontier struct {
	Atom string    `json:"atom"`
	Rule cite.Rule `json:"rule"`
}

// A Witness shows in two ways that the programs are not strongly equivalent.
type Witness struct {
	// With Rules added to both, Answer is an answer set of AnswerOf and not of NotAnswerOf.
	Rules       []string `json:"rules"`
	Answer      []string `json:"answer"`
	AnswerOf    string   `json:"answerOf"`
	NotAnswerOf string   `json:"notAnswerOf"`
	// MayBeLong says that the budget has ended the search for fewer rules.
	MayBeLong bool `json:"mayBeLong,omitempty"`

	// Here and There are a here-and-there model of ModelOf and of Rules, and There is
	// Answer. If Here is There, ModelOf is AnswerOf, and otherwise NotAnswerOf.
	Here       []string `json:"here"`
	There      []string `json:"there"`
	ModelOf    string   `json:"modelOf"`
	NotModelOf string   `json:"notModelOf"`
	// Violated is a rule of NotModelOf. The pair does not satisfy its ground Instance.
	Violated Violation `json:"violated"`
}

// OnlyThere returns the atoms that are not here.
func (w *Witness) OnlyThere() (atoms []string) {
	here := w.Here // in the same order
	for _, atom := range w.There {
		if len(here) > 0 && here[0] == atom {
			here = here[1:]
		} else {
			atoms = append(atoms, atom)
		}
	}
	return atoms
}

// A Violation is a rule as it was written, and one of its instances.
type Violation struct {
	cite.Rule
	Instance string `json:"instance"`
	// Constructs are those in the instance.
	Constructs []textbook.Construct `json:"constructs,omitempty"`
}

// Uncovered are the statements of one kind, of which here-and-there models say nothing.
type Uncovered struct {
	Kind       Kind        `json:"kind"`
	Statements []cite.Rule `json:"statements"` // of both programs
	// Alike says that both programs have the same such statements, and the same #const.
	Alike bool `json:"alike"`
}

// A Kind is a kind of statement that is no rule.
type Kind string

// The kinds.
const (
	Costs    Kind = "costs"
	External Kind = "external" // one that is true or free; a false one changes no answer
	Show     Kind = "show"     // and #project
	Part     Kind = "part"     // a #program other than base
)
