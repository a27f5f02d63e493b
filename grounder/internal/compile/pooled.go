package compile

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A PooledFact is a statement such as "edge(1,2;2,3)." Instances hold thousands of
// these, so they are evaluated at once, and not compiled to a rule for each pick.
type PooledFact struct {
	Source  *ast.Rule
	Origin  ground.Origin
	Account budget.Account
	Atoms   []symbol.Symbol
}

// isPooledFact reports whether r is a pool of atoms that have no pool, interval or variable in them.
func isPooledFact(r *ast.Rule) bool {
	if r.Kind != ast.Plain || len(r.Head) != 1 || len(r.Body) > 0 {
		return false
	}
	l, isLiteral := r.Head[0].(*ast.Literal)
	if !isLiteral || l.Sign != ast.Positive || l.Atom == nil || l.Atom.Kind != ast.Pool {
		return false
	}
	for t := range l.Atom.Subterms() {
		if t != l.Atom && t.Kind != ast.Number && t.Kind != ast.String && t.Kind != ast.Function {
			return false
		}
	}
	return true
}

func (c *Compiler) pooledFact(written *ast.Rule, constants rewrite.Constants) PooledFact {
	fact := PooledFact{Source: written, Origin: c.Program.AddSource(written), Account: c.account}
	for _, atom := range written.Head[0].(*ast.Literal).Atom.Args {
		c.Domain.Relation(ast.Signature{Name: atom.Name, Arity: len(atom.Args)}).Defined = true
		if s := c.function(atom, constants); s != symbol.None {
			fact.Atoms = append(fact.Atoms, s)
		}
	}
	return fact
}

// function returns the value of t, or None if a constant in it has none.
func (c *Compiler) function(t *ast.Term, constants rewrite.Constants) symbol.Symbol {
	c.Budget.Spend(1)
	args := make([]symbol.Symbol, len(t.Args))
	for i, arg := range t.Args {
		switch {
		case arg.Kind == ast.Number:
			args[i] = c.Symbols.Number(arg.Value)
		case arg.Kind == ast.String:
			args[i] = c.Symbols.String(arg.Name)
		case rewrite.IsConstant(arg) && constants[arg.Name] != nil:
			args[i] = c.Value(constants[arg.Name])
		default:
			args[i] = c.function(arg, constants)
		}
		if args[i] == symbol.None {
			return symbol.None
		}
	}
	return c.Symbols.Function(c.Symbols.Functor(t.Name), args...)
}
