package check

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// maxBody is the most literals of a rule that a lint holds against each other. Longer
// bodies are generated, and would cost their square or more.
const maxBody = 24

// missingInequality finds two atoms in a body that are meant to be different ones,
// though nothing says so. In
//
//	:- q(R,C1), q(R,C2), n(C1), n(C2).
//
// to rename C2 to C1 turns each literal into one that is there already. So the rule
// says no more than it would with a single q/2.
func missingInequality(c *checker, rule *ast.Rule) {
	literals := bodyLiterals(rule)
	if len(literals) > maxBody {
		return
	}
	atoms := slices.DeleteFunc(slices.Clone(literals), func(l *ast.Literal) bool {
		return !isPositiveAtom(l) || isMultiple(l)
	})
	// The widest atoms are the subject of the rule, and the others their domains.
	slices.SortStableFunc(atoms, func(a, b *ast.Literal) int { return signature(b).Arity - signature(a).Arity })
	for i, first := range atoms {
		for _, second := range atoms[i+1:] {
			for _, twins := range [][2]*ast.Literal{{first, second}, {second, first}} {
				r, found := collapse(rule, twins[0], twins[1])
				if found && c.reportTwins(rule, twins[0], twins[1], r) {
					return
				}
			}
		}
	}
}

// collapse returns the renaming that turns twin into original, if it leaves the rule
// with the meaning that it has.
func collapse(rule *ast.Rule, original, twin *ast.Literal) (renaming, bool) {
	if signature(original) != signature(twin) {
		return nil, false
	}
	from := ast.Variables(twin)
	to := ast.Variables(original)
	if len(from) != len(to) {
		return nil, false
	}
	r := renaming{}
	for i, name := range from {
		if name == to[i] {
			continue
		}
		if name[0] == '_' || to[i][0] == '_' { // the author says that any value will do
			return nil, false
		}
		r[name] = to[i]
	}
	isRenamed := func(name string) bool { return r[name] != "" }
	if len(r) == 0 || slices.ContainsFunc(to, isRenamed) || r.literal(twin) != r.literal(original) {
		return nil, false
	}
	written := cite.SetBy(bodyLiterals(rule), renaming(nil).literal)
	keeps := true
	ast.Walk(rule, func(node ast.Node) bool {
		if node == ast.Node(rule) {
			return true
		}
		l, isLiteral := node.(*ast.Literal)
		if isLiteral && slices.Contains(rule.Body, ast.Part(l)) {
			keeps = keeps && (written[r.literal(l)] || r.isTrivial(l) || !slices.ContainsFunc(ast.Variables(l), isRenamed))
		} else {
			keeps = keeps && !slices.ContainsFunc(ast.Variables(node), isRenamed)
		}
		return false
	})
	return r, keeps
}

// reportTwins reports two literals that can match one atom, unless they are a mere
// domain, as in "n(X), n(Y)" with a Y that is left over.
func (c *checker) reportTwins(rule *ast.Rule, original, twin *ast.Literal, r renaming) bool {
	predicate := signature(original)
	isWholeConstraint := isConstraint(rule) && len(rule.Body) == 2
	if !isWholeConstraint && predicate.Arity < 2 && !c.index.Find(predicate).Guessed {
		return false
	}
	var kept, renamed []string
	for _, name := range ast.Variables(twin) {
		if r[name] != "" && !slices.Contains(renamed, name) {
			kept = append(kept, r[name])
			renamed = append(renamed, name)
		}
	}
	c.report(warning(twin.Span, "%s and %s can match one atom, so a single %s does for both", quote(original.Span), quote(twin.Span), predicate).
		WithHint("to ask for two, add %s != %s", tuple(kept), tuple(renamed)))
	return true
}

// tuple returns "X" or "(X,Y)".
func tuple(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	return "(" + strings.Join(names, ",") + ")"
}
