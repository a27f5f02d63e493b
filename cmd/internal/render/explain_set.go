package render

import (
	"fmt"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
)

var verdictSentences = map[explain.Verdict]string{
	explain.NotAModel:   "is not a model, so it is not stable.",
	explain.Unsupported: "is a model, but it is not supported, so it is not stable.",
	explain.Unfounded:   "is a model and is supported, but it is not stable.",
	explain.Stable:      "is stable: it is an answer set.",
}

// judgement adds the verdict, what was added to the set, the reduct and the cause.
func (p *page) judgement(j *explain.Judgement) {
	if len(j.AddedHidden) > 0 {
		p.say("Hidden atoms are added from an answer set that shows this line: %s.", p.atoms(j.AddedHidden))
	}
	if j.Reduct != nil {
		p.say("%s %s", p.answerSet(j.Atoms), verdictSentences[j.Verdict])
	}
	if len(j.AddedFacts) > 0 {
		p.say("These were added to the set, since they are facts or follow from facts: %s.", p.atoms(j.AddedFacts))
	}
	if j.Reduct != nil {
		p.reduct(j.Reduct)
	}
	switch j.Verdict {
	case explain.NotAModel:
		p.say("It violates %s:", count(j.Violations.Total, "rule"))
		p.table(rows(*j.Violations, func(v explain.Violation) row { return append(p.instanceRow(v.Rule), p.violation(v)) }))
	case explain.Unsupported:
		p.say("A true atom needs support: a rule that applies and derives it. Unsupported: %s.", p.atoms(j.Unsupported))
		for _, b := range j.Blocked {
			p.blocked(b)
		}
	case explain.Unfounded:
		p.unfounded(j.Unfounded)
	case explain.NoSuchTerms:
		p.say("The set is not stable, whichever hidden atoms are added: no answer set with its atoms shows exactly its terms.")
	case explain.NoSuchAtoms:
		p.say("The set is not stable, whichever hidden atoms are added.")
		p.conflict(j.Conflict)
	}
}

func (p *page) reduct(r *explain.Reduct) {
	p.say(`A stable set is a minimal model of its reduct, the rules left once it has settled each "not" and each choice:`)
	p.reductRules(r)
	if r.Model != nil {
		p.reductModel(r.Model)
	}
}

func (p *page) reductRules(r *explain.Reduct) {
	if r.Statements != nil {
		p.table(rows(*r.Statements, func(s explain.ReducedStatement) row {
			kept := fmt.Sprintf("keeps %d of %s", s.Kept, count(s.Instances, "instance"))
			return row{p.place(s.Statement.Place), kept, p.written(s.Statement.Text)}
		}))
	} else {
		table := []row{{"line", "rule", "reduct"}}
		for _, reduced := range r.Rules {
			table = append(table, append(p.instanceRow(reduced.Rule), p.remainder(reduced)))
		}
		p.headedTable(table)
	}
}

func (p *page) remainder(r explain.ReducedRule) string {
	switch {
	case r.Blocker != nil:
		return "dropped: " + p.failure(*r.Blocker)
	case r.Left.Total == 0:
		return "dropped: it derives nothing in the set"
	}
	return partialList(p.cut, r.Left, "  ", p.instance)
}

func (p *page) reductModel(m *explain.ReductModel) {
	switch {
	case m.Kind == explain.Derived:
		p.say("From nothing, the reduct derives %s.", p.set(m.Atoms))
	case m.Kind == explain.Least && len(m.Lacks) == 0:
		p.say("The least model of the reduct, all that it derives from nothing, is the set itself.")
	case m.Kind == explain.Least:
		p.say("The least model of the reduct is %s. Never derived: %s.", p.set(m.Atoms), p.atoms(m.Lacks))
	case m.Kind == explain.Smaller:
		p.say("The reduct has a smaller model, %s. Not needed: %s.", p.set(m.Atoms), p.atoms(m.Lacks))
	case len(m.Others) > 0:
		p.say("The reduct has no least model: %s is one of %s minimal models, beside %s.",
			p.set(m.Atoms), minimalModelCount(m), cutList(p.cut, m.Others, " and ", p.set))
	case m.NoMore:
		p.say("The set is the only minimal model of the reduct.")
	default:
		p.say("The set is a model of the reduct, and no smaller set is.")
	}
}

func minimalModelCount(m *explain.ReductModel) string {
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

func (p *page) violation(v explain.Violation) string {
	var head string
	switch {
	case v.Head == explain.NoHead:
		return "the set holds what the constraint forbids"
	case v.Head == explain.PlainHead:
		head = "the head is false"
	case len(v.Chosen) == 0:
		head = "choosing nothing is out of bounds"
	default:
		head = "the choice of " + p.set(v.Chosen) + " is out of bounds"
	}
	if v.HasBody {
		return "the body is true, but " + head
	}
	return head
}

func (p *page) unfounded(u *explain.UnfoundedSet) {
	p.say("%s is an unfounded set: its atoms are supported only by way of themselves.", p.set(u.Atoms))
	if u.External.Total == 0 {
		p.say("No rule supports it from outside.")
	} else {
		p.say("Each rule that could support it from outside fails:")
		p.table(p.instanceObstacles(u.External))
	}
	p.say("So the set violates the loop formula  %s", p.formula(u.Formula))
}

func (p *page) blocked(b explain.Blocked) {
	if b.Instances.Total+b.Statements.Total == 0 {
		p.say("No fact or rule has %s in its head.", p.atom(b.Atom))
		return
	}
	p.say("The rules that could derive %s:", p.atom(b.Atom))
	statements := rows(b.Statements, func(o explain.Obstacle) row {
		return row{p.place(o.Rule.Place), p.written(o.Rule.Text), p.obstacle(o)}
	})
	p.table(append(p.instanceObstacles(b.Instances), statements...))
}

func (p *page) instanceObstacles(obstacles cite.List[explain.Obstacle]) []row {
	return rows(obstacles, func(o explain.Obstacle) row { return append(p.instanceRow(o.Rule), p.obstacle(o)) })
}

func (p *page) obstacle(o explain.Obstacle) string {
	switch o.Kind {
	case explain.FalseBody:
		return "blocked: " + p.failure(*o.Literal)
	case explain.Satisfied:
		return "already satisfied by " + p.operand(*o.Rival)
	case explain.Circular:
		return "applies only with the help of the unfounded atoms"
	case explain.NotChosen:
		return "allows it, but it was not chosen"
	case explain.External:
		return "no #external makes it true"
	case explain.Comparison:
		return "blocked: " + p.written(o.Literal.Text) + " is false"
	case explain.Underivable:
		return "blocked: nothing derives " + p.written(o.Literal.Text)
	}
	return "has no instance with this head whose body can hold"
}
