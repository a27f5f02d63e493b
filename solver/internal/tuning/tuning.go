// Package tuning names the techniques that only make the solver faster. Each can
// be switched off, so that a test can show that it changes no answer, and a
// benchmark what it gains.
package tuning

import "slices"

// A Technique has the name under which docs/internals/performance.md lists its gain.
type Technique string

// The techniques, in the order in which they meet a program.
const (
	Copies         Technique = "copies"
	SharedBodies   Technique = "shared-bodies"
	SharedSums     Technique = "shared-sums"
	OrderedCosts   Technique = "ordered-costs"
	Splitting      Technique = "splitting"
	Factoring      Technique = "factoring"
	Supports       Technique = "supports"
	Counting       Technique = "counting"
	Probing        Technique = "probing"
	Flows          Technique = "flows"
	IntegerSums    Technique = "integer-sums"
	SubsetSums     Technique = "subset-sums"
	Backtracking   Technique = "backtracking"
	Domains        Technique = "domains"
	Restarts       Technique = "restarts"
	Targets        Technique = "targets"
	Lookahead      Technique = "lookahead"
	SourcePointers Technique = "source-pointers"
	FoundedFirst   Technique = "founded-first"
	NestedSums     Technique = "nested-sums"
	Preprocessing  Technique = "preprocessing"
	Slices         Technique = "slices"
	PartialChecks  Technique = "partial-checks"
	Orders         Technique = "orders"
	Blocking       Technique = "blocking"
	Twins          Technique = "twins"
	TradeOffs      Technique = "trade-offs"
)

// Techniques lists them all.
var Techniques = []Technique{
	Copies, SharedBodies, SharedSums, OrderedCosts, Splitting, Factoring, Supports, Counting, Probing, Flows, IntegerSums, SubsetSums,
	Backtracking, Domains, Restarts, Targets, Lookahead, SourcePointers, FoundedFirst, NestedSums, Preprocessing, Slices,
	PartialChecks, Orders, Blocking, Twins, TradeOffs,
}

// A Tuning says how to solve. The zero value is for real use.
type Tuning struct {
	Off []Technique
	// Eager does at once what is otherwise done after a long search, so that small
	// test programs reach the code for hard ones.
	Eager bool
	// Adders has every sum added up in binary, as only huge ones otherwise are.
	Adders bool
}

// Uses reports whether technique is on.
func (t Tuning) Uses(technique Technique) bool {
	return !slices.Contains(t.Off, technique)
}

// Patience returns steps, or next to none if t is eager.
func (t Tuning) Patience(steps int) int64 {
	if t.Eager {
		return 1
	}
	return int64(steps)
}
