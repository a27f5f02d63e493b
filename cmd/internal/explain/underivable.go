package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// naiveSteps bounds the naive instantiation to about a tenth of a second.
const naiveSteps = 500_000

// withUnderivableLoops grounds a small program again so that the loops show that nothing
// leads into. A grounder drops these, and with them the difference between supported and
// stable models. It returns e itself if the result is not small, or cannot be had: the
// extra atoms may overflow where the program's own do not.
func (e *explainer) withUnderivableLoops(ctx context.Context) (*explainer, error) {
	if len(e.rules) > cite.MaxRows {
		return e, nil
	}
	options := reference.Options{Constants: e.workspace.Settings().Constants, Limit: naiveSteps}
	naive, err := reference.Naive(ctx, withoutConstraints(e.written), options)
	if err != nil {
		return e, ctx.Err()
	}
	definitions := textbook.Define(naive, supportable(naive))
	var looping []*ast.Term
	for _, a := range slices.Concat(definitions.Loops(definitions.Heads())...) {
		looping = append(looping, reference.Term(naive.Symbols, naive.Symbol(a)))
	}
	if len(looping) == 0 {
		return e, nil
	}
	wider, err := newExplainer(ctx, e.workspace, grounder.Options{Atoms: looping, Warn: func(source.Diagnostic) {}})
	if err != nil || len(wider.rules) > cite.MaxRows {
		return e, ctx.Err()
	}
	wider.budget = e.budget
	wider.rows = e.rows
	return wider, nil
}

// withoutConstraints drops the rules that close no loop, and have the most variables.
func withoutConstraints(program *ast.Program) *ast.Program {
	statements := slices.DeleteFunc(slices.Clone(program.Statements), func(s ast.Statement) bool {
		rule, isRule := s.(*ast.Rule)
		return isRule && len(rule.Head) == 0
	})
	return &ast.Program{Files: program.Files, Statements: statements}
}

// supportable returns the rules of p that can apply in a supported model: it drops each
// that needs an atom which is in no head, until none does.
func supportable(p *ground.Program) []ground.Rule {
	rules := textbook.Rules(p)
	for {
		isHead := map[ground.Literal]bool{}
		for _, rule := range rules {
			for _, l := range p.Derivable(rule) {
				isHead[l] = true
			}
		}
		isMissing := func(l ground.Literal) bool {
			return l.Sign() == ast.Positive && p.Formula(l.Atom()) == nil && !isHead[l]
		}
		before := len(rules)
		rules = slices.DeleteFunc(rules, func(rule ground.Rule) bool { return slices.ContainsFunc(rule.Body, isMissing) })
		if len(rules) == before {
			return rules
		}
	}
}
