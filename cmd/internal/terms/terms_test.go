package terms

import (
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// sample returns -f(7,"s",#sup,g).
func sample(symbols *symbol.Table) symbol.Symbol {
	g := symbols.Function(symbols.Functor("g"))
	return symbols.Function(symbols.Functor("f").Negate(), symbols.Number(7), symbols.String("s"), symbol.Supremum, g)
}

func TestACopyRenamesOnlyFunctions(t *testing.T) {
	from := ground.NewProgram().Symbols
	to := ground.NewProgram().Symbols
	term := sample(from)
	c := NewCopier(from, to)
	c.Rename = func(name string) string { return strings.Repeat(name, 2) }
	if got := to.Text(c.Term(term)); got != `-ff(7,"s",#sup,gg)` {
		t.Errorf("got %s", got)
	}
}

func TestSyntaxHasTheSignAsAnOperator(t *testing.T) {
	symbols := ground.NewProgram().Symbols
	tree := Syntax(symbols, sample(symbols))
	if tree.Kind != ast.Unary || tree.Args[0].Name != "f" {
		t.Fatalf("got %+v", tree)
	}
	for i, want := range []ast.Term{{Kind: ast.Number, Value: 7}, {Kind: ast.String}, {Kind: ast.Supremum}, {Kind: ast.Function}} {
		if got := tree.Args[0].Args[i]; got.Kind != want.Kind || got.Value != want.Value {
			t.Errorf("argument %d is %+v", i, got)
		}
	}
}
