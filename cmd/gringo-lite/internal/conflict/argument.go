package conflict

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

const (
	maxLines   = 30 // a longer argument is no help
	maxAtoms   = 60 // that an argument may have to decide
	maxUnknown = 9  // atoms of one aggregate whose values are all tried
)

// An argument refutes a conflict by cases. A case is closed by a violated rule, by
// a true atom without support, or by atoms that only support each other.
type argument struct {
	textbook.Definitions
	program *ground.Program
	rules   []ground.Rule
	atoms   []ground.Atom
	free    semantics.Set // atoms that need no support: given, or with a rule left out
	values  semantics.Set // an atom that is not among its keys is undecided
	lines   []string
}

// argue returns the text of an argument from the heads of the given rules and the
// assumptions, or "" if it would be long. It calls each of rules by its label.
func (c *Conflict) argue(given, rules []ground.Rule) string {
	p := c.program
	g := &argument{Definitions: textbook.Define(p, rules), program: p, rules: rules, free: semantics.Set{}, values: semantics.Set{}}
	for _, rule := range slices.Concat(given, c.leftOut) {
		for _, l := range p.Derivable(rule) {
			if g.free[l.Atom()] = true; textbook.IsFact(p, rule) {
				g.values[l.Atom()] = true // a reader would not see the point of doubting it
			}
		}
	}
	for _, rule := range given {
		g.values[rule.Head[0].Atom()] = true
	}
	for _, rule := range rules {
		g.atoms = append(g.atoms, textbook.Mentioned(p, slices.Concat(rule.Head, rule.Body)...)...)
	}
	for _, l := range c.Assumptions {
		value := l.Sign() != ast.Not
		if old, decided := g.values[l.Atom()]; decided && old != value {
			return "" // the members say it all
		}
		g.atoms, g.values[l.Atom()] = append(g.atoms, l.Atom()), value
	}
	g.atoms = slices.Compact(slices.Sorted(slices.Values(g.atoms)))
	if len(rules) > cite.MaxRows || len(g.undecided(g.atoms)) > maxAtoms || !g.refute("  ") {
		return ""
	}
	return "Why (" + cite.Notation + "):\n" + strings.Join(g.lines, "\n") + "\n"
}

func label(rule int) string { return fmt.Sprintf("(%d)", rule+1) }

func (g *argument) undecided(atoms []ground.Atom) []ground.Atom {
	return slices.DeleteFunc(slices.Clone(atoms), func(a ground.Atom) bool {
		_, decided := g.values[a]
		return decided
	})
}

func (g *argument) say(indent, format string, args ...any) bool {
	g.lines = append(g.lines, indent+fmt.Sprintf(format, args...))
	return len(g.lines) <= maxLines
}

// refute closes the present case, and reports whether the lines sufficed.
func (g *argument) refute(indent string) bool {
	open := g.undecided(g.atoms)
	flaw := g.flaw(0)
	if flaw == "" && len(open) == 0 {
		flaw = g.circularity()
	}
	if flaw != "" && len(g.lines) == 0 {
		return g.say(indent, "As it stands, %s.", flaw)
	} else if flaw != "" {
		return g.say(indent, "But then %s.", flaw)
	}
	// A step that is forced spares a case. Those that derive an atom read best.
	for _, value := range []bool{true, false} {
		for _, a := range open {
			g.values[a] = !value
			flaw := g.flaw(a)
			g.values[a] = value
			done := flaw != "" && g.say(indent, "%s must be %t, or else %s.", cite.Atom(g.program, a), value, flaw) && g.refute(indent)
			if delete(g.values, a); flaw != "" {
				return done
			}
		}
	}
	defer delete(g.values, open[0])
	return !slices.ContainsFunc([]bool{true, false}, func(value bool) bool {
		g.values[open[0]] = value
		return !g.say(indent, "Suppose that %s is %t.", cite.Atom(g.program, open[0]), value) || !g.refute(indent+"  ")
	})
}

// flaw says what is wrong however the undecided atoms turn out, or returns "". It
// calls the subject of the sentence "it".
func (g *argument) flaw(subject ground.Atom) string {
	for i, rule := range g.rules {
		if g.all(rule.Body, true) && g.all(rule.Head, false) {
			return label(i) + " is violated"
		}
	}
	for _, a := range g.atoms {
		if !g.values[a] || g.free[a] || slices.ContainsFunc(g.Supports(a), g.mayHold) {
			continue
		}
		name := cite.Atom(g.program, a)
		if a == subject {
			name = "it"
		}
		if len(g.Supports(a)) == 0 {
			return name + " is true without a rule for it, which no answer set allows"
		}
		return name + " is true though no rule for it applies, which no answer set allows"
	}
	return ""
}

func (g *argument) mayHold(s textbook.Support) bool {
	return !slices.ContainsFunc(s.Body, func(l ground.Literal) bool { return g.is(l, false) }) &&
		!slices.ContainsFunc(s.Rivals, func(e ground.Element) bool { return g.all(e.Literals, true) && g.all(e.Condition, true) })
}

func (g *argument) all(literals []ground.Literal, value bool) bool {
	return !slices.ContainsFunc(literals, func(l ground.Literal) bool { return !g.is(l, value) })
}

// is reports whether l is sure to have value.
func (g *argument) is(l ground.Literal, value bool) bool {
	known := semantics.Set{}
	atoms := textbook.Mentioned(g.program, l)
	for _, a := range atoms {
		known[a] = g.values[a]
	}
	unknown := g.undecided(atoms)
	if len(unknown) > maxUnknown {
		return false
	}
	for set := range semantics.Supersets(known, unknown) {
		if semantics.Holds(g.program, set, l) != value {
			return false
		}
	}
	return true
}

// circularity says what is wrong with a supported model of a conflict.
func (g *argument) circularity() string {
	rules := slices.Clone(g.rules)
	for _, a := range g.atoms {
		if g.free[a] && g.values[a] {
			rules = append(rules, ground.Rule{Head: []ground.Literal{a.Literal(ast.Positive)}})
		}
	}
	// The rules are few, so there is nothing to cancel.
	derived, _ := textbook.Derive(context.Background(), semantics.Reduct{Program: g.program, Candidate: maps.Clone(g.values)}, rules)
	unfounded := slices.DeleteFunc(slices.Clone(g.atoms), func(a ground.Atom) bool { return !g.values[a] || derived.Model[a] })
	if len(unfounded) == 0 {
		return "the set is not minimal: a smaller one satisfies the same rules"
	}
	return "only circular reasoning supports " + cite.Atoms(g.program, unfounded) + ", and that derives nothing"
}
