package protocol

import (
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// A SolveRequest asks for answers. To get more, send it again with a higher Count: the
// engine goes on where it has stopped.
type SolveRequest struct {
	Program Program      `json:"program"`
	Options SolveOptions `json:"options"`
	Count   int          `json:"count"` // how many answers are wanted in all, at least 1
}

// SolveOptions are the modes of the command line. Without any, they ask for answer sets
// or, if there are costs, for an optimal one.
type SolveOptions struct {
	Costs CostMode `json:"costs,omitempty"`
	// Bound excludes the answers that cost more, compared from the highest priority down.
	Bound        []int64            `json:"bound,omitempty"`
	Consequences Consequences       `json:"consequences,omitempty"`
	Project      session.Projection `json:"project,omitempty"`
	// Grid is the predicate to draw, one of Solved.Grids. The default is the first of these.
	Grid string `json:"grid,omitempty"`
}

// CostMode is that of --opt-mode.
type CostMode string

// The cost modes.
const (
	Optimum     CostMode = "opt"    // one optimal answer
	AllOptimal  CostMode = "optN"   // all optimal answers
	EveryCost   CostMode = "enum"   // all answers, each with its cost
	IgnoreCosts CostMode = "ignore" // all answers
)

// Consequences are those of --enum-mode. The one answer is then what is shown in some
// answer set, or in all.
type Consequences string

// The kinds of consequences.
const (
	Brave    Consequences = "brave"
	Cautious Consequences = "cautious"
)

// Solved is all answers from the first on.
type Solved struct {
	Report
	// Status is, with <incmode>, the verdict of the last call.
	Status  solver.Verdict `json:"status"`
	Answers []Answer       `json:"answers"`
	// Tuples take apart the atoms with arguments. Each stands here once, since many answers have few atoms between them.
	Tuples []Tuple `json:"tuples"`
	// Exhausted says that no other answer is left.
	Exhausted bool `json:"exhausted"`
	// More says that a higher count would search on. A limit can make both false.
	More bool `json:"more"`
	// Grids are the shown predicates whose atoms form a grid, such as "sudoku/3".
	Grids []string `json:"grids"`
	// Priorities are those of the program's costs, the highest first, whether or not the options heed them.
	Priorities []analysis.Priority `json:"priorities"`
	// Projects says that #project names atoms. Consequences are then sought among these and the facts.
	Projects bool `json:"projects"`
}

// An Answer is what is shown of an answer set, or the consequences.
type Answer struct {
	Atoms   []string `json:"atoms"`
	Omitted int      `json:"omitted,omitempty"` // how many atoms of a huge answer are left out
	Cost    []int64  `json:"cost,omitempty"`    // the highest priority first
	Optimal bool     `json:"optimal,omitempty"`
	// Provisional marks the cheapest answer so far, or an estimate of the consequences.
	// The next one takes its place.
	Provisional bool  `json:"provisional,omitempty"`
	Horizon     *int  `json:"horizon,omitempty"` // the last step, if the program includes <incmode>
	Grid        *Grid `json:"grid,omitempty"`
}

// A Tuple is an atom with its parts.
type Tuple struct {
	Atom      string   `json:"atom"`
	Predicate string   `json:"predicate"` // such as "edge/2"
	Arguments []string `json:"arguments"`
}

// A Frame is a grid without its contents.
type Frame struct {
	// Predicate has a row, a column and a value, as "sudoku/3", or marks cells, as "queen/2".
	Predicate string          `json:"predicate"`
	Rows      []string        `json:"rows"`            // their labels
	Columns   []string        `json:"columns"`         // their labels
	Boxes     *analysis.Boxes `json:"boxes,omitempty"` // if the program has any
}

// A Grid is atoms as a table.
type Grid struct {
	Frame
	Cells []Cell `json:"cells"` // those that are not empty, row by row
	// IsBoard says that the atoms are likelier meant as a grid than as records.
	IsBoard bool `json:"isBoard,omitempty"`
}

// A Position is a cell, by the labels of its row and its column.
type Position struct {
	Row    string `json:"row"`
	Column string `json:"column"`
}

// A Cell is a position with its atoms.
type Cell struct {
	Position
	Values []string `json:"values"` // one for each atom, but none if the predicate only marks cells
	Atoms  []string `json:"atoms"`
}
