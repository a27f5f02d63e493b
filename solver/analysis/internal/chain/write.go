package chain

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A writer turns deductions into numbered steps.
type writer struct {
	*theory
	chain    *Chain
	given    semantics.Set       // the certain atoms that the steps rest on, also by way of others
	numbers  map[*deduction]int  // of those that are a step
	supposed map[*deduction]bool // see [Step.Supposed]
	spelt    map[*count]int      // the steps that spell out each count, or one like it
	lemmas   map[lemma]int       // the same, by what makes counts alike
}

// write returns the chain that ends in last. It returns nil if last is nil, or the chain too long.
func (t *theory) write(last *deduction) *Chain {
	if last == nil {
		return nil
	}
	needed := neededBy(last)
	if len(needed) > maxSteps {
		return nil
	}
	w := &writer{
		theory:   t,
		chain:    &Chain{},
		given:    semantics.Set{},
		numbers:  map[*deduction]int{},
		supposed: map[*deduction]bool{},
		spelt:    map[*count]int{},
		lemmas:   map[lemma]int{},
	}
	for _, d := range needed {
		if !d.inner {
			w.chain.Steps = append(w.chain.Steps, w.step(d, needed))
		}
	}
	w.chain.Rules = slices.Compact(slices.Sorted(slices.Values(w.chain.Rules)))
	w.listGrounds()
	return w.chain
}

// listGrounds fills in the statements and the facts.
func (w *writer) listGrounds() {
	rules := w.rulesAt(w.chain.Rules)
	for _, a := range cite.Sorted(w.program, slices.Collect(maps.Keys(w.given))) {
		rules = append(rules, w.certain[a])
	}
	textbook.InSourceOrder(rules)
	isFact := func(rule ground.Rule) bool { return textbook.IsFact(w.program, rule) }
	w.chain.Facts = cite.Each(cite.Filter(rules, isFact), w.instance)
	w.chain.Statements = cite.Statements(w.program, slices.DeleteFunc(rules, isFact))
}

func (w *writer) rulesAt(indexes []int) []ground.Rule {
	return cite.Each(indexes, func(i int) ground.Rule { return w.rules[i] })
}

// isAtOnce reports whether d is so small that it can stand among the premises of a step.
func (d *deduction) isAtOnce() bool {
	if d.source != "" || d.value != textbook.False || d.constraint == nil || len(d.foreground()) > 1 {
		return false
	}
	switch c := d.constraint; c.kind {
	case Support:
		return c.atom == d.atom && len(c.rules) == 0
	case Unfounded:
		return false
	case Single:
		return len(c.count.premises()) == 0
	}
	return true
}

// foreground returns the premises of d that are no background, or else its only one.
func (d *deduction) foreground() []*deduction {
	return cite.Filter(d.premises, func(premise *deduction) bool { return !premise.isBackground || len(d.premises) == 1 })
}

// grounds returns the premises of d, and those of its count.
func (d *deduction) grounds() []*deduction {
	if d.constraint == nil || d.constraint.count == nil {
		return d.premises
	}
	return slices.Concat(d.premises, d.constraint.count.premises())
}

// neededBy returns the deductions that get a step, in the order in which they were taken.
func neededBy(last *deduction) []*deduction {
	isNeeded := deductions{last: true}
	steps := []*deduction{last}
	need := func(d *deduction) {
		if d.source == "" && !isNeeded[d] {
			isNeeded[d] = true
			steps = append(steps, d)
		}
	}
	for i := 0; i < len(steps) && len(steps) <= maxSteps; i++ {
		d := steps[i]
		if d.refutation != nil {
			need(d.refutation)
			continue
		}
		for _, premise := range d.grounds() {
			if !premise.isAtOnce() {
				need(premise)
				continue
			}
			for _, because := range premise.premises {
				need(because)
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b *deduction) int { return cmp.Compare(a.sequence, b.sequence) })
	return steps
}

// inside returns the needed deductions that the refutation of d rests on, and itself.
func inside(d *deduction, needed []*deduction) []*deduction {
	restsOn, _ := trace(d.refutation)
	return slices.DeleteFunc(slices.Clone(needed), func(d *deduction) bool { return !d.inner || !restsOn[d] })
}

func (w *writer) isSupposed(d *deduction) bool {
	isSupposed, isKnown := w.supposed[d]
	if !isKnown {
		isSupposed = d.source == Assumed || d.source == Supposed || slices.ContainsFunc(d.grounds(), w.isSupposed)
		w.supposed[d] = isSupposed
	}
	return isSupposed
}

// maxCited is how many rule instances a step spells out: those of the nine cells of a row.
const maxCited = 10

func (w *writer) instance(rule ground.Rule) cite.Rule { return cite.Instance(w.program, rule) }

func (w *writer) step(d *deduction, needed []*deduction) Step {
	w.chain.Length++
	step := Step{Number: w.chain.Length, Kind: Suppose, Supposed: w.isSupposed(d)}
	var rules []int
	if d.refutation != nil {
		for _, inner := range inside(d, needed) {
			step.Steps = append(step.Steps, w.step(inner, needed))
		}
	} else {
		rules = d.constraint.rules
		w.describe(&step, d)
	}
	w.chain.Rules = append(w.chain.Rules, rules...)
	step.Rules = cite.First(w.rulesAt(rules), maxCited, w.instance)
	if d.atom != 0 {
		conclusion := w.literal(d.atom, d.value)
		step.Conclusion = &conclusion
	}
	w.numbers[d] = step.Number
	return step
}

// describe fills in the kind of a step, and what goes with it.
func (w *writer) describe(step *Step, d *deduction) {
	c := d.constraint
	step.Kind = c.kind
	step.Premises = w.premises(step, d.premises)
	switch c.kind {
	case Support:
		step.Atom = cite.Atom(w.program, c.atom)
	case Unfounded:
		w.chain.Loops = true
		step.Atoms = w.loopAtoms(c)
		if d.atom == 0 {
			step.Atom = cite.Atom(w.program, c.atom)
		}
	case Group, Single:
		set := w.set(c.atoms, c.bound)
		step.Set = &set
		step.Uses = w.useCount(step, d)
	case Room:
		w.useCount(step, d)
	case Rule:
		if w.isLastOption(d) {
			step.Kind = LastOption
		}
	}
}

// isLastOption reports whether d makes an atom of a choice true, and has each other one false.
func (w *writer) isLastOption(d *deduction) bool {
	rule := w.rules[d.constraint.rules[0]]
	if d.value != textbook.True || !textbook.IsChoice(w.program, rule) {
		return false
	}
	options := textbook.Positive(w.program, w.program.Derivable(rule)...)
	isLeft := func(a ground.Atom) bool {
		return a != d.atom && !slices.ContainsFunc(d.premises, func(p *deduction) bool { return p.atom == a && p.value == textbook.False })
	}
	return len(options) > 1 && slices.Contains(options, d.atom) && !slices.ContainsFunc(options, isLeft)
}

// premises returns those of a step, in the order of terms.
func (w *writer) premises(step *Step, premises []*deduction) []Premise {
	p := w.program
	sorted := slices.SortedFunc(slices.Values(premises), func(a, b *deduction) int {
		return p.Symbols.Compare(p.Symbol(a.atom), p.Symbol(b.atom))
	})
	return cite.Each(sorted, func(d *deduction) Premise { return w.premise(step, d) })
}

func (w *writer) premise(step *Step, d *deduction) Premise {
	premise := Premise{Literal: w.literal(d.atom, d.value), Source: d.source, Supposed: w.isSupposed(d)}
	switch {
	case d.source == Certain:
		w.give(d.atom)
		behind, isCopy := w.factBehind(d.atom)
		fact := w.instance(behind)
		premise.Rule = &fact
		if isCopy {
			premise.Source = Fact
		}
	case d.source == Assumed && !slices.ContainsFunc(w.chain.Assumptions, func(l cite.Literal) bool { return l.Text == premise.Literal.Text }):
		w.chain.Assumptions = append(w.chain.Assumptions, premise.Literal)
	case d.source != "":
	case w.numbers[d] > 0:
		premise.Source = Earlier
		premise.Step = w.numbers[d]
	default:
		premise.Source = AtOnce
		if d.constraint.count != nil {
			premise.Step = w.useCount(step, d)
		}
		for _, rule := range d.constraint.rules {
			cited := w.instance(w.rules[rule])
			premise.Rule = &cited
			w.chain.Rules = append(w.chain.Rules, rule)
		}
		for _, inner := range d.premises {
			if because := w.premise(step, inner); slices.Contains(d.foreground(), inner) {
				premise.Because = &because
			} else {
				premise.Given = append(premise.Given, because.Literal)
			}
		}
	}
	return premise
}

// give notes that the chain rests on a certain atom, and so on what derives it.
func (w *writer) give(a ground.Atom) {
	for pending := []ground.Atom{a}; len(pending) > 0; pending = pending[1:] {
		if next := pending[0]; !w.given[next] && !w.domain[next] {
			w.given[next] = true
			pending = append(pending, textbook.Positive(w.program, w.certain[next].Body...)...)
		}
	}
}

// factBehind returns a rule that a certain atom rests on, and that needs nothing but the domain.
// isCopy says that it derives a itself, or the one atom that a needs, as a clue does for its cell.
func (w *writer) factBehind(a ground.Atom) (_ ground.Rule, isCopy bool) {
	for passed := 0; ; {
		needs := cite.Filter(w.certain[a].Body, func(l ground.Literal) bool { return !w.domain[l.Atom()] })
		if needs == nil {
			return w.certain[a], passed <= 1
		}
		passed += len(needs)
		a = needs[0].Atom()
	}
}
