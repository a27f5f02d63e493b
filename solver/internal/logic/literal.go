// Package logic is the language in which the parts of the solver talk: literals,
// and problems made of clauses, at-most-one groups and weighted sums.
//
// It only stores a problem, each constraint in its simplest form. Drawing
// conclusions is left to the packages propagate and simplify.
package logic

// A Var is a propositional variable. Variable 0 is always true.
type Var int32

// A Lit is a variable or its negation: twice the variable, plus one if negated.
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

// IsNegated reports whether l is the negation of its variable.
func (l Lit) IsNegated() bool { return l&1 == 1 }

// A Model gives the truth of each literal. While it is partial, a variable that
// is still open has neither of its literals true.
type Model []bool

// NewModel returns a model in which the variables 1 to vars are open.
func NewModel(vars int) Model {
	m := make(Model, 2*vars+2)
	m[True] = true
	return m
}

// IsOpen reports whether l has no value.
func (m Model) IsOpen(l Lit) bool { return !m[l] && !m[l.Not()] }

// IsTrue reports whether l is true.
func (m Model) IsTrue(l Lit) bool { return m[l] }

// IsFalse reports whether l is false.
func (m Model) IsFalse(l Lit) bool { return m[l.Not()] }

// Set makes l true, whatever it was.
func (m Model) Set(l Lit) {
	m[l] = true
	m[l.Not()] = false
}

// Weigh returns the sum of the weights of the true terms.
func (m Model) Weigh(terms []Term) (sum int64) {
	for _, t := range terms {
		if m[t.Lit] {
			sum += t.Weight
		}
	}
	return sum
}

// A Renaming gives, for each variable of one problem, the literal or constant
// that stands for it in another.
type Renaming []Lit

// Identity returns the renaming that changes none of so many variables.
func Identity(vars int) Renaming {
	r := make(Renaming, vars+1)
	for v := range r {
		r[v] = Var(v).Lit()
	}
	return r
}

// Of returns what stands for l.
func (r Renaming) Of(l Lit) Lit { return r[l.Var()] ^ l&1 }
