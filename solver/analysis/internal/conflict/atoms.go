package conflict

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// Atoms returns the atoms of the facts that c rests on, and those of its rules. c may be nil.
func (c *Result) Atoms() (ofFacts, ofRules []string) {
	if c == nil {
		return nil, nil
	}
	facts := c.Facts
	if c.Chain != nil {
		facts = c.Chain.Facts
	}
	atoms := func(rule cite.Rule) []string { return rule.Atoms }
	return slices.Concat(cite.Each(facts, atoms)...), slices.Concat(cite.Each(c.Rules, atoms)...)
}
