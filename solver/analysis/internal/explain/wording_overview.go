package explain

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

func (p page) overview(o *Overview) {
	p.Say("SATISFIABLE: %s over %s.", say.Count(o.Rules.Count, "ground rule"), say.Count(o.Rules.Atoms, "atom"))
	p.groundRules(o.Rules)
	p.completion(o.Completion)
	p.loops(o.Loops)
	if o.Models == nil {
		p.Topic("Models", "The program is too large to list them. One stable model is\n  %s", p.Set(o.Answer))
		return
	}
	p.models(o.Models)
}

func (p page) groundRules(g GroundRules) {
	p.Gap()
	p.Say("Ground rules (%s):", say.Notation)
	if g.Statements == nil {
		p.Entries(cite.Each(g.All, p.InstanceRow)...)
		return
	}
	if len(g.Facts) > 0 {
		p.Under().Say("%s: %s", say.Count(len(g.Facts), "fact"), p.Atoms(g.Facts))
	}
	var table []say.Row
	for _, s := range g.Statements.Items {
		table = append(table, say.Rows(s.Rules, func(text string) say.Row { return say.Row{say.Place(s.Statement.Place), p.InstanceText(text)} })...)
	}
	if omitted := g.Statements.Omitted(); omitted > 0 {
		table = append(table, say.Row{say.More(omitted, "statements")})
	}
	p.Entries(table...)
}

func (p page) completion(c Completion) {
	p.Topic("Completion", "An atom is true only if a rule for it applies; a model that obeys this is supported:")
	for _, d := range c.Atoms.Items {
		p.Entries(cite.Each(d.Formulas, func(f Formula) say.Row { return say.Row{p.formula(f)} })...)
	}
	if omitted := c.Atoms.Omitted(); omitted > 0 {
		p.Entries(say.Row{say.More(omitted, "")})
	}
	if c.Rules.Total > 0 {
		p.Say("The constraints, bounds and disjunctions belong to it too:")
		p.Entries(say.Rows(c.Rules, func(r Requirement) say.Row { return say.Row{say.Place(r.Place), p.formula(r.Formula)} })...)
	}
}

func (p page) loops(l Loops) {
	if l.Total == 0 {
		p.Topic("Loops", "There are none: these ground rules are tight, so their supported models are their stable models.")
		return
	}
	p.Topic("Loops", "Their atoms can support each other in a circle; a stable model also obeys each loop formula:")
	p.Entries(say.Rows(l.List, func(loop Loop) say.Row { return say.Row{p.Set(loop.Atoms), p.formula(loop.Formula)} })...)
	if l.Partial {
		p.Under().Say("Smaller loops inside these are not all counted.")
	}
}

func (p page) models(m *Models) {
	p.Topic("Models", "%s, %s, %s:", classCount(m.Total, ClassicalModels, m.AtLeast),
		classCount(m.Supported, SupportedModels, m.AtLeast), classCount(m.Stable, StableModels, m.AtLeast))
	if m.Total > 0 {
		p.Table([]string{"classical model", "supported", "stable"}, 0, say.Rows(m.List, p.modelRow))
	}
	p.modelNotes(m.Common, m.AtLeast)
}

// classCount returns "2 stable" or "at least 2 stable".
func classCount(n int, class Class, atLeast []Class) string {
	name := string(class)
	if class == HereThereModels {
		name = "here-and-there"
	}
	if slices.Contains(atLeast, class) {
		return fmt.Sprintf("at least %d %s", n, name)
	}
	return fmt.Sprintf("%d %s", n, name)
}

func (p page) modelNotes(common []string, atLeast []Class) {
	if len(common) > 0 {
		p.Say("Each also holds what follows from the facts: %s.", p.Atoms(common))
	}
	if len(atLeast) > 0 {
		p.Say(`The search stopped where a count says "at least".%s`,
			say.Advice(source.Rows, " A larger %s", say.Advice(source.Budget, " and %s take it further.")))
	}
}

func (p page) modelRow(m Model) say.Row {
	yes := say.Words("yes")
	switch m.Verdict {
	case Unsupported:
		return say.Row{p.Set(m.Atoms), say.Text("no: %s unsupported", p.Atoms(m.Blamed)), say.Words("no")}
	case Unfounded:
		return say.Row{p.Set(m.Atoms), yes, say.Text("no: %s unfounded", p.Atoms(m.Blamed))}
	}
	return say.Row{p.Set(m.Atoms), yes, yes}
}
