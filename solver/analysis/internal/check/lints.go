package check

import (
	"context"
	"iter"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A need is what a lint works on. It decides when the lint runs, and if at all.
type need int

const (
	needsRule      need = iota // each rule by itself, so it runs even if others do not parse
	needsTree                  // the whole syntax tree
	needsWarnings              // what the grounder has said, even if it then failed
	needsGrounding             // checker.plain, and perhaps a search under a budget
)

// A role says what becomes of a finding in a statement that has a warning already.
type role int

const (
	cause   role = iota // it stays
	symptom             // it goes, since the earlier one is likely to explain it
)

// A lint looks for one kind of mistake, and calls [checker.report] for each.
type lint struct {
	id    string // for tools, and for turning it off; "" if each finding brings its own
	needs need
	role  role
	run   func(*checker)
}

// lints has the likelier causes first. A new lint is a row here, and one in docs/reference/lints.md.
func lints() []lint {
	return []lint{
		{"no-rules", needsTree, cause, noRules},
		{"unused-part", needsTree, cause, unusedPart},
		{"stuck-loop", needsTree, cause, stuckLoop},
		{"misspelt", needsTree, cause, misspelt},
		{"arity", needsTree, cause, wrongArity},
		{"no-facts", needsTree, cause, noFacts},
		{noValueID, needsTree, cause, noValue},
		{"missing-dot", needsRule, cause, eachRule(missingDot)},
		{"never-true", needsRule, cause, eachRule(neverTrue)},
		{"", needsWarnings, cause, grounderWarnings},
		{"never-applies", needsGrounding, symptom, eachJoin(neverApplies)},
		{"no-instance", needsGrounding, symptom, eachJoin(noInstance)},
		{misspeltNameID, needsGrounding, cause, eachJoin(misspeltName)},
		{"missing-inequality", needsRule, symptom, eachRule(missingInequality)},
		{"singleton", needsRule, symptom, eachRule(singleton)},
		{"one-of-one", needsRule, symptom, eachRule(oneOfOne)},
		{"no-base-case", needsTree, symptom, noBaseCase},
		{"outside-choice", needsGrounding, symptom, outsideChoice},
		{"equal-tuples", needsGrounding, cause, equalTuples},
		{"not-under-condition", needsRule, symptom, eachRule(notUnderCondition)},
	}
}

// IDs returns the kinds of finding, besides the warnings of a plain run.
func IDs() []string {
	var ids []string
	for _, l := range lints() {
		if l.id != "" {
			ids = append(ids, l.id)
		}
	}
	return ids
}

// A checker is what the lints of one run share.
type checker struct {
	ctx       context.Context
	workspace *workspace.Workspace

	tree     *ast.Program
	partial  bool // the tree lacks statements that did not parse
	index    *predicates.Index
	hasValue map[string]bool     // the names that #const or the user defines
	dangling []danglingPredicate // nil until a lint asks for them
	speller  speller

	vocabulary *vocabulary         // nil until a lint asks for it
	compared   map[[2]*column]bool // the pairs that misspelt-name has seen

	warnings []source.Diagnostic // of the grounder
	plain    *grounding          // nil if it cannot be had
	stopped  *cite.Rule          // was being grounded when the context ended

	running string               // the id of the lint that runs
	found   map[string][]finding // by the id of the lint
}

func newChecker(ctx context.Context, w *workspace.Workspace, index *predicates.Index) *checker {
	tree, mistakes := w.Tree(ctx)
	return &checker{
		ctx:       ctx,
		workspace: w,
		tree:      tree,
		partial:   mistakes != nil,
		index:     index,
		hasValue:  definedConstants(tree, w.Settings().Constants),
		compared:  map[[2]*column]bool{},
		found:     map[string][]finding{},
	}
}

// lint runs the lints that have a need.
func (c *checker) lint(needs need) {
	for _, l := range lints() {
		if l.needs != needs {
			continue
		}
		c.running = l.id
		l.run(c)
		if needs == needsGrounding && c.ctx.Err() != nil { // it may have judged from half the facts
			delete(c.found, l.id)
		}
	}
}

// rules yields the rules that are grounded, without plain facts, until the context ends.
func (c *checker) rules() iter.Seq[*ast.Rule] {
	return func(yield func(*ast.Rule) bool) {
		for _, rule := range c.index.Rules {
			if c.ctx.Err() != nil || !yield(rule) {
				return
			}
		}
	}
}

// eachRule makes a lint of a function that looks at one rule.
func eachRule(look func(*checker, *ast.Rule)) func(*checker) {
	return func(c *checker) {
		for rule := range c.rules() {
			look(c, rule)
		}
	}
}
