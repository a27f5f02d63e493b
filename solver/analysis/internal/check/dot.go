package check

import (
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/lazy"
)

var neckAtLineStart = lazy.Regexp(`\n([ \t]*):-`)

// missingDot finds a rule that is laid out as a fact or a choice and then a constraint.
func missingDot(c *checker, rule *ast.Rule) {
	if rule.Kind != ast.Plain || len(rule.Head) == 0 || len(rule.Body) == 0 {
		return
	}
	text := rule.File.Text
	head := rule.Head[len(rule.Head)-1].Where()
	body := rule.Body[0].Where()
	neck := neckAtLineStart().FindStringSubmatch(text[head.End:max(head.End, body.Start)])
	if neck == nil {
		return
	}
	firstLine := text[strings.LastIndexByte(text[:rule.Start], '\n')+1:]
	indent := len(firstLine) - len(strings.TrimLeft(firstLine, " \t"))
	if len(neck[1]) > indent || needsBody(rule.Head) {
		return
	}
	c.report(warning(head, "a dot is probably missing: this is read as the head of the constraint on line %d", body.Line()).
		WithHint("end it with a dot, or indent the :- if it is one rule").WithFix(source.Span{File: head.File, Start: head.End, End: head.End}, "."))
}

// needsBody reports whether a head has a variable that is in no condition of its own.
func needsBody(head []ast.Part) bool {
	type local struct {
		element *ast.Element
		name    string
	}
	all := sites(head...)
	inCondition := map[local]bool{}
	for _, s := range all {
		if s.element != nil && s.literal != nil && s.literal != s.element.Literal {
			inCondition[local{s.element, s.Name}] = true
		}
	}
	for _, s := range all {
		if s.Kind == ast.Variable && !inCondition[local{s.element, s.Name}] {
			return true
		}
	}
	return false
}
