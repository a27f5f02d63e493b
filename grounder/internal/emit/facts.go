package emit

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Facts adds a run of plain facts. compiler gives the values of constants.
func (e *Emitter) Facts(facts compile.Facts, compiler *compile.Compiler) {
	run := facts.Source
	e.Budget.Enter(run, facts.Account)
	reader := newFactReader(run, e.Symbols, compiler)
	var relation *domain.Relation // of the fact before, which is mostly the same
	for i := range run.Rows {
		e.Budget.Spend(1)
		s := reader.read(run.Row(i))
		if signature := run.Signature(i); relation == nil || relation.Signature != signature {
			relation = e.Domain.Relation(signature)
			relation.Defined = true
		}
		if s != symbol.None {
			e.addFact(relation, e.Program.Intern(s), facts.First+ground.Origin(i))
		}
	}
}

// PooledFact adds the atoms of fact.
func (e *Emitter) PooledFact(fact compile.PooledFact) {
	e.Budget.Enter(fact.Source, fact.Account)
	for _, s := range fact.Atoms {
		e.Budget.Spend(1)
		atom := e.Program.Intern(s)
		e.addFact(e.relationOf(atom), atom, fact.Origin)
	}
}

// A factReader builds the facts of one run from their cells.
type factReader struct {
	symbols  *symbol.Table
	compiler *compile.Compiler
	names    []string
	functors []symbol.Functor // by name
	stack    []symbol.Symbol
}

func newFactReader(run *ast.Facts, symbols *symbol.Table, compiler *compile.Compiler) *factReader {
	functors := make([]symbol.Functor, len(run.Names))
	for i, name := range run.Names {
		functors[i] = symbols.Functor(name)
	}
	return &factReader{symbols: symbols, compiler: compiler, names: run.Names, functors: functors}
}

// read returns the atom that cells spell, or None if a constant in it has no value.
// A cell comes after its arguments, so it replaces them on a stack.
func (r *factReader) read(cells []ast.Cell) symbol.Symbol {
	r.stack = r.stack[:0]
	for i, cell := range cells {
		firstArg := len(r.stack) - int(cell.Arity)
		isPredicate := i == len(cells)-1
		var s symbol.Symbol
		switch {
		case cell.Kind == ast.Number:
			s = r.symbols.Number(cell.Value)
		case cell.Kind == ast.String:
			s = r.symbols.String(r.names[cell.Value])
		case cell.Arity == 0 && !isPredicate && r.compiler.Constant(r.names[cell.Value]) != nil:
			s = r.compiler.Value(r.compiler.Constant(r.names[cell.Value]))
		case cell.Negated:
			s = r.symbols.Function(r.functors[cell.Value].Negate(), r.stack[firstArg:]...)
		default:
			s = r.symbols.Function(r.functors[cell.Value], r.stack[firstArg:]...)
		}
		if s == symbol.None {
			return symbol.None
		}
		r.stack = r.stack[:firstArg]
		r.stack = append(r.stack, s)
	}
	return r.stack[0]
}
