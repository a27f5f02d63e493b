package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// explainSet answers a question with --model. Only a stable set is asked about an atom.
func (e *explainer) explainSet(ctx context.Context, q question) error {
	set, err := e.complete(ctx, q.model)
	if set == nil {
		return err
	}
	v, err := e.judge(ctx, set)
	switch {
	case err != nil:
		return err
	case q.subject != nil && v.isStable():
		return e.explainAtom(ctx, q, set)
	}
	e.showVerdict(v)
	return nil
}

// showVerdict shows the verdict, the reduct, its least model, the cause.
func (e *explainer) showVerdict(v verdict) {
	verdict := "is stable: it is an answer set."
	switch {
	case v.violated != nil:
		verdict = "is not a model, so it is not stable."
	case v.unsupported != nil:
		verdict = "is a model, but it is not supported, so it is not stable."
	case v.unfounded != nil:
		verdict = "is a model and is supported, but it is not stable."
	}
	e.say("%s %s", e.setText(v.set), verdict)
	e.showLeastModel(v, e.showReduct(v.set))
	switch {
	case v.violated != nil:
		e.say("It violates %s:", cite.Count(len(v.violated), "rule"))
		e.table(cite.Rows(v.violated, cite.FewRows, func(rule ground.Rule) []string {
			return []string{cite.Place(e.program, rule.Origin), cite.Rule(e.program, rule), e.violation(rule, v.set)}
		}))
	case v.unsupported != nil:
		e.say("A true atom needs support: a rule that applies and derives it. Unsupported: %s.", cite.Atoms(e.program, v.unsupported))
		for _, a := range cite.Sorted(e.program, v.unsupported)[:min(len(v.unsupported), cite.FewRows)] {
			e.showBlocked(a, v.set)
		}
	case v.unfounded != nil:
		e.showUnfounded(v)
	}
}

// showReduct shows the reduct rule by rule or, if it is large, statement by statement.
func (e *explainer) showReduct(set semantics.Set) (reduced []ground.Rule) {
	reduct := semantics.Reduct{Program: e.program, Candidate: set}
	var rows [][]string
	for _, instances := range cite.ByStatement(e.rules) {
		place, kept := cite.Place(e.program, instances[0].Origin), 0
		for _, rule := range instances {
			rules := textbook.Reduce(reduct, rule)
			reduced, kept = append(reduced, rules...), kept+min(1, len(rules))
			if len(e.rules) <= cite.MaxRows {
				rows = append(rows, []string{place, cite.Rule(e.program, rule), e.reductText(rules, textbook.Blocker(reduct, rule.Body))})
			}
		}
		if len(e.rules) > cite.MaxRows && !textbook.IsFact(e.program, instances[0]) {
			rows = append(rows, []string{place, fmt.Sprintf("keeps %d of %s", kept, cite.Count(len(instances), "instance")), cite.Statement(e.program, instances[0])})
		}
	}
	if rows = cite.Rows(rows, cite.MaxRows, slices.Clone); len(e.rules) <= cite.MaxRows {
		rows = slices.Insert(rows, 0, []string{"line", "rule", "reduct"})
	}
	e.say(`A stable set is a minimal model of its reduct, the rules left once it has settled each "not" and each choice:`)
	e.table(rows)
	return reduced
}

func (e *explainer) reductText(rules []ground.Rule, blocker ground.Literal) string {
	switch {
	case blocker != 0:
		return "dropped: " + e.failure(blocker)
	case rules == nil:
		return "dropped: it derives nothing in the set"
	}
	return cite.List(rules, "  ", func(rule ground.Rule) string { return cite.Rule(e.program, rule) })
}

func (e *explainer) showLeastModel(v verdict, reduced []ground.Rule) {
	model := v.derivation.Model
	switch {
	case v.violated != nil:
		if !slices.ContainsFunc(reduced, func(rule ground.Rule) bool { return len(rule.Head) > 0 && !textbook.IsDefinite(e.program, rule) }) {
			e.say("From nothing, the reduct derives %s.", e.setText(textbook.Certain(e.program, reduced)))
		}
	case v.isStable() && v.derivation.Least:
		e.say("The least model of the reduct, all that it derives from nothing, is the set itself.")
	case v.isStable():
		e.say("The set is a model of the reduct, and no smaller set is.")
	case v.derivation.Least:
		e.say("The least model of the reduct is %s. Never derived: %s.", e.setText(model), cite.Atoms(e.program, v.unfounded))
	default:
		e.say("The reduct has a smaller model, %s. Not needed: %s.", e.setText(model), cite.Atoms(e.program, v.unfounded))
	}
}

// violation says how set violates rule.
func (e *explainer) violation(rule ground.Rule, set semantics.Set) string {
	head := "the head is false"
	switch {
	case len(rule.Head) == 0:
		return "the set holds what the constraint forbids"
	case textbook.IsChoice(e.program, rule):
		chosen := slices.DeleteFunc(textbook.Positive(e.program, e.program.Derivable(rule)...), func(a ground.Atom) bool { return !set[a] })
		head = "the choice of {" + cite.Atoms(e.program, chosen) + "} is out of bounds"
		if len(chosen) == 0 {
			head = "choosing nothing is out of bounds"
		}
	}
	if len(rule.Body) == 0 {
		return head
	}
	return "the body is true, but " + head
}

func (e *explainer) showUnfounded(v verdict) {
	loop := e.unfoundedLoop(v)
	if loop == nil {
		loop = v.unfounded
	}
	e.say("{%s} is an unfounded set: its atoms are supported only by way of themselves.", cite.Atoms(e.program, loop))
	supports := e.ExternalSupports(loop)
	if len(supports) == 0 {
		e.say("No rule supports it from outside.")
	} else {
		e.say("Each rule that could support it from outside fails:")
		e.table(e.blockedRows(supports, v.set))
	}
	e.say("So the set violates the loop formula  %s", e.loopFormula(loop))
}
