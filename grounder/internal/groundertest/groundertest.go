// Package groundertest lets a test drive one part of the grounder on a program that
// is given as text.
package groundertest

import (
	"context"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/emit"
	"github.com/gringo-lite/gringo-lite/grounder/internal/fixpoint"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/screen"
	"github.com/gringo-lite/gringo-lite/grounder/internal/shared"
	"github.com/gringo-lite/gringo-lite/parser"
)

// A Bench is a compiled program whose plain facts are in the domain, and the parts
// that would ground it. No relation is complete, and no rule has been run.
type Bench struct {
	shared.State
	Rules   []*compile.Rule
	Joiner  *join.Joiner
	Finder  *fixpoint.Finder
	Emitter *emit.Emitter
}

// New compiles text. The errors of that are in the reporter.
func New(t *testing.T, text string, options compile.Options) *Bench {
	t.Helper()
	written, err := parser.ParseString(context.Background(), "f.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	b := &Bench{State: shared.New(context.Background(), 0, nil)}
	b.Joiner = join.NewJoiner(b.State, true)
	b.Finder = fixpoint.New(b.Joiner, &screen.Screens{})
	b.Emitter = emit.New(b.Joiner, &screen.Screens{})
	compiler := compile.New(b.State, options)
	compiled := compiler.Compile(written)
	for _, fact := range compiled.PooledFacts {
		b.Emitter.PooledFact(fact)
	}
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
