package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// The grounding for solving takes shortcuts: it puts groups in place of pairs, and drops
// the atoms of a choice that facts have filled. A lint that saw it would find fault with
// what is not there. So lints ground again without shortcuts. That can be far larger,
// and a lint that cannot afford its grounding stays silent.

// lintBudget bounds such a grounding, in atoms and rules besides the plain facts. It holds
// a 36×36 Sudoku without its constraints.
const lintBudget = 400_000

// A grounding is the plain ground program.
type grounding struct {
	*ground.Program
	// possible are the facts and the atoms in heads. No answer set holds any other.
	possible map[ast.Signature]*column
}

// survey sets c.plain, if that can be afforded.
func (c *checker) survey() {
	if program, affordable := c.ground(textbook.WithoutConstraints(c.tree), grounder.Plain); affordable {
		c.plain = newGrounding(program)
	}
}

// ground grounds a tree for a lint, and reports whether the budget was enough.
func (c *checker) ground(tree *ast.Program, setting grounder.Setting) (*ground.Program, bool) {
	if c.ctx.Err() != nil {
		return nil, false
	}
	budget := int64(lintBudget)
	for _, facts := range ofType[*ast.Facts](tree.Statements) {
		budget += int64(len(facts.Cells))
	}
	limit := min(budget, c.workspace.Settings().GroundLimit())
	program, err := c.workspace.Quiet().Limited(limit).Adopt(tree).Ground(c.ctx, grounder.Options{Setting: setting, Stopped: c.stop})
	return program, err == nil
}

// stop records the statement whose grounding the context has ended.
func (c *checker) stop(at source.Span) {
	if at.File != nil {
		rule := cite.Written(at)
		c.stopped = &rule
	}
}

func newGrounding(p *ground.Program) *grounding {
	inHead := textbook.Heads(p, slices.Collect(p.Rules()))
	g := &grounding{Program: p, possible: map[ast.Signature]*column{}}
	for _, a := range textbook.Atoms(p, func(a ground.Atom) bool { return inHead[a] || p.IsFact(a) }) {
		predicate := p.Signature(a)
		if g.possible[predicate] == nil {
			g.possible[predicate] = newColumn(p.Symbols)
		}
		g.possible[predicate].add(p.Symbol(a))
	}
	return g
}
