package check

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// noRules finds a program with nothing to solve: a file of comments, by itself or beside
// the facts of an instance. An empty instance beside an encoding is no mistake.
func noRules(c *checker) {
	isMoreThanFact := func(rule *ast.Rule) bool {
		return len(rule.Body) > 0 || len(rule.Head) == 0 || predicates.Guesses(rule)
	}
	if len(c.tree.Files) == 0 || slices.ContainsFunc(c.index.Rules, isMoreThanFact) {
		return
	}
	hasFacts := slices.ContainsFunc(c.index.All, func(p *predicates.Predicate) bool { return p.Derived })
	if hasFacts || len(c.index.Rules) > 0 {
		if file := emptyFile(c.tree); file != nil {
			c.report(warning(source.Span{File: file}, "there is no rule in this file, and only facts in the others"))
		}
		return
	}
	for range c.tree.Rules() { // of a part that a script may ground
		return
	}
	c.report(warning(source.Span{File: c.tree.Files[0]}, "there is no rule and no fact in this program"))
}

// emptyFile returns the first file that says nothing, or nil.
func emptyFile(tree *ast.Program) *source.File {
	hasStatement := cite.SetBy(tree.Statements, func(s ast.Statement) *source.File { return s.Where().File })
	for _, file := range tree.Files {
		includes := strings.Contains(file.Text, "#include") // which leaves no statement in the tree
		if !hasStatement[file] && !includes {
			return file
		}
	}
	return nil
}
