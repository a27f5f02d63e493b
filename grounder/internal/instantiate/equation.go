package instantiate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An equation is a comparison with =, as one step of a join sees it: its constant
// and its unknowns sum to 0. The constant and the factors are bound terms, so
// V*A + B*B = N is linear in A once V and B have values.
type equation struct {
	constant *term
	unknowns []unknown
	// Only a wide equation cuts before its last unknown. In a narrow one, such as
	// X2 = X+DX, that would save a few rows at the border and cost time on all.
	wide bool
}

// An unknown is a variable that has no value yet, but is sure to be an integer.
type unknown struct {
	variable *variable
	factor   *term
	span     span
}

const (
	// wideEquation is how many variables make an equation wide. With two, the
	// second is computed from the first, and the join is linear already.
	wideEquation = 3
	// maxExpansion bounds the parts of one equation. Definitions that use one
	// another can make it exponentially longer than its text.
	maxExpansion = 1000
	// maxAbsolutes covers a distance in the plane. Each one doubles the cases.
	maxAbsolutes = 2
)

func (l *literal) isEquation() bool {
	return l.kind == comparison && l.sign == ast.Positive && l.comparisons[0] == ast.Equal
}

// isWorthSolving reports whether l is an equation that matching cannot solve from
// either side, as it can T2 = T+1.
func (g *grounder) isWorthSolving(l *literal) bool {
	return l.isEquation() && slices.ContainsFunc(l.terms, func(t *term) bool { return t.kind == operation && !g.isPattern(t) })
}

// An expansion multiplies one comparison out.
type expansion struct {
	*grounder
	equation
	literals []*literal // that hold with it
	spans    map[*variable]span
	open     []*literal  // being expanded
	met      []*variable // bound or not
	parts    int

	signs     int // bit i says that absolute value i is of a negative term
	absolutes int // met so far
}

// linearise returns equations of which one holds if l does: one for each way to
// sign its absolute values. It returns none unless l is otherwise linear in its
// free variables, and all of these are integers.
func (g *grounder) linearise(l *literal, literals []*literal, spans map[*variable]span) (cases []equation) {
	for signs := 0; ; signs++ {
		e := expansion{grounder: g, literals: literals, spans: spans, open: []*literal{l}, signs: signs}
		e.constant = g.number(0)
		linear := e.add(g.number(1), l.terms[0]) && e.add(g.number(-1), l.terms[1])
		g.spend(e.parts)
		if !linear {
			return nil
		}
		e.met = slices.DeleteFunc(e.met, func(v *variable) bool { return v == l.terms[0].variable || v == l.terms[1].variable })
		e.wide = len(e.met) >= wideEquation
		cases = append(cases, e.equation)
		if len(cases) == 1<<e.absolutes {
			return cases
		}
	}
}

// add adds factor*t, and reports whether that is linear.
func (e *expansion) add(factor, t *term) bool {
	e.parts++
	switch {
	case e.parts > maxExpansion:
		return false
	case t.isBound():
		e.meet(t)
		e.constant = e.combine(ast.Plus, e.constant, e.combine(ast.Times, factor, t))
		return true
	case t.kind == variableTerm:
		return e.addVariable(factor, t)
	case t.operator == ast.Plus:
		return e.add(factor, t.args[0]) && e.add(factor, t.args[1])
	case t.operator == ast.Minus:
		negated := e.combine(ast.Times, e.number(-1), factor)
		return (len(t.args) == 1 || e.add(factor, t.args[0])) && e.add(negated, t.args[len(t.args)-1])
	case t.operator == ast.Times:
		side := slices.IndexFunc(t.args, (*term).isBound)
		return side >= 0 && e.add(e.combine(ast.Times, factor, t.args[side]), t.args[1-side])
	case t.operator == ast.Absolute && e.absolutes < maxAbsolutes:
		if e.signs&(1<<e.absolutes) != 0 {
			factor = e.combine(ast.Times, e.number(-1), factor)
		}
		e.absolutes++
		return e.add(factor, t.args[0])
	}
	return false
}

func (e *expansion) meet(t *term) {
	for _, v := range t.variables(nil) {
		// One more than makes it wide, since a side that is only a variable does not count.
		if len(e.met) <= wideEquation && !slices.Contains(e.met, v) {
			e.met = append(e.met, v)
		}
	}
}

func (e *expansion) addVariable(factor, t *term) bool {
	span, isInteger := e.spans[t.variable]
	if !isInteger {
		return e.addDefinition(factor, t.variable)
	}
	e.meet(t)
	i := slices.IndexFunc(e.unknowns, func(u unknown) bool { return u.variable == t.variable })
	if i < 0 {
		e.unknowns = append(e.unknowns, unknown{t.variable, factor, span})
	} else {
		e.unknowns[i].factor = e.combine(ast.Plus, e.unknowns[i].factor, factor)
	}
	return true
}

// addDefinition adds the term that v only names, as in Send = 1000*S+100*E+10*N+D.
func (e *expansion) addDefinition(factor *term, v *variable) bool {
	for _, l := range e.literals {
		side := slices.IndexFunc(l.terms, func(t *term) bool { return t.variable == v })
		if side < 0 || !l.isEquation() || slices.Contains(e.open, l) {
			continue
		}
		e.open = append(e.open, l)
		linear := e.add(factor, l.terms[1-side])
		e.open = e.open[:len(e.open)-1]
		return linear
	}
	return false
}

func (g *grounder) number(n int32) *term { return &term{value: g.symbols.Number(n)} }

// combine returns an operation that only [grounder.integer] may evaluate, since
// it has no source for a message.
func (g *grounder) combine(operator ast.Operator, a, b *term) *term {
	neutral := g.symbols.Number(0)
	if operator == ast.Times {
		neutral = g.symbols.Number(1)
	}
	if a.value == neutral {
		return b
	}
	t := &term{kind: operation, operator: operator, args: []*term{a, b}}
	if a.kind == constantTerm && b.kind == constantTerm {
		if n, fits := g.integer(t); fits {
			return g.number(n)
		}
	}
	return t
}
