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
// To read the algorithm, start with package internal/instantiate.
package grounder

import (
	"cmp"
	"context"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/instantiate"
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
	// Limit bounds the stored atoms and rules, and the join steps in proportion.
	// 0 means [DefaultLimit], and a negative value none.
	Limit int64
	// Warn, if set, is called with each warning.
	Warn func(source.Diagnostic)
	// Stopped, if set, is called once if the context ends the grounding, with the
	// statement that was being grounded. Between statements that is no place.
	Stopped func(at source.Span)
}

// Ground grounds the base section of program. Its error is the context's, or
// [source.Diagnostics] with these ids:
//
//	unsafe        a variable gets no value
//	overflow      an integer does not fit in 32 bits
//	constant      a constant is defined twice, or in terms of itself
//	limit         pools or constants multiply beyond a fixed limit
//	ground-limit  the budget of [Options.Limit] has run out
func Ground(ctx context.Context, program *ast.Program, options Options) (*ground.Program, error) {
	return instantiate.Run(ctx, program, instantiate.Options{
		Constants: options.Constants,
		Fast:      options.Setting == Fast,
		Teaching:  options.Setting == Teaching,
		Atoms:     options.Atoms,
		Limit:     cmp.Or(options.Limit, DefaultLimit),
		Warn:      options.Warn,
		Stopped:   options.Stopped,
	})
}
