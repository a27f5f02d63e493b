package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/internal/conflict"
	"github.com/gringo-lite/gringo-lite/cmd/internal/grid"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

func (p *page) compareWitness(d *compare.Direction, answer string) {
	w := d.Witness
	to := source.Printable(d.To)
	p.say("%s accepts an %s that %s rejects.", source.Printable(d.From), answer, to)
	sought := "the reason"
	if w.Reason != nil {
		p.compareReason(w.Reason, to)
		if horizon := w.Reason.Horizon; horizon != nil {
			p.say("The run of %s ends at horizon %d, and has no later step.", to, *horizon)
		}
		sought = "a shorter reason"
	}
	switch w.Ending {
	case conflict.OutOfBudget:
		p.say("The search for %s gave up; a larger --budget allows more.", sought)
	case conflict.TooLarge:
		p.say("The program is too large to find %s in; --ground-limit allows more.", sought)
	}
	if w.Grid == nil {
		p.say("The answer: {%s}", list(w.Answer, " ", atom))
		return
	}
	if len(w.Grid.Marked) == 0 {
		p.say("The answer:")
	} else {
		p.say("The answer, with those cells in brackets:")
	}
	p.WriteString(Drawing(w.Grid))
	if len(w.Grid.Others) > 0 {
		p.say("It also holds: {%s}", list(w.Grid.Others, " ", atom))
	}
}

// Drawing returns a witness as [Grid] does, with brackets around the marked cells.
func Drawing(d *compare.Drawing) string {
	if len(d.Marked) == 0 {
		return Grid(d.Grid)
	}
	index := func(cell grid.Cell) int { return cell.Row*len(d.Columns) + cell.Column }
	texts := slices.Repeat([]string{"."}, len(d.Rows)*len(d.Columns))
	for _, cell := range d.Cells {
		texts[index(cell)] = gridCell(cell)
	}
	padded := cite.Each(texts, func(text string) string { return " " + text + " " })
	for _, cell := range d.Marked {
		padded[index(cell)] = "[" + texts[index(cell)] + "]"
	}
	marked := d.Grid
	marked.Cells = nil
	for i, text := range padded {
		marked.Cells = append(marked.Cells, grid.Cell{Row: i / len(d.Columns), Column: i % len(d.Columns), Values: []string{text}})
	}
	return strings.ReplaceAll(Grid(marked), " \n", "\n")
}

// compareReason says why an encoding rejects an answer. A single rule or fact is named
// in the sentence, and more stand in a table.
func (p *page) compareReason(r *compare.Reason, encoding string) {
	if r.Kind == compare.Hidden {
		p.say("It holds %s, which no #show of %s shows.", atom(r.Atom), encoding)
		return
	}
	if r.Kind == compare.Underivable {
		p.say("It holds %s, which no rule of %s can derive.", atom(r.Atom), encoding)
		return
	}
	isOneRule := len(r.Rules) == 1 && r.Rules[0].Role != compare.Negation
	sentence := objection(r, encoding) + " by these rules"
	if isOneRule {
		sentence = objection(r, place(r.Rules[0].Place))
	}
	if len(r.Facts) == 1 {
		sentence += fmt.Sprintf(", given the fact %s at %s", atom(r.Facts[0].Atom), place(r.Facts[0].Place))
	}
	p.say("%s:", sentence)
	if isOneRule {
		p.say("  %s", written(r.Rules[0].Text))
	} else {
		p.table(rows(cite.Cut(r.Rules, cite.MaxRows), reasonRuleRow))
	}
	if len(r.Facts) > 1 {
		p.say("That rests on these facts:")
		p.table(reasonFactRows(r.Facts))
	}
}

// objection says what judge, an encoding or the place of a rule, has against an answer.
func objection(r *compare.Reason, judge string) string {
	var parts []string
	if len(r.Holds) > 0 {
		parts = append(parts, "holds "+enumeration(r.Holds, "and"))
	}
	if len(r.Lacks) > 0 {
		parts = append(parts, "lacks "+enumeration(r.Lacks, "and"))
	}
	answer := "It " + strings.Join(parts, " but ")
	isOneAtom := len(r.Holds)+len(r.Lacks) == 1
	switch {
	case r.Kind == compare.NoAnswer:
		return judge + " allows no answer at all"
	case r.Kind == compare.Suboptimal:
		return fmt.Sprintf("%s, and no such answer is optimal for %s", answer, judge)
	case r.Kind == compare.Unsupported && isOneAtom:
		return fmt.Sprintf("%s, which %s cannot derive", answer, judge)
	case r.Kind == compare.Unsupported:
		return fmt.Sprintf("%s, and then %s cannot derive %s", answer, judge, atom(r.Atom))
	case r.Kind == compare.Forbidden && isOneAtom:
		return fmt.Sprintf("%s, which %s forbids", answer, judge)
	case r.Kind == compare.Forbidden:
		return fmt.Sprintf("%s, which %s forbids together", answer, judge)
	}
	which := "which"
	if len(r.Lacks) > 1 {
		which = "at least one of which"
	}
	requires := "requires"
	if len(r.Holds) > 0 {
		requires = "then requires"
	}
	return fmt.Sprintf("%s, %s %s %s", answer, which, judge, requires)
}

// enumeration returns "a, b and c". It is cut far later than a list, since a reason is
// true only of all its atoms.
func enumeration(terms []string, conjunction string) string {
	named := cite.First(terms, cite.MaxRows, atom)
	words := named.Items
	if named.Omitted() > 0 {
		words = append(words, fmt.Sprintf("%d more", named.Omitted()))
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

func reasonRuleRow(rule compare.Rule) row {
	return row{place(rule.Place), written(reasonRuleText(rule))}
}

func reasonRuleText(rule compare.Rule) string {
	switch rule.Role {
	case compare.Cost:
		return rule.Text + " (the answer is not optimal)"
	case compare.Negation:
		return "no atom holds together with its classical negation"
	}
	return rule.Text
}

// reasonFactRows gives each line of the text one row. The facts are in its order.
func reasonFactRows(facts []compare.Fact) []row {
	var lines [][]compare.Fact
	for i, fact := range facts {
		if i == 0 || place(fact.Place) != place(facts[i-1].Place) {
			lines = append(lines, nil)
		}
		last := len(lines) - 1
		lines[last] = append(lines[last], fact)
	}
	return rows(cite.Cut(lines, cite.MaxRows), func(line []compare.Fact) row {
		return row{place(line[0].Place), list(line, ", ", func(f compare.Fact) string { return atom(f.Atom) })}
	})
}
