package ground

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// WriteText writes p as a program that parses again and has the same answers.
func (p *Program) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	var err error
	line := func(parts ...string) {
		for _, part := range parts {
			_, _ = out.WriteString(part) // the error sticks, and returns below
		}
		err = out.WriteByte('\n')
	}
	for a := Atom(1); int(a) <= p.Atoms() && err == nil; a++ {
		if p.IsFact(a) {
			line(p.Symbols.Text(p.Symbol(a)), ".")
		}
	}
	for rule := range p.Rules() {
		if line(p.RuleText(rule)); err != nil {
			return err
		}
	}
	for _, cost := range p.Costs {
		if err != nil {
			return err
		}
		_, terms := p.Symbols.Split(cost.Tuple)
		line(":~ ", p.bodyText(cost.Body), ". [", p.Symbols.Text(terms[0]), "@", p.termsText(terms[1:]), "]")
	}
	if !p.ShowAll {
		line("#show.")
	}
	for _, signature := range p.Shown {
		line("#show ", signature.String(), ".")
	}
	for _, shown := range p.Terms {
		if err != nil {
			return err
		}
		line("#show ", p.Symbols.Text(shown.Term), prefixed(" : ", p.bodyText(shown.Body)), ".")
	}
	for _, a := range p.Projected {
		if err != nil {
			return err
		}
		line("#project ", p.Symbols.Text(p.Symbol(a)), ".")
	}
	return out.Flush()
}

// RuleText returns r in the input language.
func (p *Program) RuleText(r Rule) string {
	if len(r.Head) == 0 {
		return ":- " + p.bodyText(r.Body) + "."
	}
	head := join(r.Head, "; ", func(l Literal) string { return p.literalText(l, true) })
	return head + prefixed(" :- ", p.bodyText(r.Body)) + "."
}

// LiteralText returns l as it would be written in a body.
func (p *Program) LiteralText(l Literal) string { return p.literalText(l, false) }

func (p *Program) bodyText(body []Literal) string {
	separator := ", "
	for _, l := range body {
		if f := p.Formula(l.Atom()); f != nil && f.Kind == Conjunction {
			separator = "; " // a comma would extend the condition
		}
	}
	return join(body, separator, p.LiteralText)
}

func (p *Program) literalText(l Literal, inHead bool) string {
	f := p.Formula(l.Atom())
	switch {
	case f == nil:
		return l.Sign().String() + p.Symbols.Text(p.Symbol(l.Atom()))
	case f.Kind == Projection:
		return l.Sign().String() + p.Symbols.Text(f.Pattern)
	case f.Kind == Aggregate:
		return l.Sign().String() + p.aggregateText(f, inHead)
	}
	// An empty conjunction is true and an empty disjunction false. In the list
	// of one element's literals it is the other way round.
	empty, none := "#true", "#false"
	if f.Kind == Disjunction {
		empty, none = none, empty
	}
	if len(f.Elements) == 0 {
		return empty
	}
	return join(f.Elements, "; ", func(e Element) string {
		condition := join(e.Condition, ", ", p.LiteralText)
		if condition == "" && len(e.Literals) > 1 {
			condition = "#true" // keeps the pool inside the element
		}
		if len(e.Literals) == 0 {
			return none + prefixed(" : ", condition)
		}
		return p.poolText(e.Literals) + prefixed(" : ", condition)
	})
}

// poolText writes instances of one literal as "not p(1;2)".
func (p *Program) poolText(literals []Literal) string {
	first := p.LiteralText(literals[0])
	if len(literals) == 1 {
		return first
	}
	name, _, _ := strings.Cut(first, "(")
	return name + "(" + join(literals, ";", func(l Literal) string {
		_, args, _ := strings.Cut(p.LiteralText(l), "(")
		return strings.TrimSuffix(args, ")")
	}) + ")"
}

func (p *Program) aggregateText(f *Formula, inHead bool) string {
	function := f.Function
	if function == ast.Braces && slices.ContainsFunc(f.Elements, func(e Element) bool { return len(e.Literals) == 0 }) {
		function = ast.Count // a comparison in braces has left only its tuple
	}
	text := string(function) + "{" + join(f.Elements, "; ", func(e Element) string {
		literal, condition := "#true", prefixed(" : ", join(e.Condition, ", ", p.LiteralText))
		if len(e.Literals) > 0 {
			literal = p.LiteralText(e.Literals[0])
		}
		if function == ast.Braces {
			return literal + condition
		}
		tuple := strconv.Itoa(e.Tuple.Index())
		if _, terms := p.Symbols.Split(e.Tuple); f.Function != ast.Braces {
			tuple = p.termsText(terms)
		}
		if inHead || tuple == "" && condition == "" {
			return tuple + " : " + literal + condition
		}
		return tuple + prefixed(" : ", join(slices.Concat(e.Literals, e.Condition), ", ", p.LiteralText))
	}) + "}"
	for i, guard := range f.Guards {
		if bound := p.Symbols.Text(guard.Bound); i == 0 && len(f.Guards) > 1 {
			text = fmt.Sprintf("%s %s %s", bound, guard.Relation.Mirror(), text)
		} else {
			text = fmt.Sprintf("%s %s %s", text, guard.Relation, bound)
		}
	}
	return text
}

func (p *Program) termsText(terms []symbol.Symbol) string { return join(terms, ",", p.Symbols.Text) }

func join[T any](items []T, separator string, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
