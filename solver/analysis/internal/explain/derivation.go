package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Derivation leads an atom of an answer set back to facts and choices, and each "not" on the
// way to the rules that fail. An atom rests on atoms that the reduct derives earlier, so only a
// path through a "not" can come back to it.
type Derivation struct {
	Root *Node `json:"root"`
	// Omitted counts the premises that are cut off, without their own.
	Omitted int `json:"omitted,omitempty"`
}

// A Node is a literal that holds, and why.
type Node struct {
	Literal  cite.Literal `json:"literal"`
	Reason   Reason       `json:"reason"`
	Rule     *cite.Rule   `json:"rule,omitempty"`     // that derives it, if it is an atom
	Obstacle *Obstacle    `json:"obstacle,omitempty"` // with [Fails]
	Premises []*Node      `json:"premises,omitempty"`
	IsCut    bool         `json:"cut,omitempty"` // some premises are omitted
}

// A Reason is why the literal of a [Node] holds.
type Reason string

// The reasons.
const (
	Fact     Reason = "fact"
	Follows  Reason = "follows"  // by Rule, from the premises
	Chosen   Reason = "chosen"   // Rule applies, and is a choice or a disjunction
	Elements Reason = "elements" // it is a formula; the premises are atoms of its true elements
	Negation Reason = "negation" // the atom is false; there is a premise for each rule that could derive it
	Fails    Reason = "fails"    // it is such a premise; its own is the opposite of what blocks the rule
	Repeated Reason = "repeated" // its premises stand under an earlier node
	Circle   Reason = "circle"   // it is among its own premises, so only the set vouches for it
)

// An unfolder builds a tree in reading order, until it has no more room.
type unfolder struct {
	*explainer
	set     semantics.Set
	derived textbook.Derivation
	order   map[ground.Atom]int // of the steps of derived
	seen    semantics.Set       // the atoms that have a node
	onPath  semantics.Set       // those whose premises are being unfolded
	room    int
	depth   int  // if it is set, the longest path that gets premises; these are then no facts
	isFull  bool // a premise found no room
	omitted int
}

func (e *explainer) derivation(ctx context.Context, atom ground.Atom, set semantics.Set) (*Derivation, error) {
	derived, err := textbook.Derive(ctx, e.reductBy(set), e.rules)
	if err != nil {
		return nil, err
	}
	blank := unfolder{explainer: e, set: set, derived: derived, order: map[ground.Atom]int{}, room: e.rows.Or(cite.MaxRows)}
	for i, step := range derived.Steps {
		blank.order[step.Atom] = i
	}
	tree, fits := blank.unfold(atom, 0)
	if fits {
		return tree, nil
	}
	// The first premise must not take the room of the others.
	for depth := 1; depth <= blank.room; depth++ {
		shallow, fits := blank.unfold(atom, depth)
		if !fits {
			break
		}
		tree = shallow
	}
	return tree, nil
}

// unfold works on a copy of u, which is blank.
func (u unfolder) unfold(atom ground.Atom, depth int) (_ *Derivation, fits bool) {
	u.seen = semantics.Set{}
	u.onPath = semantics.Set{}
	u.depth = depth
	var top Node
	u.add(&top, atom.Literal(ast.Positive))
	return &Derivation{Root: top.Premises[0], Omitted: u.omitted}, !u.isFull
}

func (u *unfolder) isTooDeep() bool { return u.depth > 0 && len(u.onPath) > u.depth }

// attach makes node a premise of parent, and reports whether there was room.
func (u *unfolder) attach(parent, node *Node) bool {
	isWanted := !u.isTooDeep() && (u.depth == 0 || node.Reason != Fact)
	if !isWanted || u.room == 0 {
		u.isFull = u.isFull || isWanted
		u.omitted++
		parent.IsCut = true
		return false
	}
	u.room--
	parent.Premises = append(parent.Premises, node)
	return true
}

// add gives parent the premise l, which holds in the set, and unfolds that.
func (u *unfolder) add(parent *Node, l ground.Literal) *Node {
	node := &Node{Literal: cite.LiteralOf(u.program, l)}
	a := l.Atom()
	if u.set[a] {
		rule := u.instance(u.step(a).Rule)
		node.Rule = &rule
		if textbook.IsFact(u.program, u.step(a).Rule) {
			node.Reason = Fact
		}
	}
	switch {
	case !u.attach(parent, node) || node.Reason == Fact:
	case u.program.Formula(a) != nil:
		node.Reason = Elements
	case u.onPath[a]:
		node.Reason = Circle
	case u.seen[a]:
		node.Reason = Repeated
	default:
		u.onPath[a] = true
		u.seen[a] = !u.isTooDeep()
		if u.set[a] {
			u.unfoldTrue(node, a)
		} else {
			u.unfoldFalse(node, a)
		}
		delete(u.onPath, a)
	}
	return node
}

func (u *unfolder) step(a ground.Atom) textbook.Step { return u.derived.Steps[u.order[a]] }

func (u *unfolder) unfoldTrue(node *Node, a ground.Atom) {
	step := u.step(a)
	node.Reason = Follows
	if textbook.IsChoice(u.program, step.Rule) || textbook.IsDisjunctive(u.program, step.Rule) {
		node.Reason = Chosen
	}
	for i, l := range step.Body {
		if slices.Contains(step.Body[:i], l) {
			continue
		}
		premise := u.add(node, l)
		if premise.Reason != Elements {
			continue
		}
		for _, inner := range u.contributors(l) {
			if u.order[inner] < u.order[a] {
				u.add(premise, inner.Literal(ast.Positive))
			}
		}
	}
}

// contributors returns the atoms of the elements of a formula that hold in the set.
func (u *unfolder) contributors(l ground.Literal) []ground.Atom {
	if l.Sign() != ast.Positive {
		return nil
	}
	p := u.program
	var atoms []ground.Atom
	for _, e := range p.Formula(l.Atom()).Elements {
		if textbook.ElementHolds(p, u.set, e) {
			atoms = append(atoms, textbook.Positive(p, slices.Concat(e.Literals, e.Condition)...)...)
		}
	}
	return cite.Sorted(p, atoms)
}

func (u *unfolder) unfoldFalse(node *Node, a ground.Atom) {
	node.Reason = Negation
	supports := u.definitions.Supports(a)
	for _, s := range supports {
		failure := &Node{Literal: node.Literal, Reason: Fails}
		if !u.attach(node, failure) {
			continue
		}
		// A blocker that is being explained would lead in a circle, so any other is better.
		isOnPath := func(l ground.Literal) bool { return u.onPath[l.Atom()] }
		s.Body = append(slices.DeleteFunc(slices.Clone(s.Body), isOnPath), s.Body...)
		obstacle := u.obstacle(s, u.set)
		failure.Obstacle = &obstacle
		if blocker, isBlocked := u.blocker(s, u.set); isBlocked && u.program.Formula(blocker.Atom()) == nil {
			u.add(failure, textbook.WithValue(blocker.Atom(), u.set[blocker.Atom()]))
		}
	}
	for _, obstacle := range u.withoutInstance(a, supports, u.set) {
		u.attach(node, &Node{Literal: node.Literal, Reason: Fails, Obstacle: &obstacle})
	}
}

// mayGuess reports whether n rests on what the set has chosen, as far as the tree tells.
func (n *Node) mayGuess() bool {
	isGuess := n.Reason == Chosen || n.Reason == Circle || n.Obstacle != nil && n.Obstacle.Kind == NotChosen
	return isGuess || n.IsCut || slices.ContainsFunc(n.Premises, (*Node).mayGuess)
}
