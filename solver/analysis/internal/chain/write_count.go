package chain

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/pattern"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A lemma is what counts without premises have in common if a reader needs to see only one.
type lemma struct {
	demands    ground.Origin
	need, room int64
}

// useCount adds the count of d to a step, unless an earlier one has it. It returns the number of
// the step that spells it out.
func (w *writer) useCount(step *Step, d *deduction) int {
	c := d.constraint.count
	if w.spelt[c] != 0 {
		return w.spelt[c]
	}
	w.chain.Counts = true
	written := w.count(step, c, d)
	w.spelt[c] = step.Number
	if key := (lemma{w.origin(c.demands[0].rules), c.need, c.room}); len(written.Premises) == 0 {
		written.Repeats = w.lemmas[key] != 0
		w.lemmas[key] = cmp.Or(w.lemmas[key], step.Number)
		w.spelt[c] = w.lemmas[key]
	}
	step.Counts = append(step.Counts, written)
	return w.spelt[c]
}

// count writes c with the case of d as its example.
func (w *writer) count(step *Step, c *count, d *deduction) Count {
	inHand := d.atom
	if inHand == 0 {
		inHand = slices.Concat(d.constraint.atoms, c.parts[0])[0]
	}
	demanded := cite.Each(c.demands, func(b *bound) []ground.Atom { return b.atoms })
	atoms := cite.Sorted(w.program, slices.Concat(demanded...))
	written := Count{
		Set:     w.set(atoms, nil),
		Need:    c.need,
		Room:    c.room,
		Demands: w.bounds(c.demands, demanded, inHand),
		Limits:  w.bounds(c.capacities, c.parts, inHand),
	}
	weights := c.weights()
	if slices.ContainsFunc(atoms, func(a ground.Atom) bool { return weights[a] != 1 }) {
		written.Weights = cite.Each(atoms, func(a ground.Atom) int64 { return weights[a] })
	}
	for _, premise := range w.premises(step, c.premises()) {
		if premise.Source != Fact && premise.Source != Certain {
			written.Premises = append(written.Premises, premise)
		}
	}
	return written
}

// bounds writes one side of a count. sets has the atoms that are counted in each bound.
func (w *writer) bounds(bounds []*bound, sets [][]ground.Atom, inHand ground.Atom) Bounds {
	var rules []int
	for _, b := range bounds {
		rules = append(rules, b.rules...)
	}
	w.chain.Rules = append(w.chain.Rules, rules...)
	for _, a := range textbook.MentionedBy(w.program, w.rulesAt(rules)...) {
		if w.isCertain(a) && !w.options()[a] {
			w.give(a)
		}
	}
	example := slices.IndexFunc(sets, func(set []ground.Atom) bool { return slices.Contains(set, inHand) })
	written := Bounds{
		Total:      len(bounds),
		Example:    w.set(sets[example], bounds[example]),
		Statements: cite.Statements(w.program, w.rulesAt(rules)),
	}
	if len(bounds) > 1 {
		next := (example + 1) % len(bounds)
		another := w.set(sets[next], bounds[next])
		written.Another = &another
	}
	return written
}

// set names atoms, which b bounds unless it is nil.
func (w *writer) set(atoms []ground.Atom, b *bound) Set {
	set := Set{Atoms: cite.Atoms(w.program, atoms), Pattern: pattern.Of(w.program, atoms)}
	if b == nil {
		return set
	}
	origin := w.origin(b.rules)
	instances := cite.Filter(w.rulesAt(b.rules), func(rule ground.Rule) bool { return rule.Origin == origin })
	rule := w.instance(instances[0])
	if len(instances) > 1 {
		rule.Text = cite.Statement(w.program, origin).Text
		rule.Atoms = set.Atoms
	}
	// Words that tell the pairs apart are no words for the whole.
	if slices.ContainsFunc(instances, func(other ground.Rule) bool { return cite.Purpose(w.program, origin, other.Values) != rule.Means }) {
		rule.Means = ""
	}
	set.Rule = &rule
	return set
}
