package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Derivation leads an atom of an answer set back to facts and choices. Each atom in
// it rests on atoms that the reduct derives earlier, so none rests on itself.
type Derivation struct {
	Root *Node `json:"root"`
	// Omitted counts the nodes that are cut off, the last ones in reading order.
	Omitted int `json:"omitted,omitempty"`
}

// A Node is a literal that holds, and why.
type Node struct {
	Literal  cite.Literal `json:"literal"`
	Reason   Reason       `json:"reason"`
	Rule     *cite.Rule   `json:"rule,omitempty"` // that derives it, if it is an atom
	Premises []*Node      `json:"premises,omitempty"`
}

// A Reason is why the literal of a [Node] holds.
type Reason string

// The reasons.
const (
	Fact     Reason = "fact"
	Follows  Reason = "follows"  // by Rule, from the premises
	Chosen   Reason = "chosen"   // Rule applies, and is a choice or a disjunction
	Repeated Reason = "repeated" // its premises stand under an earlier node
	Negation Reason = "negation" // the set settles each "not"
	Elements Reason = "elements" // it is a formula; the premises are atoms of its true elements
)

// An entry is a node in reading order. Its premises follow it, one level deeper.
type entry struct {
	literal  ground.Literal
	depth    int
	step     *textbook.Step // that derives it, if it is an atom
	repeated bool
}

func (e *explainer) derivation(ctx context.Context, atom ground.Atom, set semantics.Set) (*Derivation, error) {
	derived, err := textbook.Derive(ctx, e.reductBy(set), e.rules)
	if err != nil {
		return nil, err
	}
	entries := cite.Cut(unfold(e.program, derived, atom), e.rows.Or(cite.MaxRows))
	var path []*Node // from the root to the latest node
	for _, entry := range entries.Items {
		node := e.node(entry)
		if entry.depth > 0 {
			parent := path[entry.depth-1]
			parent.Premises = append(parent.Premises, node)
		}
		path = append(path[:entry.depth], node)
	}
	return &Derivation{Root: path[0], Omitted: entries.Omitted()}, nil
}

// unfold returns the tree below root. It keeps a stack of its own, since a derivation
// can be millions of steps deep.
func unfold(p *ground.Program, derived textbook.Derivation, root ground.Atom) (entries []entry) {
	order := map[ground.Atom]int{}
	for i, step := range derived.Steps {
		order[step.Atom] = i
	}
	seen := semantics.Set{}
	stack := []entry{{literal: root.Literal(ast.Positive)}}
	for len(stack) > 0 {
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		a := next.literal.Atom()
		if next.literal.Sign() == ast.Positive && p.Formula(a) == nil {
			next.step = &derived.Steps[order[a]]
			next.repeated = seen[a]
			seen[a] = true
		}
		entries = append(entries, next)
		if next.step == nil || next.repeated {
			continue
		}
		var premises []entry
		for i, l := range next.step.Body {
			if slices.Contains(next.step.Body[:i], l) {
				continue
			}
			premises = append(premises, entry{literal: l, depth: next.depth + 1})
			for _, inner := range contributors(p, l, derived.Model) {
				if order[inner] < order[a] {
					premises = append(premises, entry{literal: inner.Literal(ast.Positive), depth: next.depth + 2})
				}
			}
		}
		slices.Reverse(premises)
		stack = append(stack, premises...)
	}
	return entries
}

// contributors returns the atoms of the elements that hold in set, if l is a formula.
func contributors(p *ground.Program, l ground.Literal, set semantics.Set) []ground.Atom {
	formula := p.Formula(l.Atom())
	if formula == nil || l.Sign() != ast.Positive {
		return nil
	}
	var atoms []ground.Atom
	for _, e := range formula.Elements {
		if textbook.ElementHolds(p, set, e) {
			atoms = append(atoms, textbook.Positive(p, slices.Concat(e.Literals, e.Condition)...)...)
		}
	}
	return cite.Sorted(p, atoms)
}

func (e *explainer) node(entry entry) *Node {
	p := e.program
	node := &Node{Literal: cite.LiteralOf(p, entry.literal)}
	if entry.step != nil {
		rule := e.instance(entry.step.Rule)
		node.Rule = &rule
	}
	switch {
	case entry.literal.Sign() != ast.Positive:
		node.Reason = Negation
	case entry.step == nil:
		node.Reason = Elements
	case textbook.IsFact(p, entry.step.Rule):
		node.Reason = Fact
	case entry.repeated:
		node.Reason = Repeated
	case textbook.IsChoice(p, entry.step.Rule) || textbook.IsDisjunctive(p, entry.step.Rule):
		node.Reason = Chosen
	default:
		node.Reason = Follows
	}
	return node
}
