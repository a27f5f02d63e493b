// Package grounder turns a program with variables into a ground one with the
// same answer sets.
//
// [Ground] works from the bottom up. It starts from the facts, and instantiates a rule
// only with atoms that some rule before it can derive. What follows from facts alone
// becomes a fact. So
//
//	n(1..2).   { p(1) }.   q(X) :- n(X), not p(X).
//
// becomes
//
//	n(1). n(2). q(2).   { p(1) }.   q(1) :- not p(1).
//
// # The algorithm
//
// Trying every term for every variable would never end. But an instance matters only
// if each atom of its positive body can be true, and an atom can be true only if it is
// in the head of such an instance. So the grounder works from the bottom up:
//
//  1. Compile each rule, and check that it is safe (package compile).
//  2. Put the facts into the domain: the atoms that may be true (package domain).
//  3. Split the rules into components, so that each comes after those it depends on.
//  4. For each component, join the body of each rule with the domain (package join).
//     Write each instance into the ground program, and add its head to the domain
//     (package emit). An atom that follows from facts alone becomes a fact, and
//     vanishes from later bodies.
//
// The rules of a recursive component read what they derive. They are first run to a
// fixpoint that only finds atoms (package fixpoint), and are emitted afterwards. So a
// rule is always emitted over complete relations, and "not a" can be dropped whenever
// a is not in the domain.
//
// The program
//
//	edge(1,2). edge(2,3). edge(4,1).
//	{ start(1) }.
//	reach(X) :- start(X).
//	reach(Y) :- reach(X), edge(X,Y).
//	lost(X) :- edge(X,_), not reach(X).
//
// has its rules in this order. The choice makes start(1) possible, and the next rule
// reach(1). The third rule is recursive. Its fixpoint finds reach(2) and reach(3), and
// it gives "reach(2) :- reach(1)." and "reach(3) :- reach(2)." The last gives a rule each
// for lost(1) and lost(2). Nothing derives reach(4), so lost(4) is a fact.
//
// An incremental program takes these stages once for each of its steps: see steps.go.
//
// All work is counted by package budget, and errors travel by package report.
package grounder

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// Setting says what the ground program is for.
type Setting uint8

// The settings.
const (
	// Fast is for solving. Facts are removed from bodies, a pairwise "at most one"
	// constraint gives one #count for each group in place of all its pairs,
	// instances that differ only at a _ are merged, and a choice whose bound facts
	// use up loses its other atoms.
	Fast Setting = iota
	// Plain is like Fast, but each ground rule is an instance of a written one.
	Plain
	// Teaching is like Plain, but keeps every literal, and the instances whose
	// negative literals are false. Facts are rules with an empty body.
	Teaching
)

// DefaultLimit is the budget of a grounding unless [Options] gives another.
const DefaultLimit = 20_000_000

// Options steer a grounding. The zero value suits solving.
type Options struct {
	Setting Setting
	// Constants override #const. Their values have no variables, intervals or pools.
	Constants map[string]*ast.Term
	// Atoms are ground atoms that Teaching takes as possible, derivable or not.
	Atoms []*ast.Term
	// Screens lets Fast leave out all that rests on an atom which a constraint forbids by
	// itself. The answers stay the same, but the program no longer shows what else could hold.
	Screens bool
	// Directives fills in the Externals and Heuristics of the ground program, for one that is
	// to be written out. Otherwise #heuristic is not grounded. It is not for Teaching.
	Directives bool
	// Horizon is the last step of a program that includes <incmode>. It is the one whose
	// query holds. Step 0 is base and check(0), and a later step t is step(t) and check(t).
	Horizon int
	// Limit bounds the stored atoms and rules, and the join steps in proportion.
	// 0 means [DefaultLimit], and a negative value none.
	Limit int64
	// Warn, if set, is called with each warning.
	Warn func(source.Diagnostic)
	// Stopped, if set, is called once if the context ends the grounding, with the
	// statement that was being grounded. Between statements that is no place.
	Stopped func(at source.Span)
	// Profile, if set, is called once when the grounding is complete, or when the limit
	// or the context has ended it. It is given the work of each statement that can have
	// instances, in the order of the text, after the work that belongs to none.
	Profile func(iter.Seq[Work])

	without shortcuts
	window  *Window // if set, it is filled in
}

// shortcuts names techniques that change no answer set. Tests and benchmarks turn them off.
type shortcuts struct {
	cuts     bool // of joins by linear equations
	groups   bool // in place of the pairs of a constraint
	trimming bool // of filled choices
}

// Work is what a grounding has spent on one statement.
type Work struct {
	// Statement is a rule, a run of facts or a #minimize, or nil for the work that
	// belongs to no one statement.
	Statement ast.Statement
	// Time is by the clock. Statements that take only microseconds share theirs by steps.
	Time time.Duration
	// Instances counts the facts, rules, costs and shown terms that it has added to the
	// ground program. Until a recursive rule adds any, each atom that it has found counts.
	Instances int64
	// Steps counts the join steps, which [Options.Limit] bounds. Each tries one atom or evaluates one
	// argument. Unlike the time, they are the same in every run.
	Steps int64
	// Unfinished says that the grounding was stopped in this statement.
	Unfinished bool
}

// Ground grounds the base section of program, and the steps up to [Options.Horizon] if it
// is incremental. Its error is the context's, or [source.Diagnostics] with these ids:
//
//	unsafe        a variable gets no value
//	overflow      an integer does not fit in 32 bits
//	constant      a constant is defined twice, or in terms of itself
//	limit         pools or constants multiply beyond a fixed limit
//	ground-limit  the budget of [Options.Limit] has run out
//	redefinition  two steps define the same atom
func Ground(ctx context.Context, program *ast.Program, options Options) (*ground.Program, error) {
	constants, mistakes := rewrite.Resolve(program, options.Constants)
	if len(mistakes) > 0 {
		return nil, mistakes
	}
	options.Horizon = max(0, options.Horizon)
	options.Limit = cmp.Or(options.Limit, DefaultLimit)
	if program.Incmode() != nil {
		options.without.cuts = true // they rely on complete relations to stay as they are
	}
	d := newDriver(ctx, constants, options)
	err := report.Catch(func() { d.ground(program) })
	if options.Profile != nil && !isMistake(err) {
		accounts := d.Budget.Close()
		options.Profile(func(yield func(Work) bool) {
			accounts(func(w budget.Work) bool { return yield(Work(w)) })
		})
	}
	if err != nil {
		return nil, d.blame(ctx, err)
	}
	return d.Program, nil
}
