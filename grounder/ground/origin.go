package ground

import (
	"sort"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An Origin numbers a rule or fact of the source text, from 1. The constraint
// that an atom and its classical negation exclude each other has the origin 0.
type Origin int32

// A sourceRun is one rule, or many facts with consecutive origins.
type sourceRun struct {
	first Origin
	rule  *ast.Rule
	facts *ast.Facts
}

// AddSource returns a new origin for rule.
func (p *Program) AddSource(rule *ast.Rule) Origin { return p.addRun(sourceRun{rule: rule}, 1) }

// AddSources returns a new origin for the first of facts. The others follow it.
func (p *Program) AddSources(facts *ast.Facts) Origin {
	return p.addRun(sourceRun{facts: facts}, len(facts.Rows))
}

func (p *Program) addRun(run sourceRun, length int) Origin {
	run.first = p.origins + 1
	p.origins += Origin(length)
	p.sources = append(p.sources, run)
	return run.first
}

// Source returns the rule that origin stands for, or nil for the origin 0.
func (p *Program) Source(origin Origin) *ast.Rule {
	i := sort.Search(len(p.sources), func(i int) bool { return p.sources[i].first > origin })
	if i == 0 {
		return nil
	}
	run := p.sources[i-1]
	if run.facts != nil {
		return run.facts.Rule(int(origin - run.first))
	}
	return run.rule
}
