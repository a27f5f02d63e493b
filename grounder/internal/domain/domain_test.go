package domain

import (
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

func TestAStatusOnlyRises(t *testing.T) {
	d := New()
	p := d.Relation(ast.Signature{Name: "p"})
	d.Derive(p, 9, Possible)
	d.Derive(p, 2, Fact)
	d.Derive(p, 2, Possible)
	d.Derive(p, 2, Fact)
	got := []Status{d.Status(0), d.Status(2), d.Status(3), d.Status(9), d.Status(99)}
	if want := []Status{Impossible, Fact, Impossible, Possible, Impossible}; !slices.Equal(got, want) {
		t.Errorf("the statuses are %v, want %v", got, want)
	}
	p.Complete = true
	if p.IsCertain() {
		t.Error("a relation with an open atom is certain")
	}
	d.Derive(p, 9, Fact)
	if !p.IsCertain() || !slices.Equal(p.Atoms, []ground.Atom{9, 2}) {
		t.Errorf("the atoms are %v, and certain: %v", p.Atoms, p.IsCertain())
	}
}

func TestEachPredicateHasOneRelation(t *testing.T) {
	d := New()
	signatures := []ast.Signature{{Name: "p"}, {Name: "p", Arity: 1}, {Name: "p", Negated: true}}
	for range 2 {
		for i, signature := range signatures {
			if r := d.Relation(signature); r.Number != i || d.Relations[i] != r {
				t.Errorf("%s has the number %d", signature, r.Number)
			}
		}
	}
}
