package render

import (
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
)

func (p *page) membership(m *explain.Membership) {
	if m.Elsewhere == explain.Unknown {
		p.say("The search for an answer set that differs in %s gave up after %s; --budget allows more.", p.atom(m.Atom), steps(m.Budget))
	}
	if m.Holds {
		p.why(m)
	} else {
		p.whyNot(m)
	}
	if m.Conflict != nil {
		p.conflict(m.Conflict)
	}
}

func (p *page) why(m *explain.Membership) {
	name := p.atom(m.Atom)
	switch m.Elsewhere {
	case explain.Unknown:
		p.say("%s is in the answer set %s.", name, p.answerSet(m.Set))
	case explain.Differs:
		p.say("%s is in the answer set %s, though not in all.", name, p.answerSet(m.Set))
	case explain.Same:
		p.say("%s is in every answer set, such as %s.", name, p.answerSet(m.Set))
	}
	p.say("In that set it is derived like this:")
	tree := p.appendNodeRows(nil, m.Derivation.Root, 0)
	all := cite.List[row]{Items: tree, Total: len(tree) + m.Derivation.Omitted}
	p.table(rows(all, func(r row) row { return r }))
	switch {
	case m.Conflict == nil:
	case m.Derivation.Root.Reason == explain.Chosen:
		p.say("The choice is forced: no answer set lacks %s.", name)
	default:
		p.say("Whatever is chosen, no answer set lacks %s.", name)
	}
}

func (p *page) whyNot(m *explain.Membership) {
	name := p.atom(m.Atom)
	p.say("%s is not in the answer set %s.", name, p.answerSet(m.Set))
	p.blocked(*m.Blocked)
	switch {
	case m.Elsewhere == explain.Differs:
		p.say("It can hold, though: it is in the answer set %s.", p.answerSet(m.Other))
	case m.Blocked.Instances.Total == 0:
		p.say("So no answer set holds %s.", name)
	case m.Elsewhere == explain.Same:
		p.say("No answer set holds %s.", name)
	}
}

func (p *page) appendNodeRows(tree []row, n *explain.Node, depth int) []row {
	cells := p.nodeRow(n)
	cells[0] = strings.Repeat("  ", depth) + cells[0]
	tree = append(tree, cells)
	for _, premise := range n.Premises {
		tree = p.appendNodeRows(tree, premise, depth+1)
	}
	return tree
}

func (p *page) nodeRow(n *explain.Node) row {
	label := p.literal(n.Literal)
	switch n.Reason {
	case explain.Fact:
		return row{label, p.place(n.Rule.Place), "a fact"}
	case explain.Follows:
		return row{label, p.place(n.Rule.Place), p.instance(n.Rule.Text)}
	case explain.Chosen:
		return row{label, p.place(n.Rule.Place), "chosen in  " + p.instance(n.Rule.Text)}
	case explain.Repeated:
		return row{label, "", "as above"}
	case explain.Circle:
		return row{label, "", "in this set; the reasons have come full circle"}
	case explain.Elements:
		return row{label + " is true"}
	case explain.Fails:
		rule := n.Obstacle.Rule
		return row{"a rule for it", p.place(rule.Place), p.written(rule.Text) + "  " + p.obstacle(*n.Obstacle)}
	}
	if len(n.Premises) == 0 && !n.IsCut {
		return row{label, "", "no fact or rule has " + p.atom(n.Literal.Text) + " in its head"}
	}
	return row{label, "", "no rule derives " + p.atom(n.Literal.Text) + " in this set"}
}
