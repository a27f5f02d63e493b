package render

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
)

func (p *page) least(l *explain.LeastModel, mayLackInstances bool) {
	p.operatorSteps(l.Steps)
	if mayLackInstances {
		p.say("\nThose are the steps of the ground rules above. Each new atom called for more instances, and the search for them gave up.")
		p.say("The least model has at least %s.", p.set(l.Atoms))
		p.say("Derived, but not in the given set: %s.", p.atoms(l.Candidate.Extra))
		p.say("So the given set is not stable.")
		return
	}
	p.say("\nThe least model is %s.", p.set(l.Atoms))
	switch {
	case l.Candidate != nil:
		p.candidateVerdict(l)
	case l.Stable:
		p.say("It is the program's one answer set.")
	default:
		p.violated("It violates %s, so the program has no answer set (constraints take no part in the steps):", l.Violated)
	}
}

func (p *page) candidate(c *explain.Candidate) {
	p.say("\nThe given set is %s.", p.set(c.Atoms))
	if len(c.AddedFacts)+len(c.AddedHidden) > 0 {
		added := slices.Concat(c.AddedFacts, c.AddedHidden)
		p.say("These facts and hidden atoms were added to it, which --exact prevents: %s.", p.atoms(added))
	}
	if c.NoHidden {
		p.say("No answer set shows just these atoms, so the hidden atoms that depend on a guess are left out.")
	}
	p.say(`The steps use its reduct. That drops each rule with a "not" that the set makes false, and erases the other "not"s. A choice
becomes one rule for each of its atoms that is in the set (%s):`, notation)
	p.reductRules(c.Reduct)
}

// candidateVerdict holds the given set against the least model of its reduct.
func (p *page) candidateVerdict(l *explain.LeastModel) {
	c := l.Candidate
	if l.Stable {
		p.say("That is the given set, and it violates no constraint. So it is stable: it is an answer set.")
		return
	}
	if len(c.Underived) > 0 {
		p.say("In the given set, but never derived: %s.", p.atoms(c.Underived))
	}
	if len(c.Extra) > 0 {
		p.say("Derived, but not in the given set: %s.", p.atoms(c.Extra))
	}
	if l.Violated.Total > 0 {
		p.violated("The given set violates %s:", l.Violated)
	}
	p.say("So the given set is not stable.")
}

// violated adds a sentence that has a place for the number of rules, and the rules.
func (p *page) violated(format string, rules cite.List[cite.Rule]) {
	p.say(format, count(rules.Total, "rule"))
	p.table(rows(rules, p.instanceRow))
}

func (p *page) approximation(a *explain.Approximation) {
	p.operatorSteps(a.Steps)
	p.say("\nThe fixpoint:")
	p.table([]row{{"true", p.set(a.True)}, {"false", p.set(a.False)}, {"undefined", p.set(a.Undefined)}})
	switch {
	case a.Violated.Total > 0:
		p.violated("It violates %s, so the program has no answer set (constraints and bounds take no part in the steps):", a.Violated)
	case len(a.Undefined) == 0:
		p.say("No atom is undefined and no constraint is violated, so the true atoms are the program's one answer set.")
	default:
		p.say("Each answer set, if there is any, has all the true atoms and none of the false ones.")
	}
}

func (p *page) operatorSteps(steps explain.Steps) {
	p.say("")
	for i, step := range steps.First {
		p.sayAs(Step, "Step %d:", i+1)
		p.table(append(rows(step.True, p.consequenceRow), p.refutedRows(step.False)...))
		if step.Unfounded != nil {
			p.say("  The unfounded set: %s.", p.set(step.Unfounded))
		}
	}
	if omitted := steps.Count - len(steps.First); omitted > 0 {
		p.say("... and %d more steps", omitted)
	}
	p.sayAs(Step, "Step %d changes nothing.", steps.Count+1)
}

func (p *page) consequenceRow(c explain.Consequence) row {
	return append(row{p.atom(c.Atom) + " is true"}, p.instanceRow(c.Rule)...)
}

// refutedRows has a row for each rule of each atom.
func (p *page) refutedRows(refuted cite.List[explain.Refuted]) (table []row) {
	for _, r := range refuted.Items {
		reasons := rows(r.Rules, p.failureRow)
		if len(reasons) == 0 {
			reasons = []row{{"it has no rule"}}
		}
		label := p.atom(r.Atom) + " is false"
		for _, reason := range reasons {
			table = append(table, append(row{label}, reason...))
			label = ""
		}
	}
	if omitted := refuted.Omitted(); omitted > 0 {
		table = append(table, row{fmt.Sprintf("... and %d more are false", omitted)})
	}
	return table
}

func (p *page) failureRow(f explain.Failure) row {
	if f.InSet {
		return append(p.instanceRow(f.Rule), "needs "+p.literal(f.Literal)+", which is in the unfounded set")
	}
	return append(p.instanceRow(f.Rule), "blocked: "+p.failure(f.Literal))
}
