package explain

import (
	"fmt"

	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

var verdictSentences = map[Verdict]string{
	NotAModel:   "is not a model, so it is not stable.",
	Unsupported: "is a model, but it is not supported, so it is not stable.",
	Unfounded:   "is a model and is supported, but it is not stable.",
	Stable:      "is stable: it is an answer set.",
}

// judgement adds the verdict, what was added to the set, the reduct and the cause.
func (p page) judgement(j *Judgement) {
	if len(j.AddedHidden) > 0 {
		p.Say("Hidden atoms are added from an answer set that shows this line: %s.", p.Atoms(j.AddedHidden))
	}
	if j.Reduct != nil {
		p.Say("%s %s", p.AnswerSet(j.Atoms), verdictSentences[j.Verdict])
	}
	if len(j.AddedFacts) > 0 {
		p.Say("These were added to the set, since they are facts or follow from facts: %s.", p.Atoms(j.AddedFacts))
	}
	if j.Reduct != nil {
		p.reduct(j.Reduct)
	}
	switch j.Verdict {
	case NotAModel:
		p.Say("It violates %s:", say.Count(j.Violations.Total, "rule"))
		p.Entries(say.Rows(*j.Violations, func(v Violation) say.Row { return append(p.InstanceRow(v.Rule), p.violation(v)) })...)
	case Unsupported:
		p.Say("A true atom needs support: a rule that applies and derives it. Unsupported: %s.", p.Atoms(j.Unsupported))
		for _, b := range j.Blocked {
			p.blocked(b)
		}
	case Unfounded:
		p.unfounded(j.Unfounded)
	case NoSuchTerms:
		p.Say("The set is not stable, whichever hidden atoms are added: no answer set with its atoms shows exactly its terms.")
	case NoSuchAtoms:
		p.Say("The set is not stable, whichever hidden atoms are added.")
		j.Conflict.Describe(p.Page)
	}
}

func (p page) reduct(r *Reduct) {
	p.Say(`A stable set is a minimal model of its reduct, the rules left once it has settled each "not" and each choice:`)
	p.reductRules(r)
	if r.Model != nil {
		p.reductModel(r.Model)
	}
}

func (p page) reductRules(r *Reduct) {
	if r.Statements != nil {
		p.Entries(say.Rows(*r.Statements, func(s ReducedStatement) say.Row {
			kept := say.Text("keeps %d of %s", s.Kept, say.Count(s.Instances, "instance"))
			return say.Row{say.Place(s.Statement.Place), kept, p.Written(s.Statement.Text)}
		})...)
	} else {
		var table []say.Row
		for _, reduced := range r.Rules {
			table = append(table, append(p.InstanceRow(reduced.Rule), p.remainder(reduced)))
		}
		p.Table([]string{"line", "rule", "reduct"}, 0, table)
	}
}

func (p page) remainder(r ReducedRule) document.Text {
	switch {
	case r.Blocker != nil:
		return say.Text("dropped: %s", p.failure(*r.Blocker))
	case r.Left.Total == 0:
		return say.Words("dropped: it derives nothing in the set")
	}
	return say.PartialList(p.Style, r.Left, "  ", p.InstanceText)
}

func (p page) reductModel(m *ReductModel) {
	switch {
	case m.Kind == Derived:
		p.Say("From nothing, the reduct derives %s.", p.Set(m.Atoms))
	case m.Kind == Least && len(m.Lacks) == 0:
		p.Say("The least model of the reduct, all that it derives from nothing, is the set itself.")
	case m.Kind == Least:
		p.Say("The least model of the reduct is %s. Never derived: %s.", p.Set(m.Atoms), p.Atoms(m.Lacks))
	case m.Kind == Smaller:
		p.Say("The reduct has a smaller model, %s. Not needed: %s.", p.Set(m.Atoms), p.Atoms(m.Lacks))
	case len(m.Others) > 0:
		p.Say("The reduct has no least model: %s is one of %s minimal models, beside %s.",
			p.Set(m.Atoms), minimalModelCount(m), say.List(p.Style, m.Others, " and ", p.Set))
	case m.NoMore:
		p.Say("The set is the only minimal model of the reduct.")
	default:
		p.Say("The set is a model of the reduct, and no smaller set is.")
	}
}

func minimalModelCount(m *ReductModel) string {
	n := 1 + len(m.Others)
	word := fmt.Sprint(n)
	if words := []string{2: "two", 3: "three", 4: "four"}; n < len(words) {
		word = words[n]
	}
	if !m.NoMore {
		return "at least " + word
	}
	return word
}

func (p page) violation(v Violation) document.Text {
	var head document.Text
	switch {
	case v.Head == NoHead:
		return say.Words("the set holds what the constraint forbids")
	case v.Head == PlainHead:
		head = say.Words("the head is false")
	case len(v.Chosen) == 0:
		head = say.Words("choosing nothing is out of bounds")
	default:
		head = say.Text("the choice of %s is out of bounds", p.Set(v.Chosen))
	}
	if v.HasBody {
		return say.Text("the body is true, but %s", head)
	}
	return head
}

func (p page) unfounded(u *UnfoundedSet) {
	p.Say("%s is an unfounded set: its atoms are supported only by way of themselves.", p.Set(u.Atoms))
	if u.External.Total == 0 {
		p.Say("No rule supports it from outside.")
	} else {
		p.Say("Each rule that could support it from outside fails:")
		p.Entries(p.instanceObstacles(u.External)...)
	}
	p.Say("So the set violates the loop formula  %s", p.formula(u.Formula))
}

func (p page) blocked(b Blocked) {
	if b.Instances.Total+b.Statements.Total == 0 {
		p.Say("No fact or rule has %s in its head.", p.Atom(b.Atom))
		return
	}
	p.Say("The rules that could derive %s:", p.Atom(b.Atom))
	p.obstacles(b)
}

func (p page) obstacles(b Blocked) {
	statements := say.Rows(b.Statements, func(o Obstacle) say.Row {
		return say.Row{say.Place(o.Rule.Place), p.Written(o.Rule.Text), p.obstacle(o)}
	})
	p.Entries(append(p.instanceObstacles(b.Instances), statements...)...)
}

func (p page) instanceObstacles(obstacles cite.List[Obstacle]) []say.Row {
	return say.Rows(obstacles, func(o Obstacle) say.Row { return append(p.InstanceRow(o.Rule), p.obstacle(o)) })
}

func (p page) obstacle(o Obstacle) document.Text {
	switch o.Kind {
	case FalseBody:
		return say.Text("blocked: %s", p.falseBody(o))
	case Assigned:
		return say.Text("blocked: the %s is %s", o.Value.Function, p.Fragment(o.Value.Value))
	case Satisfied:
		return say.Text("already satisfied by %s", p.operand(*o.Rival))
	case Circular:
		return say.Words("applies only with the help of the unfounded atoms")
	case NotChosen:
		return say.Words("allows it, but it was not chosen")
	case External:
		return say.Words("no #external makes it true")
	case Comparison:
		return say.Text("blocked: %s is false", p.Fragment(o.Literal.Text))
	case Underivable:
		return say.Text("blocked: nothing derives %s", p.Fragment(o.Literal.Text))
	}
	return say.Words("has no instance with this head whose body can hold")
}

func (p page) falseBody(o Obstacle) document.Text {
	switch {
	case o.Value != nil && o.Literal.Nots == 1:
		return say.Text("the %s is %s, which is %s", o.Value.Function, p.Fragment(o.Value.Value), p.Fragment(o.Value.Guards))
	case o.Value != nil:
		return say.Text("the %s is %s, and must be %s", o.Value.Function, p.Fragment(o.Value.Value), p.Fragment(o.Value.Guards))
	case o.Unmet == nil:
		return p.failure(*o.Literal)
	}
	failure := say.Words("the test before the colon fails")
	if o.Unmet.Literal != nil {
		failure = p.failure(*o.Unmet.Literal)
	}
	if len(o.Unmet.Condition) == 0 {
		return failure
	}
	return say.Text("%s, though the condition %s holds", failure, say.List(p.Style, o.Unmet.Condition, ", ", p.Literal))
}
