package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

var neckAtLineStart = regexp.MustCompile(`\n([ \t]*):-`)

// checkDot finds a rule that is laid out as a fact or a choice and then a constraint.
func (c *checker) checkDot(rule *ast.Rule) {
	if rule.Kind != ast.Plain || len(rule.Head) == 0 || len(rule.Body) == 0 {
		return
	}
	text, last := rule.File.Text, rule.Head[len(rule.Head)-1].Where()
	neck := neckAtLineStart.FindStringSubmatch(text[last.End:max(last.End, rule.Body[0].Where().Start)])
	if neck == nil {
		return
	}
	firstLine := text[strings.LastIndexByte(text[:rule.Start], '\n')+1:]
	isIndented := len(neck[1]) > len(firstLine)-len(strings.TrimLeft(firstLine, " \t"))
	head := sites(&ast.Rule{Head: rule.Head})
	needsBody := slices.ContainsFunc(head, func(s site) bool {
		return s.Kind == ast.Variable && !slices.ContainsFunc(head, func(binder site) bool {
			return s.element != nil && binder.Name == s.Name && slices.Contains(s.element.Condition, binder.literal)
		})
	})
	if !isIndented && !needsBody {
		c.add(source.Warningf(missingDot, last, "a dot is probably missing: this is read as the head of the constraint on line %d", rule.Body[0].Where().Line()).
			WithHint("end it with a dot, or indent the :- if it is one rule"))
	}
}

// maxSingletons bounds the searches for a namesake in one rule.
const maxSingletons = 100

// checkVariables finds a variable that occurs once, beside a name that it resembles.
func (c *checker) checkVariables(rule *ast.Rule) {
	if c.isBlamed(rule) {
		return
	}
	all, count := sites(rule), map[string]int{}
	for _, s := range all {
		if s.Kind == ast.Variable {
			count[s.Name]++
		}
	}
	singles := slices.DeleteFunc(slices.Clone(all), func(s site) bool { return s.Kind != ast.Variable || count[s.Name] > 1 || s.Name[0] == '_' })
	// Of X and X1, the longer name is more likely to be the slip.
	slices.SortStableFunc(singles, func(a, b site) int { return len(b.Name) - len(a.Name) })
	for _, v := range singles[:min(len(singles), maxSingletons)] {
		var names []string
		roles := map[string]bool{} // edge(X1,X2) names two things, whatever else the rule does
		for _, s := range all {
			inScope := s.element == nil || v.element == nil || s.element == v.element
			switch {
			case isConstant(s.Term) && strings.EqualFold(s.Name, v.Name) && inScope && !c.hasValue[s.Name]:
				c.add(source.Warningf(singleton, s.Span, "%s is a constant, and the variable %s occurs only once", s.Name, v.Name).
					WithHint("did you mean %s?", v.Name))
				return
			case s.Kind != ast.Variable || s.Name[0] != v.Name[0] || !inScope:
			case count[s.Name] == 1 && isNumbered(s, all) && isNumbered(v, all):
			case s.literal == v.literal:
				roles[s.Name] = true
			case stem(s.Name) == stem(v.Name) || !areSiblings(s.Name, v.Name):
				names = append(names, s.Name)
			}
		}
		names = slices.DeleteFunc(names, func(name string) bool { return roles[name] })
		slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) }) // for X1, X' before X
		if meant, found := source.Nearest(v.Name, names); found {
			c.add(source.Warningf(singleton, v.Span, "variable %s occurs only once, beside %s", v.Name, meant).
				WithHint("did you mean %s? If any value will do, write _", meant))
			return
		}
	}
}

// isNumbered reports whether v shares its number with another variable of its
// literal: in "e(X1,Y1), e(X2,Y2)", Y1 and Y2 are named by plan.
func isNumbered(v site, all []site) bool {
	number := strings.Trim(v.Name[len(stem(v.Name)):], "'_")
	return number != "" && slices.ContainsFunc(all, func(s site) bool {
		return s.literal == v.literal && s.Name != v.Name && s.Name == stem(s.Name)+number
	})
}
