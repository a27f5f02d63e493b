package explain

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// membership gives the verdict and the reason for it, and only then the rules at work in one answer set.
func (p page) membership(m *Membership, costs *Costs) {
	if m.Elsewhere == Unknown {
		p.Say("The search for an answer set that differs in %s gave up after %s%s.",
			p.Atom(m.Atom), say.Budget(m.Budget), say.Advice(source.Budget, "; %s allows more"))
	}
	setting := say.Text("the %s %s", costs.answerNoun(), p.AnswerSet(m.Set))
	name := p.Atom(m.Atom)
	if m.Means != "" {
		name = say.Text("%s [%s]", p.Named(cite.Literal{Text: m.Atom, Means: m.Means}), name)
	}
	switch {
	case m.Elsewhere == Same && m.Holds:
		p.Say("%s is in every answer set.", name)
	case m.Elsewhere == Same:
		p.Say("%s is in no answer set.", name)
	case m.Holds:
		p.Say("%s is in %s.", name, setting)
	default:
		p.Say("%s is not in %s.", name, setting)
	}
	if m.Elsewhere != Same {
		setting = say.Words("this answer set")
	}
	if len(m.Needs) > 1 {
		p.Say("%s lacks %s.", p.Atom(m.Blocked.Atom), say.Join(cite.Each(m.Needs, p.Named), ", which needs "))
	}
	p.clashes(m)
	if m.Elsewhere == Differs && costs != nil {
		p.price(costs, m.Holds)
	} else {
		costs.sayIfUnproved(p)
	}
	if m.Conflict != nil {
		m.Conflict.Describe(p.Page)
	}
	p.rulesAtWork(m, setting)
	switch {
	case m.Elsewhere != Differs || costs != nil:
	case m.Holds:
		p.Say("It is not in all, though: the answer set %s lacks it.", p.AnswerSet(m.Other))
	default:
		p.Say("It can hold, though: it is in the answer set %s.", p.AnswerSet(m.Other))
	}
}

// rulesAtWork adds the derivation of the atom in the answer set that setting names, or what blocks its rules.
func (p page) rulesAtWork(m *Membership, setting document.Text) {
	switch {
	case m.Holds:
		if c := m.Conflict; c != nil && (c.Chain != nil || c.Argument != nil) {
			p.Gap()
			p.Say("That is the whole reason. What follows only shows which rules allow it.")
		}
		p.Say("In %s it is derived like this:", setting)
		p.derivation(m.Derivation.Root, 1)
		if omitted := m.Derivation.Omitted; omitted > 0 {
			p.Entries(say.Row{say.Text("%s%s", say.More(omitted, ""), say.Advice(source.Rows, "; %s 0 shows them"))})
		}
	case m.Blocked == nil && m.Conflict == nil && m.Elsewhere == Same:
		p.Say("No rule can derive an atom that matches.")
	case m.Blocked == nil:
	case (m.Conflict != nil || m.Clashes != nil) && m.Blocked.isOption(): // that it was not chosen adds nothing
	case m.Blocked.Instances.Total == 0 && !slices.ContainsFunc(m.Blocked.Statements.Items, speaksOfTheSet):
		p.blocked(*m.Blocked)
	default:
		p.Say("In %s, no rule derives %s:", setting, p.Atom(m.Blocked.Atom))
		p.obstacles(*m.Blocked)
	}
}

func speaksOfTheSet(o Obstacle) bool { return o.Kind == Assigned }

func (p page) clashes(m *Membership) {
	if m.Clashes == nil {
		return
	}
	p.Say("It cannot just be added, since it clashes with what this answer set has:")
	p.Entries(say.Rows(*m.Clashes, func(c Clash) say.Row {
		return append(say.Row{say.List(p.Style, c.With, ", ", p.Named)}, p.RuleRow(c.Rule)...)
	})...)
}

// derivation adds a node and all below it, as one table.
func (p page) derivation(n *Node, depth int) {
	p.Add(document.Block{Kind: document.Entry, Depth: depth, Cells: p.nodeRow(n), Aligned: depth > 1})
	for _, premise := range n.Premises {
		p.derivation(premise, depth+1)
	}
}

func (p page) nodeRow(n *Node) say.Row {
	label := p.Literal(n.Literal)
	if n.Literal.Means != "" && n.Reason != Fails {
		label = say.Text("%s [%s]", p.Claim(n.Literal, false), label)
	}
	if n.Rule != nil && n.Rule.IsAsked() {
		return say.Row{label}
	}
	switch n.Reason {
	case Fact:
		return say.Row{label, say.Place(n.Rule.Place), say.Words("a fact")}
	case Follows:
		return say.Row{label, say.Place(n.Rule.Place), p.Instance(*n.Rule)}
	case Chosen:
		return say.Row{label, say.Place(n.Rule.Place), say.Text("chosen in  %s", p.Instance(*n.Rule))}
	case Repeated:
		return say.Row{label, nil, say.Words("as above")}
	case Circle:
		return say.Row{label, nil, say.Words("in this set; the reasons have come full circle")}
	case Elements:
		return say.Row{say.Text("%s is true", label)}
	case Fails:
		rule := n.Obstacle.Rule
		return say.Row{say.Words("a rule for it"), say.Place(rule.Place), say.Text("%s  %s", p.Written(rule.Text), p.obstacle(*n.Obstacle))}
	}
	if len(n.Premises) == 0 && !n.IsCut {
		return say.Row{label, nil, say.Text("no fact or rule has %s in its head", p.Atom(n.Literal.Text))}
	}
	return say.Row{label, nil, say.Text("no rule derives %s in this set", p.Atom(n.Literal.Text))}
}
