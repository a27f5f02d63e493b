package ground

import (
	"errors"
	"io"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A closedWriter counts what it is offered.
type closedWriter struct{ offered int }

func (w *closedWriter) Write(data []byte) (int, error) {
	w.offered += len(data)
	return 0, io.ErrClosedPipe
}

func TestFailedWriteEndsALongRule(t *testing.T) {
	p := NewProgram()
	a := p.Intern(p.Symbols.Function(p.Symbols.Functor("a")))
	elements := make([]Element, 10*chunk)
	for i := range elements {
		elements[i].Literals = []Literal{a.Literal(ast.Positive)}
	}
	elements[len(elements)/2].Literals = []Literal{Atom(99).Literal(ast.Positive)} // no atom: printing it would panic
	p.AddRule(Rule{Head: []Literal{p.AddFormula(Formula{Elements: elements}).Literal(ast.Positive)}})
	w := &closedWriter{}
	if err := p.WriteText(w); !errors.Is(err, io.ErrClosedPipe) || w.offered > 2*chunk {
		t.Errorf("the error is %v after %d bytes", err, w.offered)
	}
}
