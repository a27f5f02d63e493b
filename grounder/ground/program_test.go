package ground

import (
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

func TestShownAtoms(t *testing.T) {
	p := NewProgram()
	f, one := p.Symbols.Functor("p"), p.Symbols.Number(1)
	atoms := []Atom{
		p.Intern(p.Symbols.Function(f)),
		p.Intern(p.Symbols.Function(f, one)),
		p.Intern(p.Symbols.Function(f.Negate(), one)),
		p.AddFormula(Formula{}),
		0,
	}
	for _, c := range []struct {
		all   bool
		shown []ast.Signature
		want  []bool
	}{
		{true, nil, []bool{true, true, true, false, false}},
		{false, nil, []bool{false, false, false, false, false}},
		{false, []ast.Signature{{Name: "p", Arity: 1}}, []bool{false, true, false, false, false}},
		{false, []ast.Signature{{Name: "p"}, {Name: "p", Arity: 1, Negated: true}}, []bool{true, false, true, false, false}},
	} {
		p.ShowAll = c.all
		p.Shown = c.shown
		filter := p.ShownFilter()
		for i, a := range atoms {
			if p.IsShown(a) != c.want[i] || filter(a) != c.want[i] {
				t.Errorf("with %v, atom %d is shown: %v and %v, want %v", c.shown, a, p.IsShown(a), filter(a), c.want[i])
			}
		}
	}
}
