package chain

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A bound limits what its true atoms weigh together: a demand from below, and a capacity from
// above. A group is a capacity for one atom.
type bound struct {
	atoms    []ground.Atom         // sorted
	weights  map[ground.Atom]int64 // may be nil if each is 1
	limit    int64
	rules    []int        // that say so; those of the first's statement say the most
	premises []*deduction // under which they do
}

func (b *bound) weight(a ground.Atom) int64 { return cmp.Or(b.weights[a], 1) }

// isOne reports whether b asks for one atom, or allows one.
func (b *bound) isOne() bool {
	return b.limit == 1 && !slices.ContainsFunc(b.atoms, func(a ground.Atom) bool { return b.weight(a) != 1 })
}

func newBound(weights map[ground.Atom]int64, limit int64, rules []int) *bound {
	return &bound{atoms: slices.Sorted(maps.Keys(weights)), weights: weights, limit: limit, rules: rules}
}

// A tally is the open tuples of a count or a sum, and what a constraint allows them to weigh.
type tally struct {
	tuples             []openTuple
	least, most, total int64
}

type openTuple struct {
	weight int64
	bodies [][]ground.Literal // for each element that may hold, its undefined literals
}

// tallyIn returns the tally of the first aggregate to which a constraint leaves only one value.
func (c *counter) tallyIn(constraint *constraint) (found tally, isFound bool) {
	t := c.prover.theory
	var literals []ground.Literal
	for _, rule := range constraint.rules {
		literals = append(append(literals, t.rules[rule].Head...), t.rules[rule].Body...)
	}
	for _, l := range literals {
		f := t.program.Formula(l.Atom())
		if f == nil || f.Kind != ground.Aggregate || f.Function == ast.Min || f.Function == ast.Max {
			continue
		}
		for _, value := range [...]textbook.Truth{textbook.True, textbook.False} {
			c.context.Values[l.Atom()] = -value
			isNeeded := t.isFalse(constraint, c.context)
			c.context.Values[l.Atom()] = textbook.Undefined
			if isNeeded {
				return c.tallyOf(l.Atom(), value == textbook.True)
			}
		}
	}
	return tally{}, false
}

// tallyOf returns the tally of an aggregate that must hold, or must not. It gives up on a negative weight.
func (c *counter) tallyOf(aggregate ground.Atom, holds bool) (found tally, isFound bool) {
	p := c.prover.theory.program
	var sure int64
	for _, tuple := range c.context.Tuples(aggregate) {
		weight, _ := p.Symbols.Int(tuple.Weight)
		switch value := c.context.AnyElement(tuple.Elements); {
		case value == textbook.False || weight == 0:
		case value == textbook.True:
			sure += int64(weight)
		case weight < 0:
			return tally{}, false
		default:
			found.tuples = append(found.tuples, openTuple{int64(weight), c.openBodies(tuple.Elements)})
			found.total += int64(weight)
		}
	}
	guards := p.Formula(aggregate).Guards
	corners := []int64{0, found.total} // the truth of the guards changes only at their bounds
	for _, guard := range guards {
		at := ground.NumericBound(p.Symbols, guard.Bound) - sure
		corners = append(corners, at-1, at, at+1)
	}
	allowed := cite.Filter(corners, func(n int64) bool {
		fails := func(g ground.Guard) bool {
			return !g.Relation.Holds(cmp.Compare(sure+n, ground.NumericBound(p.Symbols, g.Bound)))
		}
		return 0 <= n && n <= found.total && slices.ContainsFunc(guards, fails) != holds
	})
	if allowed == nil {
		return tally{}, false
	}
	found.least = slices.Min(allowed)
	found.most = slices.Max(allowed)
	return found, true
}

func (c *counter) openBodies(elements []ground.Element) (bodies [][]ground.Literal) {
	for _, e := range elements {
		if c.context.Element(e) != textbook.False {
			bodies = append(bodies, cite.Filter(slices.Concat(e.Literals, e.Condition), c.isOpen))
		}
	}
	return bodies
}

func (c *counter) isOpen(l ground.Literal) bool { return c.context.Value(l) == textbook.Undefined }

// demandIn returns the lower bound that a constraint puts on atoms in capacities, or nil. A true
// tuple has a true atom in one of its elements.
func (c *counter) demandIn(constraint *constraint) *bound {
	found, isFound := c.tallyIn(constraint)
	if !isFound || found.least == 0 {
		return nil
	}
	weights := map[ground.Atom]int64{}
	for _, tuple := range found.tuples {
		for _, body := range tuple.bodies {
			i := slices.IndexFunc(body, func(l ground.Literal) bool { return l.Sign() == ast.Positive && c.capacitiesOf[l.Atom()] != nil })
			if i < 0 {
				return nil
			}
			weights[body[i].Atom()] += tuple.weight
		}
	}
	d := newBound(weights, found.least, constraint.rules)
	for _, a := range constraint.atoms {
		if c.context.Values[a] != textbook.Undefined {
			d.premises = append(d.premises, c.prover.known[a])
		}
	}
	return d
}

// A trigger is an atom that makes something true by itself, and the rules by which it does.
type trigger struct {
	atom  ground.Atom
	rules []int
}

// capacitiesIn returns the upper bounds that a constraint puts on the atoms in its tuples, and on those
// that derive them: a limit on the days on duty is one on the shifts, if a day has room for only one.
func (c *counter) capacitiesIn(constraint *constraint) (capacities []*bound) {
	found, isFound := c.tallyIn(constraint)
	if !isFound || found.most == found.total {
		return nil
	}
	for _, triggersOf := range [...]func([]ground.Literal) []trigger{c.directTriggers, c.derivingTriggers} {
		weights := map[ground.Atom]int64{}
		rules := slices.Clone(constraint.rules)
		for _, tuple := range found.tuples {
			triggers := slices.Concat(cite.Each(tuple.bodies, triggersOf)...)
			atoms := slices.Compact(slices.Sorted(slices.Values(cite.Each(triggers, func(t trigger) ground.Atom { return t.atom }))))
			exclusion, areExclusive := c.exclusion(atoms)
			if !areExclusive { // two of them would count once
				continue
			}
			for _, a := range atoms {
				weights[a] += tuple.weight
			}
			for _, t := range triggers {
				rules = append(rules, t.rules...)
			}
			rules = append(rules, exclusion...)
		}
		if len(weights) > 1 {
			capacities = append(capacities, newBound(weights, found.most, rules))
		}
	}
	return capacities
}

// directTriggers returns the atoms of which each makes body true: it is that atom, or has _ and matches it.
func (c *counter) directTriggers(body []ground.Literal) []trigger {
	if len(body) != 1 || body[0].Sign() != ast.Positive {
		return nil
	}
	switch f := c.prover.theory.program.Formula(body[0].Atom()); {
	case f == nil:
		return []trigger{{atom: body[0].Atom()}}
	case f.Kind == ground.Projection:
		return slices.Concat(cite.Each(c.openBodies(f.Elements), c.directTriggers)...)
	}
	return nil
}

// derivingTriggers returns the atoms from which one rule derives a direct trigger of body.
func (c *counter) derivingTriggers(body []ground.Literal) (triggers []trigger) {
	t := c.prover.theory
	for _, direct := range c.directTriggers(body) {
		support := t.supportOf[direct.atom]
		if support == nil {
			continue
		}
		for _, i := range support.rules {
			rule := t.rules[i]
			if !slices.Equal(rule.Head, textbook.Signed(ast.Positive, direct.atom)) || c.context.Value(rule.Body...) == textbook.False {
				continue
			}
			for _, deriving := range c.directTriggers(cite.Filter(rule.Body, c.isOpen)) {
				triggers = append(triggers, trigger{deriving.atom, []int{i}})
			}
		}
	}
	return triggers
}

// exclusion returns the rules by which at most one of the atoms is true.
func (c *counter) exclusion(atoms []ground.Atom) (rules []int, areExclusive bool) {
	if len(atoms) <= 1 {
		return nil, true
	}
	for _, group := range c.capacitiesOf[atoms[0]] {
		c.context.Work += int64(len(atoms))
		if group.isOne() && !slices.ContainsFunc(atoms, func(a ground.Atom) bool { return !slices.Contains(group.atoms, a) }) {
			return group.rules, true
		}
	}
	return nil, false
}
