package solver

// Options say which answers [Solver.Models] yields. With the zero value these
// are all answer sets or, if the program has costs, ever better ones.
type Options struct {
	Costs CostMode
	// Bound excludes the answers that cost more. Like a cost, it is compared from
	// the highest priority down.
	Bound        []int64
	Strategy     Strategy
	Consequences Consequences
	// Project yields only answers that differ in the atoms of #project, or
	// without these in what is shown.
	Project bool

	tuning tuning
}

// CostMode says what to do about weak constraints.
type CostMode uint8

// The cost modes, with their names in clingo's --opt-mode.
const (
	Optimum     CostMode = iota // opt: ever better answers; the last is optimal
	AllOptimal                  // optN: the same, and then every optimal answer
	EveryCost                   // enum: every answer, with its cost
	IgnoreCosts                 // ignore
)

// Strategy is a way to find the optimum.
type Strategy uint8

// The strategies.
const (
	Automatic      Strategy = iota // the other two in turns of growing length
	CoreGuided                     // raise a lower bound until an answer meets it
	ModelImproving                 // ask for a better answer until there is none
)

// Consequences asks for what holds in some or in all answer sets. Each model is
// then an estimate, and the last one is exact. When optimising, only the optimal
// answer sets count.
type Consequences uint8

// The kinds of consequences.
const (
	AnswerSets Consequences = iota
	Brave                   // what is shown in some answer set
	Cautious                // what is shown in all
)

// tuning lets tests switch each shortcut off, or force it on small programs.
type tuning struct {
	noCounting  bool
	impatient   bool // the walk turns to gini at its first failure, and strategies take short turns
	eagerLoops  bool // cycles are forbidden before any loop formula is tried
	binaryAdder bool // every sum is added up in binary
}
