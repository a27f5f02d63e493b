package logic

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
)

// A Problem is a conjunction of constraints over the variables 1 to Vars.
type Problem struct {
	Vars    int
	Clauses flat.Lists[Lit]
	Groups  flat.Lists[Lit] // at most one literal of each is true
	Sums    []BoundedSum
	// Costs constrain nothing. They are to be made small, the first before all others.
	Costs []Sum

	scratch []Lit // the literals of a sum that is added as a clause or a group
}

// A ClauseSink takes new variables and clauses, as a problem or a SAT solver does.
type ClauseSink interface {
	NewLit() Lit
	Add(clause ...Lit)
}

// NewLit returns the positive literal of a new variable.
func (p *Problem) NewLit() Lit {
	p.Vars++
	return Var(p.Vars).Lit()
}

// Size returns the number of literals in all constraints.
func (p *Problem) Size() int {
	size := p.Clauses.Size() + p.Groups.Size()
	for _, s := range p.Sums {
		size += len(s.Terms) + len(s.Bounds)
	}
	return size
}

// Fork returns a problem that starts out as p and can be added to.
func (p *Problem) Fork() *Problem {
	return &Problem{
		Vars:    p.Vars,
		Clauses: p.Clauses.Fork(),
		Groups:  p.Groups.Fork(),
		Sums:    slices.Clip(p.Sums),
		Costs:   p.Costs,
	}
}

// Domains returns the groups that are also clauses, so that exactly one of their literals is
// true. It knows them by the same order, which they have if they come from one sum.
func (p *Problem) Domains() (domains [][]Lit) {
	groupWith := make(map[uint64]int, p.Groups.Len()) // by hash
	for i := range p.Groups.Len() {
		groupWith[flat.Hash(p.Groups.At(i))] = i
	}
	for clause := range p.Clauses.All() {
		if len(clause) <= 2 {
			continue
		}
		if i, found := groupWith[flat.Hash(clause)]; found && slices.Equal(clause, p.Groups.At(i)) {
			domains = append(domains, p.Groups.At(i))
		}
	}
	return domains
}

// Add adds a clause, without its constants.
func (p *Problem) Add(clause ...Lit) {
	if len(clause) == 0 || slices.Min(clause) > False { // the constants are the least literals
		p.Clauses.Add(clause...)
		return
	}
	if slices.Contains(clause, True) {
		return
	}
	for _, l := range clause {
		if l != False {
			p.Clauses.Push(l)
		}
	}
	p.Clauses.End()
}

// And returns a literal that is true exactly if all the given ones are.
func (p *Problem) And(literals ...Lit) Lit {
	open := slices.DeleteFunc(slices.Clone(literals), func(l Lit) bool { return l == True })
	switch len(open) {
	case 0:
		return True
	case 1:
		return open[0]
	}
	and := p.NewLit()
	p.Define(and, open)
	return and
}

// Define makes and true exactly if all the literals are.
func (p *Problem) Define(and Lit, literals []Lit) {
	clause := make([]Lit, 0, 64)
	clause = append(clause, and)
	if len(literals) == 2 && literals[0] == literals[1].Not() { // which propagation would not see
		p.Add(and.Not())
	}
	for _, l := range literals {
		p.Add(and.Not(), l)
		clause = append(clause, l.Not())
	}
	p.Add(clause...)
}

// AddGroup says that at most one of the literals, which differ, is true.
func (p *Problem) AddGroup(literals []Lit) {
	if len(literals) == 2 {
		p.Add(literals[0].Not(), literals[1].Not())
	} else if len(literals) > 2 {
		p.Groups.Add(literals...)
	}
}

// AddSum adds s. It overwrites its terms and bounds, but does not keep them. A bound that is
// only a clause or a group is added as that. The others are stored without offset or parts.
func (p *Problem) AddSum(s BoundedSum) {
	s.Normalize()
	slices.SortStableFunc(s.Bounds, func(a, b Bound) int { return cmp.Compare(a.Value, b.Value) })
	total := Total(s.Terms)
	kept := s.Bounds[:0]
	for _, b := range p.dropImplied(s.Bounds) {
		b.Value -= s.Offset
		if last := len(kept) - 1; last >= 0 && kept[last].Value == b.Value {
			p.Define(b.Holds, []Lit{kept[last].Holds})
		} else if !p.addSimpleBound(s.Terms, total, b) {
			kept = append(kept, b)
		}
	}
	if len(kept) > 0 {
		p.Sums = append(p.Sums, BoundedSum{Sum{Terms: slices.Clone(s.Terms), Origin: s.Origin}, slices.Clone(kept)})
	}
}

// dropImplied settles the sorted bounds below a true one and above a false one, and
// returns the others.
func (p *Problem) dropImplied(bounds []Bound) []Bound {
	first := 0
	last := len(bounds) - 1
	for i, b := range bounds {
		if b.Holds == True {
			first = i
		}
	}
	for i := last; i >= first; i-- {
		if bounds[i].Holds == False {
			last = i
		}
	}
	for _, b := range bounds[:first] {
		p.Add(b.Holds)
	}
	for _, b := range bounds[last+1:] {
		p.Add(b.Holds.Not())
	}
	return bounds[first : last+1]
}

// addSimpleBound adds b if it needs no sum, and reports whether it did.
func (p *Problem) addSimpleBound(terms []Term, total int64, b Bound) bool {
	if b.Value <= 0 {
		p.Add(b.Holds)
		return true
	}
	if b.Value > total {
		p.Add(b.Holds.Not())
		return true
	}
	literals := func(negated bool) []Lit {
		p.scratch = p.scratch[:0]
		for _, t := range terms {
			if negated {
				t.Lit = t.Lit.Not()
			}
			p.scratch = append(p.scratch, t.Lit)
		}
		return p.scratch
	}
	// onlyOneBelow reports whether each term alone stays below value, and no two do.
	onlyOneBelow := func(value int64) bool {
		n := len(terms)
		return terms[0].Weight < value && terms[n-1].Weight+terms[n-2].Weight >= value
	}
	switch lightest := terms[len(terms)-1].Weight; {
	case b.Value <= lightest: // any term is enough
		p.Define(b.Holds.Not(), literals(true))
	case b.Value > total-lightest: // all are needed
		p.Define(b.Holds, literals(false))
	case b.Holds == False && onlyOneBelow(b.Value):
		p.AddGroup(literals(false))
	case b.Holds == True && onlyOneBelow(total-b.Value+1):
		p.AddGroup(literals(true))
	default:
		return false
	}
	return true
}
