package join

import (
	"cmp"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/linear"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// This file has the steps that hold in at most one way. Each reports whether the
// join goes on.

// truth says in which answer sets something holds.
type truth uint8

const (
	never truth = iota
	maybe
	always
)

func (t truth) negate() truth { return always - t }

// assign matches the pattern of s with the value of the other side of its =.
func (j *Joiner) assign(s *step) bool {
	value := j.Eval.Evaluate(s.value)
	if value == symbol.None {
		return false
	}
	term.Unbind(s.binds)
	return j.Eval.Match(s.pattern, value)
}

// accept makes atom the instance of the positive literal l, and returns its status.
func (j *Joiner) accept(l *Literal, atom ground.Atom) domain.Status {
	status := j.Domain.Status(atom)
	l.open = status != domain.Fact
	l.Ground = 0
	if l.open || l.Keep || j.Pass == Teach {
		l.Ground = atom.Literal(ast.Positive)
	}
	return status
}

// lookUp reports whether the bound atom literal l may be true.
func (j *Joiner) lookUp(l *Literal) bool {
	if l.Sign == ast.Positive && !j.keepsUnderivable(l) {
		atom := j.Program.Lookup(j.Eval.Find(l.Atom()))
		status := j.accept(l, atom)
		return status == domain.Possible || status == domain.Fact
	}
	l.Symbol = j.Eval.Evaluate(l.Atom())
	if l.Symbol == symbol.None {
		return false
	}
	holds := maybe
	switch status := j.Domain.Status(j.Program.Lookup(l.Symbol)); {
	case status == domain.Fact:
		holds = always
	case status == domain.Impossible && l.Relation.Complete, status == domain.Refuted:
		holds = never
	}
	goesOn, isKept := j.settle(l, holds)
	if j.Pass == Teach && !l.Keep && j.mayComeLater(l.Symbol) { // as in any other pass
		return l.Sign == ast.Not
	}
	if isKept {
		j.Mention(l)
	}
	return goesOn
}

// keepsUnderivable reports whether l stays even if nothing derives its atom. In teaching that is
// the lesson, where the atom is written out or a conditional literal asks for it.
func (j *Joiner) keepsUnderivable(l *Literal) bool {
	isNamed := l.Atom().Kind == term.Ground || l.IsConsequent
	return j.Pass == Teach && isNamed && !j.mayComeLater(j.Eval.Find(l.Atom()))
}

func (j *Joiner) mayComeLater(atom symbol.Symbol) bool {
	return j.Domain.MayComeLater(j.Program.Lookup(atom))
}

// Mention gives the atomic literal l the ground literal of its symbol. Under "not", an
// atom that only a later step may derive is #false to this one.
func (j *Joiner) Mention(l *Literal) {
	name := l.Symbol
	if l.Sign != ast.Positive && j.mayComeLater(name) {
		name = j.Symbols.Function(j.Symbols.Functor("#false"))
	}
	l.Ground = j.Program.Intern(name).Literal(l.Sign)
}

// settle records the truth that l has without its sign. It reports whether the
// join goes on, and whether the caller is to give l its ground literal.
func (j *Joiner) settle(l *Literal, unsigned truth) (goesOn, isKept bool) {
	signed := unsigned
	if l.Sign == ast.Not {
		signed = unsigned.negate()
	}
	l.open = signed != always
	l.Ground = 0
	switch {
	case j.Pass == Teach:
		return true, true
	case signed == never:
		return false, false
	}
	return true, j.Pass == Simplify && (l.open || l.Keep)
}

// test reports whether the bound comparison or interval l holds.
func (j *Joiner) test(l *Literal) bool {
	if l.Kind == Interval {
		values := j.interval(l)
		n, isNumber := j.Symbols.Int(l.Terms[0].Variable.Value)
		return isNumber && values.Low <= int64(n) && int64(n) <= values.High
	}
	if l.Sign == ast.Positive {
		x, xIsNumber := j.Eval.Integer(l.Terms[0])
		y, yIsNumber := j.Eval.Integer(l.Terms[1])
		if xIsNumber && yIsNumber {
			return l.Comparisons[0].Holds(cmp.Compare(x, y))
		}
	}
	// A positive chain is one link, and a negated one holds if any link fails.
	for i, relation := range l.Comparisons {
		left := j.Eval.Evaluate(l.Terms[i])
		right := j.Eval.Evaluate(l.Terms[i+1])
		if left == symbol.None || right == symbol.None {
			continue
		}
		if relation.Holds(j.Symbols.Compare(left, right)) == (l.Sign == ast.Positive) {
			return true
		}
	}
	return false
}

// interval returns the values of the interval l, which are none if it is undefined.
func (j *Joiner) interval(l *Literal) linear.Range {
	from := j.Eval.Evaluate(l.Terms[1])
	to := j.Eval.Evaluate(l.Terms[2])
	low, lowIsNumber := j.Symbols.Int(from)
	high, highIsNumber := j.Symbols.Int(to)
	if lowIsNumber && highIsNumber {
		return linear.Range{Low: int64(low), High: int64(high)}
	}
	if from != symbol.None && to != symbol.None {
		j.Eval.Undefined(l.Source.Where(), "..", func() string { return j.Symbols.Brief(from) + ".." + j.Symbols.Brief(to) }, from, to)
	}
	return linear.Empty
}
