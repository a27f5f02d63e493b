package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// maxPenalties of one statement are listed: enough to see what they are like.
const maxPenalties = 10

// amount returns "the cost 5 0" or, for a #maximize, "the value 120".
func (c *Costs) amount(cost []int64) string {
	if !slices.ContainsFunc(c.Priorities, func(p Priority) bool { return p.Maximizes }) {
		return "the cost " + say.Cost(cost, "")
	}
	levels := make([]string, len(cost))
	for i, priority := range c.Priorities {
		levels[i] = amountOf(cost[i], priority.Maximizes)
	}
	return strings.Join(levels, " and then ")
}

func amountOf(cost int64, isValue bool) string {
	if isValue {
		return fmt.Sprint("the value ", -cost)
	}
	return fmt.Sprint("the cost ", cost)
}

// answerNoun names the answer set that a question is about. c may be nil.
func (c *Costs) answerNoun() string {
	if c != nil && c.Proved && (c.Given == nil || slices.Equal(c.Given, c.Optimum)) {
		return "optimal answer set"
	}
	return "answer set"
}

// sayIfUnproved takes nil too.
func (c *Costs) sayIfUnproved(p page) {
	if c != nil && !c.Proved {
		p.Say("The search for the optimum gave up after %s, so there may be a better answer set than one with %s%s.",
			say.Budget(c.Budget), c.amount(c.Optimum), say.Advice(source.Budget, "; %s allows more"))
	}
}

// optimum adds each priority's cost, by statement and instance.
func (p page) optimum(c *Costs) {
	c.sayIfUnproved(p)
	subject := "An optimal answer set"
	if !c.Proved {
		subject = "The best answer set found"
	}
	if len(c.Penalties) == 0 {
		p.Say("%s has %s.", subject, c.amount(c.Optimum))
		p.Gap()
		return
	}
	p.Say("%s has %s, made up like this:", subject, c.amount(c.Optimum))
	for i, priority := range c.Priorities {
		level := p.under()
		if len(c.Priorities) > 1 {
			level.Say("Priority %d has %s.", priority.Level, amountOf(c.Optimum[i], priority.Maximizes))
			level = level.under()
		}
		level.statementsAt(c.Penalties, priority.Level)
	}
	p.Gap()
}

func (p page) statementsAt(penalties []Penalty, priority int32) {
	penalties = cite.Filter(penalties, func(penalty Penalty) bool { return penalty.Priority == priority })
	for len(penalties) > 0 {
		first := penalties[0]
		same := cite.Filter(penalties, func(other Penalty) bool { return other.Place == first.Place })
		penalties = penalties[len(same):]
		p.Say("%s gives %s:  %s", say.Place(first.Place), amountOf(total(same, priority), first.Maximizes), p.Written(first.Statement.Text))
		p.Entries(say.Rows(cite.Cut(same, p.Rows.Or(maxPenalties)), func(penalty Penalty) say.Row {
			if penalty.Maximizes {
				penalty.Weight = -penalty.Weight
			}
			return say.Row{say.Text("%d", penalty.Weight), p.occasion(penalty)}
		})...)
	}
}

// occasion says what a penalty is for.
func (p page) occasion(penalty Penalty) document.Text {
	text := say.List(p.Style, penalty.Body, ", ", func(l cite.Literal) document.Text {
		if l.Means == "" {
			return p.Literal(l)
		}
		return say.Text("%s%s", ast.Sign(l.Nots), p.Named(l))
	})
	switch {
	case penalty.Means != "":
		text = p.Purpose(penalty.Rule)
	case text == nil:
		text = say.Words("always")
	}
	if penalty.Instances > 1 {
		return say.Text("%s (counted once for %d instances with the same tuple)", text, penalty.Instances)
	}
	return text
}

// givenCost holds the set of the request against the optimum.
func (p page) givenCost(c *Costs) {
	c.sayIfUnproved(p)
	switch {
	case !slices.Equal(c.Given, c.Optimum):
		p.Say("It is not optimal: it has %s, and another answer set has %s. Against that one:", c.amount(c.Given), c.amount(c.Optimum))
		p.changes(c)
	case c.Proved:
		p.Say("It is optimal, with %s.", c.amount(c.Given))
	}
}

// price says what it costs to do without an atom that holds, or to have one that does not.
func (p page) price(c *Costs, holds bool) {
	c.sayIfUnproved(p)
	own := c.Optimum
	if c.Given != nil {
		own = c.Given
	}
	other := "answer set with it"
	if holds {
		other = "answer set without it"
	}
	switch order := slices.Compare(c.Alternative, own); {
	case order == 0:
		p.Say("An %s is just as good, with %s.", other, c.amount(own))
	case c.AlternativeProved:
		p.Say("The best %s has %s, where this one has %s.", other, c.amount(c.Alternative), c.amount(own))
	default:
		p.Say("The best %s that %s found has %s, where this one has %s%s.",
			other, say.Budget(c.Budget), c.amount(c.Alternative), c.amount(own), say.Advice(source.Budget, "; %s allows more"))
	}
	if len(c.Come)+len(c.Go) > 0 {
		p.Say("Against this one:")
		p.changes(c)
	}
}

func (p page) changes(c *Costs) {
	rows := func(penalties []Penalty, sign int64) []say.Row {
		return say.Rows(cite.Cut(penalties, p.Rows.Or(maxPenalties)), func(penalty Penalty) say.Row {
			change := say.Words(changeOf(sign*penalty.Weight, penalty.Maximizes))
			if len(c.Priorities) > 1 {
				change = say.Text("%s at priority %d", change, penalty.Priority)
			}
			return say.Row{change, say.Place(penalty.Place), p.occasion(penalty)}
		})
	}
	p.Entries(append(rows(c.Come, 1), rows(c.Go, -1)...)...)
}

// changeOf words a rise of the cost, or a fall.
func changeOf(rise int64, isValue bool) string {
	worse, better := "it pays ", "it saves "
	if isValue {
		worse, better = "it loses ", "it gains "
	}
	if rise > 0 {
		return fmt.Sprint(worse, rise)
	}
	return fmt.Sprint(better, -rise)
}
