// Package logic holds propositional problems made of clauses and weighted sums,
// and draws the conclusions that need no search: by unit propagation, and by
// counting.
package logic

import (
	"cmp"
	"iter"
	"slices"
)

// A Var is a propositional variable. Variable 0 is always true.
type Var int32

// A Lit is a variable or its negation, numbered as gini numbers them.
type Lit uint32

// The constant literals.
const (
	True  Lit = 0
	False Lit = 1
)

// Lit returns the positive literal of v.
func (v Var) Lit() Lit { return Lit(v) << 1 }

// Var returns the variable of l.
func (l Lit) Var() Var { return Var(l >> 1) }

// Not returns the negation of l.
func (l Lit) Not() Lit { return l ^ 1 }

// A Model gives the truth of each literal. While it is partial, a variable that
// is still open has neither of its literals true.
type Model []bool

// IsOpen reports whether l has no value.
func (m Model) IsOpen(l Lit) bool { return !m[l] && !m[l.Not()] }

// Weigh returns the sum of the weights of the true terms.
func (m Model) Weigh(terms []Term) (sum int64) {
	for _, t := range terms {
		if m[t.Lit] {
			sum += t.Weight
		}
	}
	return sum
}

// A Term is a literal with a weight.
type Term struct {
	Lit    Lit
	Weight int64
}

// A Sum says that Holds is true exactly if the weights of the true Terms, which
// are positive, reach Bound.
type Sum struct {
	Holds Lit
	Terms []Term
	Bound int64
}

// Total returns the sum of all weights.
func Total(terms []Term) (total int64) {
	for _, t := range terms {
		total += t.Weight
	}
	return total
}

// Negate returns the same statement, made about the negations of the terms.
func (s Sum) Negate() Sum { return Sum{s.Holds, slices.Clone(s.Terms), s.Bound}.negateInPlace() }

func (s Sum) negateInPlace() Sum {
	for i, t := range s.Terms {
		s.Terms[i].Lit = t.Lit.Not()
	}
	return Sum{s.Holds.Not(), s.Terms, Total(s.Terms) - s.Bound + 1}
}

// Normalize rewrites terms, in place, with positive weights on distinct
// variables, heaviest first. The old sum is the new one plus offset.
func Normalize(terms []Term) (normal []Term, offset int64) {
	if isNormal(terms) {
		return terms, 0
	}
	slices.SortFunc(terms, func(a, b Term) int { return int(a.Lit) - int(b.Lit) })
	normal = terms[:0]
	for i := 0; i < len(terms); {
		sum := Term{Lit: terms[i].Lit.Var().Lit()}
		for ; i < len(terms) && terms[i].Lit.Var() == sum.Lit.Var(); i++ {
			if terms[i].Lit == sum.Lit {
				sum.Weight += terms[i].Weight
			} else {
				sum.Weight, offset = sum.Weight-terms[i].Weight, offset+terms[i].Weight
			}
		}
		switch {
		case sum.Lit == True:
			offset += sum.Weight
		case sum.Weight < 0:
			normal, offset = append(normal, Term{sum.Lit.Not(), -sum.Weight}), offset+sum.Weight
		case sum.Weight > 0:
			normal = append(normal, sum)
		}
	}
	slices.SortFunc(normal, func(a, b Term) int { return cmp.Or(cmp.Compare(b.Weight, a.Weight), int(a.Lit)-int(b.Lit)) })
	return normal, offset
}

// isNormal recognises the usual count, whose terms need no sorting.
func isNormal(terms []Term) bool {
	var last Var
	for _, t := range terms {
		if t.Weight != 1 || t.Lit.Var() <= last {
			return false
		}
		last = t.Lit.Var()
	}
	return true
}

// A Problem is a conjunction of clauses and sums over the variables 1 to Vars.
type Problem struct {
	Vars int
	Sums []Sum

	literals []Lit
	ends     []uint32 // of each clause in literals
}

// NewProblem returns an empty problem with room for so many short clauses.
func NewProblem(clauses int) *Problem {
	return &Problem{literals: make([]Lit, 0, 3*clauses), ends: make([]uint32, 0, clauses)}
}

// NewLit returns the positive literal of a new variable.
func (p *Problem) NewLit() Lit {
	p.Vars++
	return Var(p.Vars).Lit()
}

// Add adds a clause, without its constants.
func (p *Problem) Add(clause ...Lit) {
	if slices.Contains(clause, True) {
		return
	}
	if len(p.ends) == cap(p.ends) { // doubling, where append would add a quarter
		p.ends, p.literals = slices.Grow(p.ends, len(p.ends)), slices.Grow(p.literals, len(p.literals))
	}
	for _, l := range clause {
		if l != False {
			p.literals = append(p.literals, l)
		}
	}
	p.ends = append(p.ends, uint32(len(p.literals)))
}

// Clauses yields the clauses. They must not be changed.
func (p *Problem) Clauses() iter.Seq[[]Lit] {
	return func(yield func([]Lit) bool) {
		var start uint32
		for _, end := range p.ends {
			if !yield(p.literals[start:end]) {
				return
			}
			start = end
		}
	}
}

// Size returns the number of clauses, and of literals in clauses and sums.
func (p *Problem) Size() (clauses, literals int) {
	literals = len(p.literals)
	for _, s := range p.Sums {
		literals += len(s.Terms)
	}
	return len(p.ends), literals
}

// Extend returns a problem that starts out as p and can be added to.
func (p *Problem) Extend() *Problem {
	return &Problem{p.Vars, slices.Clip(p.Sums), slices.Clip(p.literals), slices.Clip(p.ends)}
}

// And returns a literal that is true exactly if all the given ones are.
func (p *Problem) And(literals ...Lit) Lit {
	open := slices.DeleteFunc(slices.Clone(literals), func(l Lit) bool { return l == True })
	if len(open) <= 1 {
		return append(open, True)[0]
	}
	and := p.NewLit()
	p.Define(and, open)
	return and
}

// Define makes and true exactly if all the literals are.
func (p *Problem) Define(and Lit, literals []Lit) {
	var buffer [64]Lit
	clause := append(buffer[:0], and)
	for _, l := range literals {
		p.Add(and.Not(), l)
		clause = append(clause, l.Not())
	}
	p.Add(clause...)
}

// AddSum adds s in its simplest form. It takes over the terms of s. A sum whose
// Holds is constant is stored with Holds false: as an upper bound.
func (p *Problem) AddSum(s Sum) {
	terms, offset := Normalize(s.Terms)
	s.Terms, s.Bound = terms, s.Bound-offset
	total := Total(terms)
	switch {
	case s.Bound <= 0:
		p.Add(s.Holds)
	case s.Bound > total:
		p.Add(s.Holds.Not())
	case s.Bound <= terms[len(terms)-1].Weight: // one is enough
		s = s.negateInPlace()
		fallthrough
	case s.Bound > total-terms[len(terms)-1].Weight: // all are needed
		literals := make([]Lit, 0, 64)
		for _, t := range s.Terms {
			literals = append(literals, t.Lit)
		}
		p.Define(s.Holds, literals)
	case s.Holds == True:
		p.Sums = append(p.Sums, s.negateInPlace())
	default:
		p.Sums = append(p.Sums, s)
	}
}
