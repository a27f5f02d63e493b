package chain

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

const (
	maxLines = 30 // a longer argument by cases is no help
	maxTried = 8  // atoms of one constraint, in 256 ways
	// casesBudget is the literals that [Argue] may look at: a fraction of a second.
	casesBudget = 6_000_000
)

// An Argument shows that what has been assumed so far is impossible. After its forced
// steps it has either a Flaw or two Cases.
type Argument struct {
	Forced []Forced `json:"forced,omitempty"`
	Flaw   *Flaw    `json:"flaw,omitempty"`
	Cases  []Case   `json:"cases,omitempty"`
}

// Forced says that Atom has Value, since the other one has a flaw.
type Forced struct {
	Atom  string `json:"atom"`
	Means string `json:"means,omitempty"`
	Value bool   `json:"value"`
	Else  Flaw   `json:"else"`
}

// A Case supposes that Atom has Value.
type Case struct {
	Atom     string    `json:"atom"`
	Means    string    `json:"means,omitempty"`
	Value    bool      `json:"value"`
	Argument *Argument `json:"argument"`
}

// A Flaw is what is wrong, however the undecided atoms turn out.
type Flaw struct {
	Kind  FlawKind `json:"kind"`
	Rule  int      `json:"rule,omitempty"` // which of the conflict's Rules, from 1
	Atoms []string `json:"atoms,omitempty"`
	// Blocked are the rules that could support [Circular] atoms from outside, and do not apply.
	Blocked []int `json:"blocked,omitempty"`
}

// A FlawKind is one of the things that no answer set allows.
type FlawKind string

// The kinds of flaw.
const (
	Violated    FlawKind = "violated"    // the body of Rule is true, and its head false
	Undefined   FlawKind = "undefined"   // the atom is true, and in no head
	Unsupported FlawKind = "unsupported" // the atom is true, and no rule for it applies
	Circular    FlawKind = "unfounded"   // one of the atoms is true, and only they can support each other
	NotMinimal  FlawKind = "not-minimal" // the reduct has a smaller model
)

// Argue leads from a conflict and the given atoms to a contradiction, by cases where no step is forced. It returns
// nil if the argument would be long, or if the given atoms and the assumptions clash by themselves.
func Argue(ctx context.Context, c Conflict, given []ground.Atom) *Argument {
	t := newTheory(c, cite.Set(given), nil)
	t.maxTried = maxTried
	p := newProver(ctx, t, forwards, casesBudget)
	if !p.assume(c.Assumptions) {
		return nil
	}
	p.examineAll()
	return p.argue(deductions{})
}

type deductions map[*deduction]bool

// argue closes the present case, or returns nil. It adds the deductions that the argument
// rests on to needed.
func (p *prover) argue(needed deductions) *Argument {
	before := len(p.taken)
	last := p.runWithLoops(0)
	steps := p.taken[before:]
	var argument *Argument
	switch {
	case last != nil:
		argument = &Argument{Flaw: p.theory.flaw(last.constraint)}
		maps.Copy(needed, cite.Set(last.premises))
	case !p.isSpent():
		argument = p.split(needed)
	}
	if argument == nil {
		return nil
	}
	for _, d := range slices.Backward(steps) {
		if !needed[d] {
			continue
		}
		maps.Copy(needed, cite.Set(d.premises))
		if argument.isJust(p.theory.flaw(d.constraint)) { // either value has this flaw, so the atom plays no part
			delete(needed, d)
		} else {
			argument.Forced = slices.Insert(argument.Forced, 0, p.theory.forced(d))
		}
	}
	if argument.lines() > maxLines {
		return nil
	}
	return argument
}

// split argues from each value of an atom. Where the value plays no part, there are no cases.
func (p *prover) split(needed deductions) *Argument {
	a := p.mostMentioned()
	if a == 0 { // the true atoms are a model, and no model of a conflict is stable
		maps.Copy(needed, cite.Set(p.taken))
		return &Argument{Flaw: &Flaw{Kind: NotMinimal}}
	}
	atom := p.theory.literal(a, textbook.True)
	var cases []Case
	neededByCases := deductions{}
	for _, value := range [...]textbook.Truth{textbook.True, textbook.False} {
		var argument *Argument
		var isUsed bool
		neededHere := deductions{}
		p.under(a, value, func(supposition *deduction) {
			argument = p.argue(neededHere)
			isUsed = neededHere[supposition]
		})
		if argument == nil || !isUsed {
			maps.Copy(needed, neededHere)
			return argument
		}
		maps.Copy(neededByCases, neededHere)
		cases = append(cases, Case{atom.Text, atom.Means, value == textbook.True, argument})
	}
	maps.Copy(needed, neededByCases)
	if first := cases[0].Argument; first.isJust(first.Flaw) && cases[1].Argument.isJust(first.Flaw) {
		return first
	}
	return &Argument{Cases: cases}
}

// mostMentioned returns the first of the undecided atoms that are in the most constraints, or 0.
func (p *prover) mostMentioned() (best ground.Atom) {
	for _, c := range p.theory.constraints {
		p.Work += int64(len(c.atoms))
		for _, a := range c.atoms {
			if p.Values[a] == textbook.Undefined && len(p.theory.mentions[a]) > len(p.theory.mentions[best]) {
				best = a
			}
		}
	}
	return best
}

func (t *theory) forced(d *deduction) Forced {
	atom := t.literal(d.atom, textbook.True)
	return Forced{atom.Text, atom.Means, d.value == textbook.True, *t.flaw(d.constraint)}
}

// flaw says what it is to break c.
func (t *theory) flaw(c *constraint) *Flaw {
	switch {
	case c.kind == Rule:
		return &Flaw{Kind: Violated, Rule: c.rules[0] + 1}
	case c.kind == Unfounded:
		return &Flaw{Kind: Circular, Atoms: t.loopAtoms(c), Blocked: t.waysIn(c)}
	case len(c.rules) == 0:
		return &Flaw{Kind: Undefined, Atoms: []string{cite.Atom(t.program, c.atom)}}
	}
	return &Flaw{Kind: Unsupported, Atoms: []string{cite.Atom(t.program, c.atom)}}
}

// isJust reports whether a has no step and no case, but only the flaw f.
func (a *Argument) isJust(f *Flaw) bool {
	return len(a.Forced) == 0 && a.Flaw != nil && a.Flaw.Kind == f.Kind && a.Flaw.Rule == f.Rule && slices.Equal(a.Flaw.Atoms, f.Atoms)
}

func (a *Argument) lines() int {
	lines := len(a.Forced)
	if a.Flaw != nil {
		lines++
	}
	for _, c := range a.Cases {
		lines += 1 + c.Argument.lines()
	}
	return lines
}
