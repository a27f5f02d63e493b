package conflict

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

const (
	maxSteps   = 30 // a longer argument is no help
	maxAtoms   = 60 // with more to decide, no argument of maxSteps is likely
	maxUnknown = 9  // atoms of one aggregate whose values are all tried, 512 ways
	// maxWork is the atoms that may be looked at in all: a fraction of a second.
	maxWork = 3_000_000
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
	Value bool   `json:"value"`
	Else  Flaw   `json:"else"`
}

// A Case supposes that Atom has Value.
type Case struct {
	Atom     string    `json:"atom"`
	Value    bool      `json:"value"`
	Argument *Argument `json:"argument"`
}

// A Flaw is what is wrong, however the undecided atoms turn out.
type Flaw struct {
	Kind  FlawKind `json:"kind"`
	Rule  int      `json:"rule,omitempty"` // which of the result's Rules, from 1
	Atoms []string `json:"atoms,omitempty"`
	// Blocked are the rules that could support [Unfounded] atoms from outside, and do not apply.
	Blocked []int `json:"blocked,omitempty"`
}

// A FlawKind is one of the things that no answer set allows.
type FlawKind string

// The kinds of flaw.
const (
	Violated    FlawKind = "violated"    // the body of Rule is true, and its head false
	Undefined   FlawKind = "undefined"   // the atom is true, and in no head
	Unsupported FlawKind = "unsupported" // the atom is true, and no rule for it applies
	Unfounded   FlawKind = "unfounded"   // one of the atoms is true, and only they can support each other
	NotMinimal  FlawKind = "not-minimal" // the reduct has a smaller model
)

// An arguer refutes a conflict by cases.
type arguer struct {
	definitions textbook.Definitions
	program     *ground.Program
	rules       []ground.Rule
	atoms       []ground.Atom // all that the rules and the assumptions mention
	free        semantics.Set // atoms that need no support: given, or with a rule left out
	values      semantics.Set // an atom that is not among its keys is undecided
	steps       int           // taken so far
	work        int           // atoms looked at so far
}

// argue returns an argument from the heads of the given rules and the assumptions to a
// flaw under rules, or nil if it would be long.
func (c *Conflict) argue(given, rules []ground.Rule) *Argument {
	p := c.program
	g := &arguer{
		definitions: textbook.Define(p, rules),
		program:     p,
		rules:       rules,
		free:        semantics.Set{},
		values:      semantics.Set{},
	}
	for _, rule := range slices.Concat(given, c.leftOut) {
		for _, l := range p.Derivable(rule) {
			g.free[l.Atom()] = true
		}
	}
	for _, a := range c.granted(given, rules) {
		g.values[a] = true
	}
	for _, rule := range given {
		g.values[headAtom(rule)] = true
	}
	for _, rule := range rules {
		g.atoms = append(g.atoms, textbook.Mentioned(p, slices.Concat(rule.Head, rule.Body)...)...)
	}
	for _, l := range c.Assumptions {
		value := l.Sign() != ast.Not
		if old, decided := g.values[l.Atom()]; decided && old != value {
			return nil // the members say it all
		}
		g.atoms = append(g.atoms, l.Atom())
		g.values[l.Atom()] = value
	}
	slices.Sort(g.atoms)
	g.atoms = slices.Compact(g.atoms)
	if len(rules) > cite.MaxRows || len(g.undecided(g.atoms)) > maxAtoms {
		return nil
	}
	argument := g.refute()
	if g.isSpent() {
		return nil
	}
	return argument
}

// granted returns the facts and the atoms of the domain that rules mention, besides the heads of
// the given ones. They are left out, but a reader would not see the point of doubting them.
func (c *Conflict) granted(given, rules []ground.Rule) (atoms []ground.Atom) {
	p := c.program
	isGranted := textbook.Domain(p, slices.Concat(c.Rules, c.leftOut))
	for _, rule := range c.leftOut {
		if textbook.IsFact(p, rule) {
			isGranted[headAtom(rule)] = true
		}
	}
	for _, rule := range given {
		delete(isGranted, headAtom(rule))
	}
	for _, rule := range rules {
		atoms = append(atoms, textbook.Mentioned(p, slices.Concat(rule.Head, rule.Body)...)...)
	}
	return slices.DeleteFunc(atoms, func(a ground.Atom) bool { return !isGranted[a] })
}

func (g *arguer) isSpent() bool { return g.steps > maxSteps || g.work > maxWork }

// refute closes the present case, unless the steps run out. It leaves the values as
// they were.
func (g *arguer) refute() *Argument {
	argument := &Argument{}
	open := g.undecided(g.atoms)
	defer g.forget(open)
	for !g.isSpent() {
		g.steps++
		argument.Flaw = g.flaw()
		if argument.Flaw != nil {
			break
		}
		undecided := g.undecided(open)
		forced, found := g.force(undecided)
		if !found {
			argument.Flaw = g.circularity(len(undecided) == 0)
			if argument.Flaw == nil {
				argument.Cases = g.split(undecided[0])
			}
			break
		}
		argument.Forced = append(argument.Forced, forced)
	}
	return argument
}

// force decides one of the atoms whose other value has a flaw, which spares a case.
// Steps that derive an atom read best, so they come first.
func (g *arguer) force(atoms []ground.Atom) (forced Forced, found bool) {
	for _, value := range []bool{true, false} {
		for _, a := range atoms {
			g.values[a] = !value
			if flaw := g.flaw(); flaw != nil {
				g.values[a] = value
				return Forced{cite.Atom(g.program, a), value, *flaw}, true
			}
			delete(g.values, a)
		}
	}
	return Forced{}, false
}

func (g *arguer) split(a ground.Atom) (cases []Case) {
	g.steps++ // for the second "suppose"
	for _, value := range []bool{true, false} {
		g.values[a] = value
		cases = append(cases, Case{cite.Atom(g.program, a), value, g.refute()})
	}
	return cases
}

func (g *arguer) forget(atoms []ground.Atom) {
	for _, a := range atoms {
		delete(g.values, a)
	}
}

func (g *arguer) undecided(atoms []ground.Atom) []ground.Atom {
	return slices.DeleteFunc(slices.Clone(atoms), func(a ground.Atom) bool {
		_, decided := g.values[a]
		return decided
	})
}

// flaw returns a violated rule or an atom without support, or nil if none is sure.
func (g *arguer) flaw() *Flaw {
	for i, rule := range g.rules {
		if g.all(rule.Body, true) && g.all(rule.Head, false) {
			return &Flaw{Kind: Violated, Rule: i + 1}
		}
	}
	for _, a := range g.atoms {
		if !g.values[a] || g.free[a] {
			continue
		}
		supports := g.definitions.Supports(a)
		switch {
		case len(supports) == 0:
			return &Flaw{Kind: Undefined, Atoms: []string{cite.Atom(g.program, a)}}
		case !slices.ContainsFunc(supports, g.mayHold):
			return &Flaw{Kind: Unsupported, Atoms: []string{cite.Atom(g.program, a)}}
		}
	}
	return nil
}

func (g *arguer) mayHold(s textbook.Support) bool {
	isFalse := func(l ground.Literal) bool { return g.is(l, false) }
	isTrue := func(e ground.Element) bool { return g.all(e.Literals, true) && g.all(e.Condition, true) }
	return !slices.ContainsFunc(s.Body, isFalse) && !slices.ContainsFunc(s.Rivals, isTrue)
}

// all reports whether each of the literals is sure to have value.
func (g *arguer) all(literals []ground.Literal, value bool) bool {
	return !slices.ContainsFunc(literals, func(l ground.Literal) bool { return !g.is(l, value) })
}

// is reports whether l is sure to have value.
func (g *arguer) is(l ground.Literal, value bool) bool {
	if g.isSpent() { // the argument will be dropped
		return false
	}
	atoms := textbook.Mentioned(g.program, l)
	unknown := g.undecided(atoms)
	g.work += len(atoms)
	if len(unknown) > maxUnknown {
		return false
	}
	g.work += len(atoms) << len(unknown)
	if g.isSpent() {
		return false
	}
	known := semantics.Set{}
	for _, a := range atoms {
		known[a] = g.values[a]
	}
	for set := range semantics.Supersets(known, unknown) {
		if semantics.Holds(g.program, set, l) != value {
			return false
		}
	}
	return true
}
