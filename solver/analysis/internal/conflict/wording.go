package conflict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/chain"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

const (
	maxInstances = 20 // that anybody would read without an argument to follow
	maxFacts     = 8  // that get a row each
)

type page struct{ say.Page }

// Document returns the statements of a conflict, its facts and its rule instances and, where there
// is one, the argument that leads from them to a contradiction. To a question, the argument comes first.
func (c *Result) Document() *document.Document {
	p := say.NewPage(say.Usual)
	c.Describe(p)
	return p.Document()
}

// Describe adds the blocks of [Result.Document] to a page.
func (c *Result) Describe(p say.Page) { page{p}.conflict(c) }

// Marks returns a warning at each place that the document cites, for an editor.
func (c *Result) Marks() (marks source.Diagnostics) {
	isMarked := map[source.Span]bool{}
	for _, block := range c.Document().Blocks {
		for _, span := range block.Spans() {
			if at := span.Place; at != nil && at.Span.File != nil && !isMarked[at.Span] {
				isMarked[at.Span] = true
				marks = append(marks, source.Warningf("conflict", at.Span, "this is a part of why there is no answer"))
			}
		}
	}
	return marks
}

func (p page) conflict(c *Result) {
	switch {
	case c.Asked && c.Chain != nil:
		if !c.Chain.IsDirect() {
			p.supposition(c.Chain.Assumptions)
		}
		c.Chain.Describe(p.Page)
		p.list("The statements that this rests on:", p.statementRows(c.Chain.Statements))
		p.list("The facts that it rests on:", p.factRows(c.Chain.Facts))
		return
	case c.Asked && c.Argument == nil && (c.Ending != Minimal || len(c.Rules) > maxInstances):
		p.noShortArgument(c)
	}
	p.statements(c)
	p.members(c)
	if c.Argument != nil {
		p.Say("Why (%s):", say.Notation)
		under := page{p.Under()}
		if len(c.Granted) > 0 {
			under.Say("The facts also give %s.", p.Atoms(c.Granted))
		}
		under.supposition(c.Assumptions)
		under.argument(c.Argument, c.Rules, len(c.Assumptions) > 0)
	}
	if c.Chain != nil {
		c.Chain.Describe(p.Page)
	}
	switch c.Ending {
	case OutOfBudget:
		p.Say("The search for a minimal conflict gave up after %s%s.", say.Budget(c.Budget), say.Advice(source.Budget, "; explain %s allows more"))
	case TooLarge:
		p.Say("The program is too large to find a minimal conflict in%s.", say.Advice(source.GroundLimit, "; %s allows more"))
	}
}

func (p page) list(heading string, rows []say.Row) {
	if len(rows) > 0 {
		p.Say("%s", say.Words(heading))
		p.Entries(rows...)
	}
}

func (p page) supposition(assumptions []cite.Literal) {
	if len(assumptions) > 0 {
		p.Say("That is shown by contradiction. Suppose that %s.", say.List(p.Style, assumptions, ", and ", func(l cite.Literal) document.Text {
			return say.Text("%s were %t", p.Named(l), l.Nots != 1)
		}))
	}
}

func (p page) noShortArgument(c *Result) {
	p.Say("No short argument for that was found.")
	if c.Easiest == nil {
		return
	}
	question := source.Why
	if c.Easiest.Nots > 0 {
		question = source.WhyNot
	}
	p.Say("The easiest open question that has one is why %s%s.", p.Claim(*c.Easiest, false),
		say.Advice(question, "; ask %s about ", p.Atom(c.Easiest.Text)))
}

// statements is silent if the instances are listed, and say the same.
func (p page) statements(c *Result) {
	isWritten := func(rule cite.Rule) bool {
		return slices.ContainsFunc(c.Statements, func(statement cite.Rule) bool { return say.ReadAlike(rule.Text, statement.Text) })
	}
	count := len(written(c.Statements))
	if count == 0 || len(c.Rules) > 0 && !p.isLong(c) && !slices.ContainsFunc(c.Rules, func(rule cite.Rule) bool { return !isWritten(rule) }) {
		return
	}
	var heading document.Text
	switch {
	case c.Asked && count == 1:
		heading = say.Words("This statement leaves no other way")
	case c.Asked:
		heading = say.Text("These %d statements leave no other way", count)
	case count == 1:
		heading = say.Words("This statement cannot hold")
	default:
		heading = say.Text("These %d statements cannot hold together", count)
	}
	if shortage := c.Chain.Shortage(p.Page); shortage != nil {
		heading = say.Text("%s, since %s", heading, shortage)
	}
	p.Say("%s:", heading)
	p.Entries(p.statementRows(c.Statements)...)
}

func written(statements []cite.Rule) []cite.Rule {
	return slices.DeleteFunc(slices.Clone(statements), cite.Rule.IsAsked)
}

func (p page) statementRows(statements []cite.Rule) []say.Row {
	return say.Rows(cite.Cut(written(statements), p.Rows.Or(cite.MaxStatements)), p.StatementRow)
}

// factRows puts the facts of one line into one row, unless they are few.
func (p page) factRows(facts []cite.Rule) []say.Row {
	var lines [][]cite.Rule
	for i, fact := range facts {
		if i == 0 || len(facts) <= maxFacts || fact.File != facts[i-1].File || fact.Line != facts[i-1].Line {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], fact)
	}
	return say.Rows(cite.Cut(lines, p.Rows.Or(cite.MaxRows)), func(line []cite.Rule) say.Row {
		if len(line) == 1 {
			return p.InstanceRow(line[0])
		}
		return say.Row{say.Place(line[0].Place), say.List(p.Style, line, " ", p.Instance)}
	})
}

// isLong reports whether the rule instances are not listed.
func (p page) isLong(c *Result) bool {
	limit := maxInstances
	if c.Chain != nil && len(c.Chain.Rules) > len(c.Rules)/2 { // its steps quote most of them
		limit = 0
	}
	return c.Argument == nil && len(c.Rules) > p.Rows.Or(limit)
}

// members lists the facts, and the rule instances unless nobody could follow them.
func (p page) members(c *Result) {
	if c.Ending == Argued {
		p.list("The facts that this rests on:", p.factRows(c.Chain.Facts))
		return
	}
	heading := p.membersHeading(c)
	isLong := p.isLong(c)
	switch {
	case heading == nil:
	case isLong && (c.Asked || len(c.Facts) == 0):
		p.Say("%s%s.", heading, say.Advice(source.Rows, "; %s 0 lists them"))
	case isLong:
		p.Say("%s. The facts are:", heading)
		p.Entries(p.factRows(c.Facts)...)
	default:
		p.Say("%s:", heading)
		p.Entries(append(p.factRows(c.Facts), p.labelledRows(c)...)...)
		p.domain(c.Domain)
	}
	if len(c.Assumptions) > 0 && c.Argument == nil && !isLong {
		p.Say("It also takes the assumption %s.", say.List(p.Style, c.Assumptions, ", ", p.Literal))
	}
}

// membersHeading names what is blamed. It is nil if the assumptions fail whatever the rules say.
func (p page) membersHeading(c *Result) document.Text {
	var counts []string
	if c.FactsAmong != nil {
		counts = append(counts, fmt.Sprintf("%d of the %d facts of %s", len(c.Facts), c.FactsAmong.Facts, c.FactsAmong.Predicate))
	} else if len(c.Facts) > 0 {
		counts = append(counts, say.Count(len(c.Facts), "fact"))
	}
	if len(c.Rules) > 0 {
		counts = append(counts, say.Count(len(c.Rules), "rule instance"))
	}
	switch {
	case counts == nil:
		return nil
	case c.Ending == Minimal:
		return say.Text("A minimal conflict has %s", strings.Join(counts, " and "))
	}
	return say.Text("A conflict, which may not need all its members, has %s", strings.Join(counts, " and "))
}

// labelledRows numbers the rules if an argument refers to them.
func (p page) labelledRows(c *Result) []say.Row {
	labelled := cite.Each(c.Rules, p.InstanceRow)
	if c.Argument != nil {
		for i, cells := range labelled {
			cells[1] = say.Text("(%d) %s", i+1, cells[1])
		}
	}
	return labelled
}

func (p page) domain(domain []Domain) {
	if len(domain) == 0 {
		return
	}
	p.Say("They rest on these atoms of the domain:")
	p.Entries(say.Rows(cite.Cut(domain, p.Rows.Or(cite.MaxRows)), func(d Domain) say.Row {
		return say.Row{say.Place(d.Place), p.Atoms(d.Atoms)}
	})...)
}

func (p page) argument(a *chain.Argument, rules []cite.Rule, isSupposed bool) {
	must := "must"
	if isSupposed {
		must = "would have to"
	}
	for _, step := range a.Forced {
		atom := p.Named(cite.Literal{Text: step.Atom, Means: step.Means})
		p.Say("%s %s be %t, or else %s.", atom, must, step.Value, p.flaw(step.Else, rules, step.Atom))
	}
	for i, c := range a.Cases {
		atom := p.Named(cite.Literal{Text: c.Atom, Means: c.Means})
		p.Say("%s cannot be %t%s. If it were:", atom, c.Value, [...]string{"", " either"}[i])
		page{p.Under()}.argument(c.Argument, rules, true)
	}
	switch {
	case a.Flaw == nil:
	case !isSupposed && len(a.Forced) == 0:
		p.Say("As it stands, %s.", p.flaw(*a.Flaw, rules, ""))
	default:
		p.Say("But then %s.", p.flaw(*a.Flaw, rules, ""))
	}
}

// flaw returns a clause of a sentence, whose subject it calls "it".
func (p page) flaw(f chain.Flaw, rules []cite.Rule, subject string) document.Text {
	label := func(number int) document.Text {
		return say.Reference(rules[number-1].Place, fmt.Sprintf("(%d)", number))
	}
	name := p.Atoms(f.Atoms)
	if len(f.Atoms) == 1 && f.Atoms[0] == subject {
		name = say.Words("it")
	}
	switch f.Kind {
	case chain.Violated:
		return say.Text("%s is violated", label(f.Rule))
	case chain.Undefined:
		return say.Text("%s is true without a rule for it, which no answer set allows", name)
	case chain.Unsupported:
		return say.Text("%s is true though no rule for it applies, which no answer set allows", name)
	case chain.Circular:
		return say.Text("%s%s", chain.Circularity(name), blockedRules(f.Blocked, label))
	}
	return say.Words("the set is not minimal: a smaller one satisfies its reduct")
}

func blockedRules(numbers []int, label func(int) document.Text) document.Text {
	labels := say.List(say.Usual, numbers, ", ", label)
	switch len(numbers) {
	case 0:
		return nil
	case 1:
		return say.Text(": the only way in, %s, is blocked", labels)
	}
	return say.Text(": the ways in, %s, are all blocked", labels)
}
