package ground

import (
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An Atom is a number from 1 to [Program.Atoms]. It is either one of the user's
// atoms, or an auxiliary that stands for a [Formula].
type Atom int32

// A Literal is an atom with a sign.
type Literal uint32

// The lowest bits of a literal hold its sign.
const signBits = 2

// Literal returns a with the given sign.
func (a Atom) Literal(sign ast.Sign) Literal { return Literal(a)<<signBits | Literal(sign) }

// Atom returns the atom of l.
func (l Literal) Atom() Atom { return Atom(l >> signBits) }

// Sign returns the sign of l.
func (l Literal) Sign() ast.Sign { return ast.Sign(l & (1<<signBits - 1)) }

// Not returns l under one more default negation.
func (l Literal) Not() Literal { return l.Atom().Literal(l.Sign().Negate()) }

type atomInfo struct {
	symbol symbol.Symbol
	detail int32 // the origin of a fact, or minus the number of a formula, from 1
}

// Atoms returns the number of atoms.
func (p *Program) Atoms() int { return len(p.atoms) - 1 }

// Intern returns the atom that the function s names, and adds it if it is new.
func (p *Program) Intern(s symbol.Symbol) Atom {
	for s.Index() >= len(p.atomOf) {
		p.atomOf = rows.Push(p.atomOf, 0)
	}
	if p.atomOf[s.Index()] == 0 {
		p.atomOf[s.Index()] = Atom(len(p.atoms))
		p.atoms = rows.Push(p.atoms, atomInfo{symbol: s})
	}
	return p.atomOf[s.Index()]
}

// Lookup returns the atom that the function s names, or 0 if there is none.
func (p *Program) Lookup(s symbol.Symbol) Atom {
	if s.Index() < len(p.atomOf) {
		return p.atomOf[s.Index()]
	}
	return 0
}

// Symbol returns the name of a, or [symbol.None] for an auxiliary.
func (p *Program) Symbol(a Atom) symbol.Symbol { return p.atoms[a].symbol }

// Signature returns the predicate of a, which must not be an auxiliary.
func (p *Program) Signature(a Atom) ast.Signature {
	functor, args := p.Symbols.Split(p.Symbol(a))
	return ast.Signature{Name: p.Symbols.Name(p.Symbol(a)), Arity: len(args), Negated: functor.Negated()}
}

// AddFact makes a a fact. The first origin given for it is kept.
func (p *Program) AddFact(a Atom, origin Origin) {
	if p.atoms[a].detail == 0 {
		p.atoms[a].detail = int32(origin)
	}
}

// IsFact reports whether a is a fact. Facts are not among the rules.
func (p *Program) IsFact(a Atom) bool { return p.atoms[a].detail > 0 }

// FactOrigin returns the statement that made a a fact.
func (p *Program) FactOrigin(a Atom) Origin { return Origin(max(0, p.atoms[a].detail)) }

// AddFormula returns a new auxiliary atom that stands for f.
func (p *Program) AddFormula(f Formula) Atom {
	p.formulas = append(p.formulas, &f)
	p.atoms = rows.Push(p.atoms, atomInfo{detail: -int32(len(p.formulas))})
	return Atom(p.Atoms())
}

// Formula returns what a stands for, or nil if a is one of the user's atoms.
func (p *Program) Formula(a Atom) *Formula {
	if detail := p.atoms[a].detail; detail < 0 {
		return p.formulas[-detail-1]
	}
	return nil
}
