package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The definitions that open the view and its steps.
const (
	groundingLesson = `Grounding. A rule stands for its instances, in which each variable (a capitalised name, or _) has a value and the
comparisons hold. An instance matters only if its positive body atoms, those without "not", can be derived, so grounding
finds these first. In a rule, ` + notation + `.`

	roundsLesson = `
1. The possible atoms. Predicates whose rules read one another form a component, which comes after all that it reads.
A round matches the positive body atoms of its rules with the atoms found before that round. The head of each match is
possible unless the body is false, and is a fact if the body is true. An atom is true if it is a fact. "not a" is false if
a is a fact, and true if nothing derives a: its component is finished without it. Anything else is open.`

	instancesLesson = `
2. The instances whose positive body atoms are all possible, written without their comparisons. Each is simplified: what is
true leaves its body, and it is dropped if its body is false, or if another instance has made an atom of its head a fact.`
)

// constructLessons say how the rounds read a construct.
var constructLessons = map[explain.GroundingConstruct]string{
	explain.SeveralValues:  `An interval "1..3" or a pool "p(a;b)" stands for one copy for each of its values.`,
	explain.DoubleNegation: `"not not a" is true if a is a fact, and false if nothing derives a.`,
	explain.NegatedBlank:   `"not p(_)" stands for "not p(t)" for every t.`,
	explain.OpenHead: `A head "{a; b}" allows any of its atoms, within its bounds, and "a; b" says a or b. Neither makes a fact. There "a : c"
stands for one a for each match of the condition c, which gives values to the variables that occur nowhere else.`,
	explain.BodyFormula: `In a body, "a : c" says "a if c" for each match of c; an a that is not possible is written #false. An aggregate compares
its bounds with the count, sum, minimum or maximum of the tuples whose condition holds. It is true if the bounds allow every
value that the open tuples can give it, and false if they allow none. If it reads its own component, it stays open as
long as more atoms could make it false.`,
	explain.ExternalAtom: `#external makes an atom possible. If no rule derives it, it ends as a fact if [true], a choice if [free], and otherwise false.`,
}

func (p *page) grounding(v *explain.GroundingView) {
	p.isWide = true
	p.sayAs(Topic, "%s", groundingLesson)
	if len(v.Constants) > 0 {
		p.say("The constants are %s.", p.substitution(v.Constants))
	}
	p.groundingRounds(v)
	if v.Stop != nil {
		p.groundingStop(v.Stop)
		return
	}
	p.groundingInstances(v)
	p.groundingResult(v.Program)
	p.naiveInstantiation(v)
	if v.Naive.Total.Found > cite.MaxRows && p.rows == 0 {
		p.say("\nLong lists are cut; --rows 0 shows them whole.")
	}
}

// substitution returns "X=1, Y=a".
func (c cut) substitution(bindings []explain.Binding) string {
	texts := cite.Each(bindings, func(b explain.Binding) string { return c.written(b.Name) + "=" + c.atom(b.Value) })
	return strings.Join(texts, ", ")
}

// indentedTable is like table, with so many more levels of indentation.
func (p *page) indentedTable(levels int, rows []row) { p.indented(strings.Repeat("  ", levels), rows) }

// sayOmitted counts what a list lacks, at a level of indentation.
func (p *page) sayOmitted(levels, omitted int, noun string) {
	if omitted > 0 {
		p.say("%s... and %s", strings.Repeat("  ", levels), count(omitted, "more "+noun))
	}
}

func (p *page) groundingRounds(v *explain.GroundingView) {
	p.sayAs(Topic, "%s", roundsLesson)
	for _, construct := range v.Constructs {
		p.say("%s", constructLessons[construct])
	}
	if v.Components.Total == 0 && v.Stop == nil {
		p.say("  No rule has an atom in its head.")
	}
	for _, c := range v.Components.Items {
		p.groundingComponent(c)
	}
	p.sayOmitted(1, v.Components.Omitted(), "component")
}

func (p *page) groundingComponent(c explain.Component) {
	name := "Component " + p.atoms(c.Predicates)
	switch {
	case c.Rounds.Total == 0 && c.Complete:
		p.say("  %s: round 1 finds nothing.", name)
		return
	case c.Recursive:
		p.say("  %s reads itself, so it goes on until a round finds nothing:", name)
	default:
		p.say("  %s takes one round:", name)
	}
	for i, round := range c.Rounds.Items {
		if !c.Recursive {
			p.groundingRound(2, round)
			continue
		}
		if round.Closed && !c.Rounds.Items[i-1].Closed {
			p.say("    No further atom is possible, so the component is finished. That makes more facts:")
		}
		p.say("    Round %d", i+1)
		p.groundingRound(3, round)
	}
	p.sayOmitted(2, c.Rounds.Omitted(), "round")
	switch {
	case !c.Complete:
		p.say("    Round %d is not finished.", c.Rounds.Total+1)
	case c.Recursive:
		p.say("    Round %d finds nothing.", c.Rounds.Total+1)
	}
}

func (p *page) groundingRound(levels int, round explain.Round) {
	indent := strings.Repeat("  ", levels)
	if round.Written.Total > 0 {
		facts := partialList(p.cut, round.Written, ", ", func(fact cite.Rule) string { return p.atom(fact.Text) })
		p.say("%swritten as facts: %s", indent, facts)
	}
	for _, news := range round.Rules.Items {
		p.indentedTable(levels-1, []row{p.statementRow(news.Statement)})
		p.indentedTable(levels, rows(news.Atoms, p.newAtomRow))
	}
	p.sayOmitted(levels, round.Rules.Omitted(), "rule")
}

func (p *page) newAtomRow(a explain.NewAtom) row {
	news := p.atom(a.Atom) + " is possible"
	if a.Fact {
		news = p.atom(a.Atom) + " is a fact"
	}
	if len(a.Substitution) == 0 {
		return row{news}
	}
	return row{news, "by " + p.substitution(a.Substitution)}
}

func (p *page) groundingStop(stop *explain.GroundingStop) {
	event := "was interrupted"
	if stop.Steps > 0 {
		event = fmt.Sprintf("gave up at its limit of %s steps", withCommas(stop.Steps))
	}
	if stop.Statement == nil {
		p.say("\nThe textbook grounder %s.", event)
	} else {
		p.say("\nThe textbook grounder %s. It had spent the most on this rule:", event)
		p.table([]row{{p.place(stop.Statement.Place), p.written(stop.Statement.Text)}})
	}
	switch {
	case stop.Steps == 0:
		return
	case stop.Finite:
		p.say("The grounding does end, but it is too large to follow step by step: gringo-lite --text prints its result.")
	case stop.Growing:
		p.say("Each round so far has found new atoms. If that goes on, the grounding never ends, and the recursion needs a bound.")
	default:
		p.say("The program is too large to follow step by step: gringo-lite --profile shows what each rule costs.")
	}
	p.say("A higher --ground-limit allows more steps.")
}

func (p *page) groundingInstances(v *explain.GroundingView) {
	p.sayAs(Topic, "%s", instancesLesson)
	if v.Statements.Total == 0 {
		p.say("  There is no rule besides the written facts.")
	}
	for _, s := range v.Statements.Items {
		p.table([]row{p.statementRow(s.Statement)})
		if s.Found == 0 {
			p.say("    has no instance")
		}
		var table []row
		for _, in := range s.Instances.Items {
			table = append(table, p.ruleInstanceRows(in)...)
		}
		p.indentedTable(1, table)
		p.sayOmitted(2, s.Instances.Omitted(), "instance")
	}
	p.sayOmitted(1, v.Statements.Omitted(), "statement")
}

// ruleInstanceRows returns a row for the instance, and one for what becomes of it.
func (p *page) ruleInstanceRows(in explain.RuleInstance) []row {
	first := row{p.instance(in.Text)}
	if len(in.Substitution) > 0 {
		first = row{p.substitution(in.Substitution) + ":  " + first[0]}
	}
	reasons := p.simplifyingReasons(in)
	switch {
	case in.Fate == explain.BodyIsFalse:
		return []row{first, {"  is dropped, since " + reasons}}
	case in.Fate == explain.HeadIsFact:
		return []row{first, {"  is dropped, since " + reasons + " already"}}
	case in.Fate == explain.EmptyChoice:
		return []row{first, {strings.TrimSuffix("  is dropped, since it has nothing to choose: "+reasons, ": ")}}
	case reasons == "":
		return []row{{first[0] + "  stays"}}
	}
	return []row{first, {"  becomes  " + p.instance(in.Simplified) + "  since " + reasons}}
}

// simplifyingReasons returns "a, b are facts and nothing derives c".
func (p *page) simplifyingReasons(in explain.RuleInstance) string {
	var reasons []string
	switch len(in.Facts) {
	case 0:
	case 1:
		reasons = append(reasons, p.atoms(in.Facts)+" is a fact")
	default:
		reasons = append(reasons, p.atoms(in.Facts)+" are facts")
	}
	if len(in.Impossible) > 0 {
		reasons = append(reasons, "nothing derives "+p.atoms(in.Impossible))
	}
	for _, formula := range in.True {
		reasons = append(reasons, "("+p.instance(formula)+") is true")
	}
	for _, formula := range in.False {
		reasons = append(reasons, "("+p.instance(formula)+") is false")
	}
	return strings.Join(reasons, " and ")
}

func (p *page) groundingResult(program *explain.GroundProgram) {
	p.sayAs(Topic, "\n3. The ground program is what is left. It has the same answer sets, and gringo-lite --text prints one like it.")
	if len(program.Facts) > 0 {
		p.say("  %s", cutList(p.cut, program.Facts, " ", func(fact string) string { return p.atom(fact) + "." }))
	} else if program.Rules.Total == 0 {
		p.say("  It is empty.")
	}
	p.table(rows(program.Rules, func(rule string) row { return row{p.instance(rule)} }))
	if program.Contradictions {
		p.say(`It has ":- a, -a." wherever both atoms are possible.`)
	}
	if program.Violated {
		p.say(`":- ." is a constraint whose body is true, so there is no answer set.`)
	}
}

func (p *page) naiveInstantiation(v *explain.GroundingView) {
	naive := v.Naive
	p.sayAs(Topic, "\n4. The naive instantiation skips part 1, and gives each variable every value that the program names or computes.")
	if values := len(naive.Universe); values == 0 {
		p.say("Here there is no value, so only the rules without variables have an instance.")
	} else {
		p.say("Here that is %s: %s.", count(values, "value"), p.atoms(naive.Universe))
		p.say("So a rule with k variables has %d^k instances, less those with a false comparison or undefined arithmetic.", values)
	}
	if slices.Contains(v.Constructs, explain.OpenHead) || slices.Contains(v.Constructs, explain.BodyFormula) {
		p.say("A variable that occurs only in braces or a condition is not counted: it takes all its values within one instance.")
	}

	cells := [][]string{{"variables", "naive", "part 2", "part 3", "statement"}}
	figures := func(variables string, s explain.Sizes, what string) {
		cells = append(cells, []string{variables, naiveSize(s), withCommas(int64(s.Found)), withCommas(int64(s.Left)), what})
	}
	if naive.Facts.Found > 0 {
		figures("", naive.Facts, "the written facts")
	}
	for _, s := range v.Statements.Items {
		figures(strconv.Itoa(s.Variables), s.Sizes, p.place(s.Statement.Place)+"  "+p.written(s.Statement.Text))
	}
	if omitted := v.Statements.Omitted(); omitted > 0 {
		cells = append(cells, []string{"", "", "", "", "... and " + count(omitted, "more statement")})
	}
	figures("", naive.Total, "total")
	p.headedTable(flushRight(cells))

	switch {
	case naive.Instances != nil:
		p.say("In full:")
		p.table(cite.Each(naive.Instances, p.instanceRow))
	case naive.TooLarge:
		p.say("It is too large to build.")
	case naive.Total.Naive == nil || naive.Total.Naive.Sign() > 0:
		p.say("It is listed only up to %s, or as many as --rows says.", count(p.rows.Or(cite.MaxRows), "instance"))
	}
}

func naiveSize(s explain.Sizes) string {
	switch {
	case s.Naive == nil:
		return "not counted"
	case s.AtMost:
		return "at most " + groupDigits(s.Naive.String())
	}
	return groupDigits(s.Naive.String())
}

// flushRight pads all columns but the last on the left, as numbers are written.
func flushRight(cells [][]string) []row {
	last := len(cells[0]) - 1
	for column := range last {
		width := 0
		for _, line := range cells {
			width = max(width, source.Width(line[column]))
		}
		for _, line := range cells {
			line[column] = fmt.Sprintf("%*s", width, line[column])
		}
	}
	return cite.Each(cells, func(line []string) row { return line })
}
