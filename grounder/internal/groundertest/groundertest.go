// Package groundertest lets a test drive one part of the grounder on a program that
// is given as text.
package groundertest

import (
	"context"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/emit"
	"github.com/gringo-lite/gringo-lite/grounder/internal/fixpoint"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/report"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/parser"
)

// A Bench is a compiled program whose plain facts are in the domain, and the parts
// that would ground it. No relation is complete, and no rule has been run.
type Bench struct {
	Rules    []*compile.Rule
	Program  *ground.Program
	Domain   *domain.Domain
	Reporter *report.Reporter
	Joiner   *join.Joiner
	Finder   *fixpoint.Finder
	Emitter  *emit.Emitter
}

// New compiles text. The errors of that are in the reporter.
func New(t *testing.T, text string, options compile.Options) *Bench {
	t.Helper()
	written, err := parser.ParseString(context.Background(), "f.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	b := &Bench{Program: ground.NewProgram(), Domain: domain.New(), Reporter: report.New(nil)}
	endless := budget.New(context.Background(), b.Program.Symbols, 0)
	eval := term.NewEvaluator(b.Program.Symbols, endless, b.Reporter)
	planner := join.NewPlanner(b.Program, eval, endless, true)
	builder := join.NewBuilder(b.Program, eval, endless, b.Reporter)
	b.Joiner = join.NewJoiner(b.Program, b.Domain, eval, endless, planner, builder)
	b.Finder = fixpoint.New(b.Program, b.Domain, eval, endless, planner, b.Joiner)
	b.Emitter = emit.New(b.Program, b.Domain, eval, endless, b.Reporter, b.Joiner, builder)

	compiler := compile.New(b.Program, b.Domain, eval, endless, b.Reporter, options)
	compiled := compiler.Compile(written)
	for _, facts := range compiled.Facts {
		b.Emitter.Facts(facts, compiler)
	}
	b.Rules = compiled.Rules
	return b
}

// Complete makes all relations complete.
func (b *Bench) Complete() {
	for _, r := range b.Domain.Relations {
		r.Complete = true
	}
}
