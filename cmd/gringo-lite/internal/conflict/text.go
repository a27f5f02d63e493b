package conflict

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// DefaultBudget is how many million steps a search for a conflict may take. To find
// one can be far harder than to see that there is one.
const DefaultBudget = 5

const (
	maxFacts     = 8  // that are listed beside statements
	maxInstances = 20 // that are listed without an argument
)

// Explain returns the text of a conflict that [Find] finds within so many million
// steps, or says that it gave up. There must be a conflict. The error is that of the
// context, and may come with a text.
func Explain(ctx context.Context, budget uint32, program *ground.Program, assumptions ...ground.Literal) (string, error) {
	search, cancel := solver.WithBudget(ctx, int64(budget)*1_000_000)
	defer cancel()
	c, _ := Find(search, program, assumptions...)
	text := ""
	if c != nil {
		text = c.String()
	}
	if ctx.Err() == nil && (c == nil || !c.Minimal) {
		text += fmt.Sprintf("The search for a minimal conflict gave up after %d million steps; explain --budget allows more.\n", budget)
	}
	return text, ctx.Err()
}

// parts splits the rules of c into the facts to blame, the other rule instances,
// and the domain: facts written with an interval, and what rules with variables
// derive from these alone. It is needed too, but it is rarely the mistake.
func (c *Conflict) parts() (facts, rules, domain []ground.Rule) {
	p := c.program
	isSingular := func(rule ground.Rule) bool {
		return !textbook.IsDefinite(p, rule) || !isGeneral(p.Source(rule.Origin))
	}
	inDomain := textbook.Certain(p, slices.DeleteFunc(slices.Concat(c.Rules, c.leftOut), isSingular))
	for _, rule := range c.Rules {
		switch {
		case !isSingular(rule) && inDomain[rule.Head[0].Atom()]:
			domain = append(domain, rule)
		case textbook.IsFact(p, rule):
			facts = append(facts, rule)
		default:
			rules = append(rules, rule)
		}
	}
	if len(facts)+len(rules) == 0 {
		return nil, domain, nil
	}
	return facts, rules, domain
}

// isGeneral reports whether rule has a variable or an interval.
func isGeneral(rule *ast.Rule) bool {
	for _, part := range slices.Concat(rule.Head, rule.Body) {
		for l := range part.Literals() {
			if slices.ContainsFunc(l.Operands(), func(t *ast.Term) bool { return t.Contains(ast.Variable) || t.Contains(ast.Interval) }) {
				return true
			}
		}
	}
	return false
}

// heading names what c blames, such as "2 of the 36 facts of initial/3 and 3 rule
// instances". It is empty if the assumptions fail whatever the rules say.
func (c *Conflict) heading(facts, rules []ground.Rule) string {
	var counts []string
	if len(facts) > 0 {
		counts = append(counts, c.countFacts(facts))
	}
	if len(rules) > 0 {
		counts = append(counts, cite.Count(len(rules), "rule instance"))
	}
	switch {
	case counts == nil:
		return ""
	case c.Minimal:
		return "A minimal conflict has " + strings.Join(counts, " and ") + ":\n"
	}
	return "A conflict, which may not need all its members, has " + strings.Join(counts, " and ") + ":\n"
}

func (c *Conflict) countFacts(facts []ground.Rule) string {
	predicate := c.program.Signature(facts[0].Head[0].Atom())
	isOther := func(rule ground.Rule) bool {
		return !textbook.IsFact(c.program, rule) || c.program.Signature(rule.Head[0].Atom()) != predicate
	}
	spared := slices.DeleteFunc(slices.Clone(c.leftOut), isOther)
	if len(spared) == 0 || slices.ContainsFunc(facts, isOther) {
		return cite.Count(len(facts), "fact")
	}
	return fmt.Sprintf("%d of the %d facts of %s", len(facts), len(facts)+len(spared), predicate)
}

// String returns whole lines: the members of c by source line and, where it is
// short, the argument that leads from them to a contradiction. Of a long conflict
// it gives the statements, since nobody could follow the instances.
func (c *Conflict) String() string {
	p := c.program
	facts, rules, domain := c.parts()
	var rows [][]string
	if len(c.Assumptions) > 0 {
		rows = [][]string{{"assumed", cite.List(c.Assumptions, ", ", func(l ground.Literal) string { return cite.Literal(p, l) })}}
	}
	argument := c.argue(slices.Concat(facts, domain), rules)
	if argument == "" && len(rules) > maxInstances {
		return c.heading(facts, rules) + cite.Table(slices.Concat(rows, cite.Instances(p, facts, maxFacts), cite.Statements(p, rules)))
	}
	rows = append(rows, cite.Instances(p, facts, cite.MaxRows)...)
	for i, row := range cite.Instances(p, rules, len(rules)) {
		if argument != "" {
			row[1] = label(i) + " " + row[1]
		}
		rows = append(rows, row)
	}
	text := c.heading(facts, rules) + cite.Table(rows)
	if len(domain) > 0 {
		text += "They rest on these atoms of the domain:\n" + cite.Table(cite.Rows(cite.ByStatement(domain), cite.MaxRows, c.domainRow))
	}
	return text + argument
}

func (c *Conflict) domainRow(instances []ground.Rule) []string {
	var atoms []ground.Atom
	for _, rule := range instances {
		atoms = append(atoms, rule.Head[0].Atom())
	}
	return []string{cite.Place(c.program, instances[0].Origin), cite.Atoms(c.program, atoms)}
}
