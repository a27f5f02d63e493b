package conflict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// parts splits the rules of c into the facts to blame, the other rule instances,
// and the domain: facts written with an interval, and what rules with variables
// derive from these alone. It is needed too, but it is rarely the mistake.
func (c *Conflict) parts() (facts, rules, domain []ground.Rule) {
	p := c.program
	isSingular := func(rule ground.Rule) bool {
		return !semantics.IsDefinite(p, rule) || !isGeneral(p.Source(rule.Origin))
	}
	inDomain := semantics.Certain(p, slices.DeleteFunc(slices.Concat(c.Rules, c.leftOut), isSingular))
	for _, rule := range c.Rules {
		switch {
		case !isSingular(rule) && inDomain[rule.Head[0].Atom()]:
			domain = append(domain, rule)
		case semantics.IsFact(p, rule):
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

// Summary names what c blames, such as "2 of the 36 facts of initial/3 and 3 rule
// instances". It is empty if the assumptions fail whatever the rules say.
func (c *Conflict) Summary() string {
	facts, rules, _ := c.parts()
	var counts []string
	if len(facts) > 0 {
		counts = append(counts, c.countFacts(facts))
	}
	if len(rules) > 0 {
		counts = append(counts, cite.Count(len(rules), "rule instance"))
	}
	return strings.Join(counts, " and ")
}

func (c *Conflict) countFacts(facts []ground.Rule) string {
	predicate := c.program.Signature(facts[0].Head[0].Atom())
	isOther := func(rule ground.Rule) bool {
		return !semantics.IsFact(c.program, rule) || c.program.Signature(rule.Head[0].Atom()) != predicate
	}
	spared := slices.DeleteFunc(slices.Clone(c.leftOut), isOther)
	if len(spared) == 0 || slices.ContainsFunc(facts, isOther) {
		return cite.Count(len(facts), "fact")
	}
	return fmt.Sprintf("%d of the %d facts of %s", len(facts), len(facts)+len(spared), predicate)
}

// String returns whole lines: the members of c by source line and, where it is
// short, the argument that leads from them to a contradiction.
func (c *Conflict) String() string {
	p := c.program
	facts, rules, domain := c.parts()
	var rows [][]string
	if len(c.Assumptions) > 0 {
		rows = [][]string{{"assumed", cite.List(c.Assumptions, ", ", func(l ground.Literal) string { return cite.Literal(p, l) })}}
	}
	rows = append(rows, cite.Rows(cite.Instances(p, facts), cite.MaxRows, slices.Clone)...)
	first := len(rows)
	rows = append(rows, cite.Rows(cite.Instances(p, rules), cite.MaxRows, slices.Clone)...)
	argument := c.argue(slices.Concat(facts, domain), rules)
	for i := 0; argument != nil && i < len(rules); i++ {
		rows[first+i][1] = label(i) + " " + rows[first+i][1]
	}
	text := cite.Table(rows)
	if len(domain) > 0 {
		text += "They rest on these atoms of the domain:\n" + cite.Table(c.domainRows(domain))
	}
	if argument != nil {
		text += "Why:\n  " + strings.Join(argument, "\n  ") + "\n"
	}
	if !c.Minimal {
		text += "The search was cut short, so some of these may not be needed.\n"
	}
	return text
}

func (c *Conflict) domainRows(domain []ground.Rule) [][]string {
	var origins []ground.Origin
	atoms := map[ground.Origin][]ground.Atom{}
	for _, rule := range domain {
		origins, atoms[rule.Origin] = append(origins, rule.Origin), append(atoms[rule.Origin], rule.Head[0].Atom())
	}
	return cite.Rows(slices.Compact(origins), cite.MaxRows, func(origin ground.Origin) []string {
		return []string{cite.Place(c.program, origin), cite.Atoms(c.program, atoms[origin])}
	})
}
