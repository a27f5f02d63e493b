package chain

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

type page struct{ say.Page }

// Of over maxRead steps, which is one for each open cell of a Sudoku, a reader gets only the last few.
const (
	maxRead  = 64
	lastRead = 5
)

// Describe adds the steps to a page.
func (c *Chain) Describe(p say.Page) {
	heading := say.Words("Why, step by step")
	if c.IsDirect() && len(c.Steps) > 2 {
		heading = say.Text("%s, up to the answer in step %d", heading, c.last().Number)
	}
	if showsRules(c.Steps) {
		heading = say.Text("%s (%s)", heading, say.Notation)
	}
	p.Say("%s:", heading)
	steps := c.Steps
	if limit := p.Rows.Or(maxRead); len(steps) > limit {
		steps = steps[len(steps)-p.Rows.Or(lastRead):]
		p.Under().Say("The argument is long. It has %d steps before these%s.", steps[0].Number-1, say.Advice(source.Rows, ", and %s 0 spells them out"))
	}
	page{p.Under()}.steps(steps)
}

// showsRules reports whether a step has a rule for which the author has no words.
func showsRules(steps []Step) bool {
	return slices.ContainsFunc(steps, func(s Step) bool {
		return showsRules(s.Steps) || slices.ContainsFunc(s.Rules.Items, func(r cite.Rule) bool { return r.Means == "" && !r.IsAsked() })
	})
}

// leastFolded is the run of steps or premises from which only the first is spelt out, if they are alike.
const leastFolded = 4

// runsOf cuts items into runs that are alike and long enough to fold, and single items.
func runsOf[T any](p page, items []T, areAlike func(a, b T) bool) (runs [][]T) {
	for len(items) > 0 {
		alike := 1
		for p.Rows == 0 && alike < len(items) && areAlike(items[0], items[alike]) {
			alike++
		}
		if alike < leastFolded {
			alike = 1
		}
		runs = append(runs, items[:alike])
		items = items[alike:]
	}
	return runs
}

func (p page) steps(steps []Step) {
	if len(steps) == 0 {
		return
	}
	last := len(steps) - 1
	for _, run := range runsOf(p, steps[:last], isLike) {
		p.step(run[0])
		if len(run) > 1 {
			p.likewise(run[1:])
		}
	}
	p.step(steps[last])
}

// isLike reports whether two steps rule an atom out in the same way, or apply the same statement.
func isLike(a, b Step) bool {
	isRoutine := func(s Step) bool { return s.Conclusion != nil && (s.Conclusion.Nots > 0 || s.Kind == Rule) }
	return isRoutine(a) && isRoutine(b) && a.Conclusion.Nots == b.Conclusion.Nots && a.Supposed == b.Supposed && shape(a) == shape(b)
}

// shape returns what is left of a step without its atoms.
func shape(s Step) string {
	lines := cite.Each(s.Rules.Items, func(rule cite.Rule) cite.Place { return rule.Place })
	return fmt.Sprint(s.Kind, slices.Compact(lines), cite.Each(s.Steps, shape))
}

func (p page) likewise(steps []Step) {
	atoms := cite.Each(steps, func(s Step) document.Text { return p.Named(*s.Conclusion) })
	p.Say("By steps %d to %d, which are like it, these %s %t too: %s.%s",
		steps[0].Number, steps[len(steps)-1].Number, are(steps[0].Supposed), steps[0].Conclusion.Nots == 0, say.Join(atoms, ", "), say.Advice(source.Rows, " %s 0 spells them out."))
}

func (p page) step(s Step) {
	p.Add(document.Block{Kind: document.Sentence, Number: s.Number, Cells: say.Row{p.sentence(s)}})
	under := page{p.Under()}
	under.steps(s.Steps)
	for _, c := range s.Counts {
		if !c.Repeats {
			under.count(c)
		}
	}
	if !s.isSelfEvident() && !s.quotesItsRule() {
		p.Entries(say.Rows(s.Rules, p.RuleRow)...)
	}
	p.premises(s.Premises)
}

// isSelfEvident reports whether s rests only on what the atom of a question stands for.
func (s Step) isSelfEvident() bool { return s.Rules.Total > 0 && s.Rules.Items[0].IsAsked() }

// quotesItsRule reports whether the sentence of s has the author's words for its rule.
func (s Step) quotesItsRule() bool { return s.Kind == LastOption && s.Rules.Items[0].Means != "" }

func are(isSupposed bool) string {
	if isSupposed {
		return "would be"
	}
	return "are"
}

// sentence says what a step concludes, and why.
func (p page) sentence(s Step) document.Text {
	if s.Conclusion == nil {
		return say.Text("Contradiction: %s", p.contradiction(s))
	}
	claim := p.Claim(*s.Conclusion, s.Supposed)
	if s.Conclusion.Means != "" {
		claim = say.Text("%s [%s]", claim, p.Atom(s.Conclusion.Text))
	}
	return say.Text("%s%s", claim, p.cause(s))
}

func (p page) contradiction(s Step) document.Text {
	is := say.Is(s.Supposed)
	switch {
	case s.Kind == Room:
		return say.Text("%s.", p.shortage(s.Counts[len(s.Counts)-1]))
	case s.Kind == Group:
		return say.Text("%s. No way to have one %s left.", p.hasOne(s), is)
	case s.Kind == Single:
		return say.Text("%s, only one of %s can be true, but there %s a second.", p.byCounting(s), p.atoms(*s.Set), is)
	case s.Kind == Unfounded:
		return say.Text("%s %s true, but %s.", p.Atom(s.Atom), is, Circularity(p.Set(s.Atoms)))
	case s.isSelfEvident():
		return say.Words("what was asked about cannot be so.")
	case s.Kind == Support && s.Rules.Total == 0:
		return say.Text("%s %s true, but no rule can derive it.", p.Atom(s.Atom), is)
	case s.Kind == Support:
		return say.Text("%s %s true without a rule for it that applies.", p.Atom(s.Atom), is)
	}
	return say.Text("this rule %s violated.", is)
}

func (p page) cause(s Step) document.Text {
	switch {
	case s.Kind == Suppose:
		return say.Text(". If it were %t, that would lead to a contradiction:", s.Conclusion.Nots > 0)
	case s.quotesItsRule():
		rule := s.Rules.Items[0]
		return say.Text(`: "%s" (%s), and the other options %s ruled out.`, p.Purpose(rule), say.Place(rule.Place), are(s.Supposed))
	case s.Kind == LastOption:
		return say.Words(": it is the only option that this rule has left.")
	case s.Kind == Group:
		return say.Text(": %s. The other ways to have one %s ruled out.", p.hasOne(s), are(s.Supposed))
	case s.Kind == Single:
		return say.Text(": %s, only one of %s can be true.", p.byCounting(s), p.atoms(*s.Set))
	case s.Kind == Unfounded:
		return say.Text(": %s.", Circularity(p.Set(s.Atoms)))
	case s.isSelfEvident():
		return say.Words(", since:")
	case s.Kind == Rule:
		return say.Words(", or else this rule is violated.")
	case s.Atom != s.Conclusion.Text:
		return say.Text(", or else %s is true though no rule for it applies.", p.Atom(s.Atom))
	case s.Rules.Total == 0:
		return say.Words(": no rule can derive it.")
	}
	return say.Words(": no rule for it would apply.")
}

// Circularity says in a clause that atoms are unfounded.
func Circularity(atoms document.Text) document.Text {
	return say.Text("only circular reasoning supports %s, and that derives nothing", atoms)
}

func (p page) premises(premises []Premise) {
	var rows []say.Row
	for _, run := range runsOf(p, premises, haveOneReason) {
		rows = append(rows, p.premiseRow(run[0]))
		if len(run) > 1 {
			named := func(premise Premise) document.Text { return p.Named(premise.Literal) }
			rows = append(rows, say.Row{say.Text("and likewise %s", say.List(p.Style, run[1:], ", ", named))})
		}
	}
	p.Entries(say.Rows(cite.Cut(rows, p.Rows.Or(cite.MaxRows)), func(row say.Row) say.Row { return row })...)
}

// haveOneReason reports whether one statement rules out both premises, by itself or with the same atom.
func haveOneReason(a, b Premise) bool {
	switch {
	case a.Source != AtOnce || b.Source != AtOnce || a.Rule == nil || b.Rule == nil || a.Rule.Place != b.Rule.Place:
		return false
	case a.Because == nil || b.Because == nil:
		return a.Because == b.Because && a.Given == nil && b.Given == nil
	}
	return a.Because.Literal.Text == b.Because.Literal.Text
}

func (p page) premiseRow(premise Premise) say.Row {
	claim := p.Claim(premise.Literal, premise.Supposed)
	if premise.Source != AtOnce {
		return say.Row{claim, premiseSource(premise)}
	}
	var reasons []document.Text
	if because := premise.Because; because != nil {
		reasons = append(reasons, say.Text("%s (%s)", p.Claim(because.Literal, because.Supposed), premiseSource(*because)))
	}
	switch {
	case premise.Step > 0:
		return say.Row{claim, say.Text("since %s, by the count of step %d", say.Join(reasons, ""), premise.Step)}
	case premise.Rule == nil:
		return say.Row{claim, say.Words("since no rule can derive it")}
	case premise.Rule.IsAsked():
		return say.Row{claim, say.Text("since %s", say.Join(reasons, ""))}
	case premise.Rule.Means != "":
		reasons = append(reasons, p.Purpose(*premise.Rule))
	case premise.Given != nil:
		reasons = append(reasons, say.Text("the facts give %s", say.List(p.Style, premise.Given, ", ", p.Named)))
	case reasons == nil:
		return say.Row{claim, say.Text("by %s", say.Place(premise.Rule.Place))}
	}
	return say.Row{claim, say.Text("since %s", say.Join(reasons, ", and ")), say.Place(premise.Rule.Place)}
}

var certainLabels = map[Source]string{Fact: "given", Certain: "derived from facts"}

func premiseSource(premise Premise) document.Text {
	switch premise.Source {
	case Fact, Certain:
		label := say.Reference(premise.Rule.Place, certainLabels[premise.Source])
		label[0].Atoms = premise.Rule.Atoms
		return label
	case Earlier:
		return say.Text("step %d", premise.Step)
	}
	return say.Words("supposed")
}
