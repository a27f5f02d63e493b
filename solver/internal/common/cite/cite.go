// Package cite is the vocabulary in which the results of all analyses refer to the
// user's program: places, statements, ground rules, atoms and messages.
//
// These are plain data. They need no ground program to be understood, and encode as
// JSON. Their texts are the user's own, whole and unescaped: to cut them and make
// them safe is the job of whoever shows them.
package cite

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
)

// A Place is a span with its lines and columns worked out.
type Place = document.Place

// At returns the place of span.
func At(span source.Span) Place {
	if span.File == nil {
		return Place{}
	}
	place := Place{File: span.File.Name, Span: span}
	place.Line, place.Column = span.Position()
	end := source.Span{File: span.File, Start: span.End, End: span.End}
	place.EndLine, place.EndColumn = end.Position()
	return place
}

// A Rule is a statement as it was written, or one of its ground instances. Only the
// constraint between an atom and its classical negation has no place.
type Rule struct {
	Place
	Text string `json:"text"`
	// Means is what the author says it is for. In an instance it has the values of the variables.
	Means string `json:"means,omitempty"`
	// Atoms are those that a ground instance mentions.
	Atoms []string `json:"-"`
}

// Written returns the statement at span.
func Written(span source.Span) Rule {
	if span.IsData() {
		return Rule{Place: At(span), Text: span.Text() + "."}
	}
	return Rule{Place: At(span), Text: span.Text()}
}

// Statement returns the statement that origin stands for.
func Statement(p *ground.Program, origin ground.Origin) Rule {
	if written := p.Source(origin); written != nil {
		cited := Written(written.Span)
		cited.Means = written.Means.String()
		return cited
	}
	return Rule{Text: ":- A, -A."}
}

// Statements returns the statements of which rules are instances, each once, in the order of the text.
// Of more than are listed, the constraints come first, since the others only lead up to them.
func Statements(p *ground.Program, rules []ground.Rule) []Rule {
	heads := map[ground.Origin]int{}
	for _, rule := range rules {
		heads[rule.Origin] = min(len(rule.Head), 1)
	}
	origins := slices.Sorted(maps.Keys(heads))
	if len(origins) > MaxStatements {
		slices.SortStableFunc(origins, func(a, b ground.Origin) int { return heads[a] - heads[b] })
	}
	return Each(origins, func(origin ground.Origin) Rule { return Statement(p, origin) })
}

// IsAsked reports whether r is no rule of the program, but says what the atom of a question stands for.
func (r Rule) IsAsked() bool { return r.Span.File != nil && r.Span.File.Setting != "" }

// Instance returns a ground rule, at the place of its statement.
func Instance(p *ground.Program, rule ground.Rule) Rule {
	return Rule{
		Place: Statement(p, rule.Origin).Place,
		Text:  p.RuleText(rule),
		Means: Purpose(p, rule.Origin, rule.Values),
		Atoms: mentioned(p, slices.Concat(rule.Head, rule.Body)...),
	}
}

// Cost returns an instance of a weak constraint, at the place of its statement.
func Cost(p *ground.Program, c ground.Cost) Rule {
	return Rule{Statement(p, c.Origin).Place, p.CostText(c), Purpose(p, c.Origin, c.Values), mentioned(p, c.Body...)}
}

func mentioned(p *ground.Program, literals ...ground.Literal) []string {
	return Each(AppendAtoms(nil, p, literals, true), func(a ground.Atom) string { return Atom(p, a) })
}

// AppendAtoms adds the user's atoms in literals, also those inside formulas.
func AppendAtoms(atoms []ground.Atom, p *ground.Program, literals []ground.Literal, negatedToo bool) []ground.Atom {
	for _, l := range literals {
		if l.Sign() != ast.Positive && !negatedToo {
			continue
		}
		formula := p.Formula(l.Atom())
		if formula == nil {
			atoms = append(atoms, l.Atom())
			continue
		}
		for _, e := range formula.Elements {
			atoms = AppendAtoms(atoms, p, e.Literals, negatedToo)
			atoms = AppendAtoms(atoms, p, e.Condition, negatedToo)
		}
	}
	return atoms
}

// Instances are those ground rules of one statement that a result speaks of.
type Instances struct {
	Statement Rule         `json:"statement"`
	Rules     List[string] `json:"instances"`
}

// InstancesOf returns the first of rules, which all have one origin.
func InstancesOf(p *ground.Program, rules []ground.Rule, limit int) Instances {
	return Instances{Statement(p, rules[0].Origin), First(rules, limit, p.RuleText)}
}

// A Literal is a ground atom, aggregate or conditional literal, with a sign.
type Literal struct {
	Nots int    `json:"nots,omitempty"` // how many times "not" stands before it
	Text string `json:"text"`           // without these
	// Means is the author's words for the atom, without the sign.
	Means string `json:"means,omitempty"`
	// Compound says that it is an aggregate or a conditional literal.
	Compound bool `json:"compound,omitempty"`
	// Atoms are those that it mentions.
	Atoms []string `json:"-"`
}

// LiteralOf returns l.
func LiteralOf(p *ground.Program, l ground.Literal) Literal {
	formula := p.Formula(l.Atom())
	return Literal{
		Nots:     int(l.Sign()),
		Text:     p.LiteralText(l.Atom().Literal(ast.Positive)),
		Means:    Meaning(p.Phrases, p.Symbols, p.Symbol(l.Atom())),
		Compound: formula != nil && formula.Kind != ground.Projection,
		Atoms:    mentioned(p, l),
	}
}

// Atom returns the text of one of the user's atoms.
func Atom(p *ground.Program, a ground.Atom) string { return p.Symbols.Text(p.Symbol(a)) }

// Atoms returns the texts of the user's atoms in the order of terms, each once.
func Atoms(p *ground.Program, atoms []ground.Atom) []string {
	return Each(Sorted(p, atoms), func(a ground.Atom) string { return Atom(p, a) })
}

// Sorted returns the user's atoms in the order of terms, each once.
func Sorted(p *ground.Program, atoms []ground.Atom) []ground.Atom {
	sorted := slices.SortedFunc(slices.Values(atoms), func(a, b ground.Atom) int {
		return p.Symbols.Compare(p.Symbol(a), p.Symbol(b))
	})
	return slices.Compact(sorted)
}

// A Message is a diagnostic, in a form that encodes as JSON.
type Message struct {
	ID       string          `json:"id"`
	Severity source.Severity `json:"severity"`
	Place
	Message string       `json:"message"`
	Hint    string       `json:"hint,omitempty"`
	Fix     *source.Edit `json:"-"`
}

// MessageOf returns d as a message.
func MessageOf(d source.Diagnostic) Message {
	return Message{ID: d.ID, Severity: d.Severity, Place: At(d.Span), Message: d.Message, Hint: d.Hint, Fix: d.Fix}
}

// Diagnostic is the inverse of [MessageOf].
func (m Message) Diagnostic() source.Diagnostic {
	return source.Diagnostic{ID: m.ID, Severity: m.Severity, Span: m.Span, Message: m.Message, Hint: m.Hint, Fix: m.Fix}
}
