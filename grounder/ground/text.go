package ground

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// WriteText writes p as a program that parses again and has the same answers.
func (p *Program) WriteText(w io.Writer) error {
	t := &printer{Program: p, w: w}
	for a := Atom(1); int(a) <= p.Atoms() && t.err == nil; a++ {
		if p.IsFact(a) {
			t.term(p.Symbol(a))
			t.write(".\n")
			t.flushIfFull()
		}
	}
	for rule := range p.Rules() {
		if t.err != nil {
			break
		}
		if !p.SetsExternal(rule) {
			t.rule(rule)
			t.write("\n")
			t.flushIfFull()
		}
	}
	list(t, p.Externals, "", t.external)
	list(t, p.Heuristics, "", t.heuristic)
	list(t, p.Costs, "", t.cost)
	if !p.ShowAll {
		t.write("#show.\n")
	}
	list(t, p.Shown, "", func(signature ast.Signature) { t.write("#show ", signature.String(), ".\n") })
	list(t, p.Terms, "", func(shown ShownTerm) {
		t.write("#show ")
		t.term(shown.Term)
		t.body(" : ", shown.Body)
		t.write(".\n")
	})
	list(t, p.Projected, "", func(a Atom) {
		t.write("#project ")
		t.term(p.Symbol(a))
		t.write(".\n")
	})
	t.flush()
	return t.err
}

// RuleText returns r in the input language.
func (p *Program) RuleText(r Rule) string {
	t := &printer{Program: p}
	t.rule(r)
	return string(t.text)
}

// CostText returns c as a weak constraint.
func (p *Program) CostText(c Cost) string {
	t := &printer{Program: p}
	t.cost(c)
	return strings.TrimSuffix(string(t.text), "\n")
}

// LiteralText returns l as it would be written in a body.
func (p *Program) LiteralText(l Literal) string {
	t := &printer{Program: p}
	t.literal(l)
	return string(t.text)
}

// A printer gathers text. If it has a writer, it hands the text over as it goes,
// so that a failed write ends even a rule with millions of elements at once.
type printer struct {
	*Program
	text []byte
	w    io.Writer
	err  error // of the first failed write
}

// chunk bytes make the cost of a write negligible.
const chunk = 1 << 15

func (t *printer) flushIfFull() {
	if t.w != nil && len(t.text) >= chunk {
		t.flush()
	}
}

func (t *printer) flush() {
	if t.err == nil && len(t.text) > 0 {
		_, t.err = t.w.Write(t.text)
	}
	t.text = t.text[:0]
}

func (t *printer) write(parts ...string) {
	for _, part := range parts {
		t.text = append(t.text, part...)
	}
}

// list writes items with a separator between them, until a write fails.
func list[T any](t *printer, items []T, separator string, item func(T)) {
	for i := 0; i < len(items) && t.err == nil; i++ {
		if i > 0 {
			t.write(separator)
		}
		item(items[i])
		t.flushIfFull()
	}
}

func (t *printer) term(s symbol.Symbol) { t.text = t.Symbols.Append(t.text, s) }

func (t *printer) rule(r Rule) {
	list(t, r.Head, "; ", func(l Literal) { t.part(l, true) })
	if len(r.Head) == 0 {
		t.write(":- ")
		t.body("", r.Body)
	} else {
		t.body(" :- ", r.Body)
	}
	t.write(".")
}

func (t *printer) cost(c Cost) {
	_, terms := t.Symbols.Split(c.Tuple)
	t.write(":~ ")
	t.body("", c.Body)
	t.write(". [")
	t.term(terms[0])
	t.write("@")
	list(t, terms[1:], ",", t.term)
	t.write("]\n")
}

func (t *printer) external(x External) {
	t.write("#external ")
	t.term(t.Symbol(x.Atom))
	t.write(".")
	if x.Value != "false" {
		t.write(" [", x.Value, "]")
	}
	t.write("\n")
}

func (t *printer) heuristic(h Heuristic) {
	t.write("#heuristic ")
	t.term(t.Symbol(h.Atom))
	t.body(" : ", h.Body)
	t.write(". [", strconv.Itoa(int(h.Bias)), "@", strconv.Itoa(int(h.Priority)), ",", h.Modifier, "]\n")
}

// body writes literals after a prefix, or nothing if there are none.
func (t *printer) body(prefix string, literals []Literal) {
	separator := ", "
	for _, l := range literals {
		if f := t.Formula(l.Atom()); f != nil && f.Kind == Conjunction {
			separator = "; " // a comma would extend the condition
		}
	}
	if len(literals) > 0 {
		t.write(prefix)
	}
	list(t, literals, separator, t.literal)
}

func (t *printer) literal(l Literal) { t.part(l, false) }

// part writes an atom, or the formula that it stands for.
func (t *printer) part(l Literal, inHead bool) {
	switch f := t.Formula(l.Atom()); {
	case f == nil:
		t.write(l.Sign().String())
		t.term(t.Symbol(l.Atom()))
	case f.Kind == Projection:
		t.write(l.Sign().String())
		t.term(f.Pattern)
	case f.Kind == Aggregate:
		t.write(l.Sign().String())
		t.aggregate(f, inHead)
	default:
		t.conditionals(f)
	}
}

func (t *printer) conditionals(f *Formula) {
	// An empty conjunction is true and an empty disjunction false. In the list
	// of one element's literals it is the other way round.
	noElements := "#true"
	noLiterals := "#false"
	if f.Kind == Disjunction {
		noElements, noLiterals = noLiterals, noElements
	}
	if len(f.Elements) == 0 {
		t.write(noElements)
	}
	list(t, f.Elements, "; ", func(e Element) {
		switch len(e.Literals) {
		case 0:
			t.write(noLiterals)
		case 1:
			t.literal(e.Literals[0])
		default:
			t.pool(e.Literals)
		}
		t.body(" : ", e.Condition)
		if len(e.Condition) == 0 && len(e.Literals) > 1 {
			t.write(" : #true") // keeps the pool inside the element
		}
	})
}

// pool writes instances of one literal as "not p(1;2)".
func (t *printer) pool(literals []Literal) {
	name, _, _ := strings.Cut(t.LiteralText(literals[0]), "(")
	t.write(name, "(")
	list(t, literals, ";", func(l Literal) {
		_, args, _ := strings.Cut(t.LiteralText(l), "(")
		t.write(strings.TrimSuffix(args, ")"))
	})
	t.write(")")
}

func (t *printer) aggregate(f *Formula, inHead bool) {
	function := f.Function
	if function == ast.Braces && slices.ContainsFunc(f.Elements, func(e Element) bool { return len(e.Literals) == 0 }) {
		function = ast.Count // a comparison in braces has left only its tuple
	}
	guards := f.Guards
	if len(guards) > 1 {
		t.term(guards[0].Bound)
		t.write(" ", guards[0].Relation.Mirror().String(), " ")
		guards = guards[1:]
	}
	t.write(string(function), "{")
	list(t, f.Elements, "; ", func(e Element) {
		if function == ast.Braces {
			t.conditional(e)
		} else {
			t.tupleElement(f, e, inHead)
		}
	})
	t.write("}")
	for _, guard := range guards {
		t.write(" ", guard.Relation.String(), " ")
		t.term(guard.Bound)
	}
}

// tupleElement writes an element of f that starts with its tuple.
func (t *printer) tupleElement(f *Formula, e Element, inHead bool) {
	_, terms := t.Symbols.Split(e.Tuple)
	if f.Function == ast.Braces {
		t.write(strconv.Itoa(e.Tuple.Index())) // any term will do that is unique to it
	} else {
		list(t, terms, ",", t.term)
	}
	wouldBeBlank := f.Function != ast.Braces && len(terms) == 0 && len(e.Condition) == 0
	if inHead || wouldBeBlank {
		t.write(" : ")
		t.conditional(e)
	} else {
		t.body(" : ", slices.Concat(e.Literals, e.Condition))
	}
}

// conditional writes the literal of an aggregate's element, and its condition.
func (t *printer) conditional(e Element) {
	if len(e.Literals) == 0 {
		t.write("#true")
	} else {
		t.literal(e.Literals[0])
	}
	t.body(" : ", e.Condition)
}
