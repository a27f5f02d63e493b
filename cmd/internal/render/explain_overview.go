package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
)

func (p *page) overview(o *explain.Overview) {
	p.say("SATISFIABLE: %s over %s.", count(o.Rules.Count, "ground rule"), count(o.Rules.Atoms, "atom"))
	p.groundRules(o.Rules)
	p.completion(o.Completion)
	p.loops(o.Loops)
	if o.Models == nil {
		p.sayAs(Topic, "\nModels. The program is too large to list them. One stable model is\n  %s", p.set(o.Answer))
		return
	}
	p.models(o.Models)
}

func (p *page) groundRules(g explain.GroundRules) {
	p.say("\nGround rules (%s):", notation)
	if g.Statements == nil {
		p.table(cite.Each(g.All, p.instanceRow))
		return
	}
	p.say("  %s: %s", count(len(g.Facts), "fact"), cmp.Or(p.atoms(g.Facts), "none"))
	var table []row
	for _, s := range g.Statements.Items {
		table = append(table, rows(s.Rules, func(text string) row { return row{p.place(s.Statement.Place), p.instance(text)} })...)
	}
	if omitted := g.Statements.Omitted(); omitted > 0 {
		table = append(table, row{fmt.Sprintf("... and %d more statements", omitted)})
	}
	p.table(table)
}

func (p *page) completion(c explain.Completion) {
	p.sayAs(Topic, "\nCompletion. An atom is true only if a rule for it applies; a model that obeys this is supported:")
	for _, d := range c.Atoms.Items {
		p.table(cite.Each(d.Formulas, func(f explain.Formula) row { return row{p.formula(f)} }))
	}
	if omitted := c.Atoms.Omitted(); omitted > 0 {
		p.say("  ... and %d more", omitted)
	}
	if c.Rules.Total > 0 {
		p.say("The constraints, bounds and disjunctions belong to it too:")
		p.table(rows(c.Rules, func(r explain.Requirement) row { return row{p.place(r.Place), p.formula(r.Formula)} }))
	}
}

func (p *page) loops(l explain.Loops) {
	if l.Total == 0 {
		p.sayAs(Topic, "\nLoops. There are none: these ground rules are tight, so their supported models are their stable models.")
		return
	}
	p.sayAs(Topic, "\nLoops. Their atoms can support each other in a circle; a stable model also obeys each loop formula:")
	p.table(rows(l.List, func(loop explain.Loop) row { return row{p.set(loop.Atoms), p.formula(loop.Formula)} }))
	if l.Partial {
		p.say("  Smaller loops inside these are not all counted.")
	}
}

func (p *page) models(m *explain.Models) {
	p.sayAs(Topic, "\nModels. %s, %s, %s:", classCount(m.Total, explain.ClassicalModels, m.AtLeast),
		classCount(m.Supported, explain.SupportedModels, m.AtLeast), classCount(m.Stable, explain.StableModels, m.AtLeast))
	if m.Total > 0 {
		p.headedTable(append([]row{{"classical model", "supported", "stable"}}, rows(m.List, p.modelRow)...))
	}
	p.modelNotes(m.Common, m.AtLeast)
}

// classCount returns "2 stable" or "at least 2 stable".
func classCount(n int, class explain.Class, atLeast []explain.Class) string {
	name := string(class)
	if class == explain.HereThereModels {
		name = "here-and-there"
	}
	if slices.Contains(atLeast, class) {
		return fmt.Sprintf("at least %d %s", n, name)
	}
	return fmt.Sprintf("%d %s", n, name)
}

func (p *page) modelNotes(common []string, atLeast []explain.Class) {
	if len(common) > 0 {
		p.say("Each also holds what follows from the facts: %s.", p.atoms(common))
	}
	if len(atLeast) > 0 {
		p.say(`The search stopped where a count says "at least". A larger --rows and --budget take it further.`)
	}
}

func (p *page) modelRow(m explain.Model) row {
	switch m.Verdict {
	case explain.Unsupported:
		return row{p.set(m.Atoms), "no: " + p.atoms(m.Blamed) + " unsupported", "no"}
	case explain.Unfounded:
		return row{p.set(m.Atoms), "yes", "no: " + p.atoms(m.Blamed) + " unfounded"}
	}
	return row{p.set(m.Atoms), "yes", "yes"}
}
