package say

import (
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// phrase returns the author's words for an atom or a rule, which mentions atoms.
func (s Style) phrase(words, original string, atoms []string) document.Text {
	text := span(document.Phrase, s.oneLine(words), atoms...)
	text[0].For = source.Printable(s.ends(original))
	return text
}

// Purpose returns the author's words for a rule, which must have some.
func (s Style) Purpose(rule cite.Rule) document.Text {
	return s.phrase(rule.Means, rule.Text, rule.Atoms)
}

// RuleRow is like [Style.InstanceRow], with the author's words in place of the rule if there are any.
func (s Style) RuleRow(rule cite.Rule) Row {
	if rule.Means == "" {
		return s.InstanceRow(rule)
	}
	return Row{Place(rule.Place), s.Purpose(rule)}
}

// withPurpose adds the author's words for a rule to its row.
func (s Style) withPurpose(row Row, rule cite.Rule) Row {
	if rule.Means != "" {
		row[1] = Text("%s  (%s)", row[1], s.Purpose(rule))
	}
	return row
}

// Named returns the atom of l without its sign: the author's words in quotes, or else the atom itself.
func (s Style) Named(l cite.Literal) document.Text {
	if l.Means == "" {
		return s.Atom(l.Text)
	}
	return Text(`"%s"`, s.phrase(l.Means, l.Text, []string{l.Text}))
}

// Claim says that an atom is true, or under one "not" that it is false. The author's words stand
// bare only for what is so, since they read as a fact.
func (s Style) Claim(l cite.Literal, isSupposed bool) document.Text {
	holds := l.Nots != 1
	if holds && l.Means != "" && !isSupposed {
		return s.phrase(l.Means, l.Text, []string{l.Text})
	}
	return Text("%s %s %t", s.Named(l), Is(isSupposed), holds)
}

// Is returns "is", or "would be" for what is only supposed.
func Is(isSupposed bool) string {
	if isSupposed {
		return "would be"
	}
	return "is"
}
