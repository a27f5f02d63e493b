package engine

import (
	"regexp"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/chain"
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/conflict"
	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
)

// A cellFinder finds the atoms of the drawn predicates in the texts of ground rules. Each of
// its patterns has a group for the row and one for the column.
type cellFinder []*regexp.Regexp

// label matches a ground row or column: a number, a string, or a name with flat arguments.
const label = `(-?\d+|"(?:[^"\\]|\\.)*"|_*[a-z][\w']*(?:\([^()]*\))?)`

func newCellFinder(predicates []string) (f cellFinder) {
	for _, predicate := range predicates {
		name, arity, _ := strings.Cut(predicate, "/")
		after := `,`
		if arity == "2" {
			after = `\)`
		}
		f = append(f, regexp.MustCompile(`(?:^|[ {;:,])`+regexp.QuoteMeta(name)+`\(`+label+`,`+label+after))
	}
	return f
}

// in returns each cell once.
func (f cellFinder) in(texts []string) (cells []protocol.Position) {
	seen := map[protocol.Position]bool{}
	for _, text := range texts {
		for _, pattern := range f {
			for _, groups := range pattern.FindAllStringSubmatch(text, -1) {
				if at := (protocol.Position{Row: groups[1], Column: groups[2]}); !seen[at] {
					seen[at] = true
					cells = append(cells, at)
				}
			}
		}
	}
	return cells
}

// blamed returns the cells of the facts of a conflict, or else those of its rules.
func (f cellFinder) blamed(c *conflict.Result) []protocol.Position {
	if c == nil {
		return nil
	}
	facts := c.Facts
	if len(facts) == 0 && c.Chain != nil {
		facts = factsIn(c.Chain.Steps)
	}
	text := func(rule cite.Rule) string { return rule.Text }
	if cells := f.in(cite.Each(facts, text)); cells != nil {
		return cells
	}
	return f.in(cite.Each(c.Rules, text))
}

func factsIn(steps []chain.Step) (facts []cite.Rule) {
	for _, step := range steps {
		for _, premise := range step.Premises {
			if premise.Because != nil {
				premise = *premise.Because
			}
			if premise.Source == chain.Fact || premise.Source == chain.Certain {
				facts = append(facts, *premise.Rule)
			}
		}
		facts = append(facts, factsIn(step.Steps)...)
	}
	return facts
}
