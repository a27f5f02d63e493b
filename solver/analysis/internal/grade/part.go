package grade

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// A Part is one task of a homework. It has a Reference, or else a file of Expected answers
// for each instance.
type Part struct {
	Name   string
	Files  []string // to mark in each submission; without any, all its programs
	Points Points
	Credit Credit

	Reference string
	Expected  []string
	Complete  bool     // the Expected files are known to list all answers
	Instances []string // without any, the encodings are compared as they are

	Budget      int64 // as in [compare.Request]
	IgnoreCosts bool
	// Grid is the predicate by which witnesses are drawn. If it is zero, [Prepare] looks for one.
	Grid ast.Signature

	// [Prepare] finds these:
	Required  []ast.Signature // what an answer shows
	ShowsAll  bool            // the reference has no #show, so Required may hold its helpers
	Inputs    []ast.Signature // what the instances give, or the reference expects of them
	Untested  []ast.Signature // the inputs that the reference reads, and no instance gives
	IsVacuous bool            // on each instance the one right answer is empty
}

// instances returns the path of each, or one empty path if there is none.
func (part *Part) instances() []string {
	if len(part.Instances) == 0 {
		return []string{""}
	}
	return part.Instances
}

// comparison returns the request for two encodings on instance i.
func (part *Part) comparison(i int, reference, submission string) compare.Request {
	request := compare.Request{
		Encodings:   [2]string{reference, submission},
		Budget:      part.Budget,
		Strict:      true,
		IgnoreCosts: part.IgnoreCosts,
		Grid:        part.Grid,
	}
	if len(part.Instances) > 0 {
		request.Instances = part.Instances[i : i+1]
	}
	return request
}

// doubtOf returns why a program is not proved right even by all instances, or "".
func (part *Part) doubtOf(program *ast.Program) Doubt {
	index := predicates.Of(program)
	isIgnored := func(input ast.Signature) bool {
		return index.Find(input) == nil || index.Find(input).Occurrences == nil
	}
	switch {
	case part.IsVacuous:
		return Vacuous
	case slices.ContainsFunc(part.Untested, isIgnored):
		return Untested
	}
	return ""
}
