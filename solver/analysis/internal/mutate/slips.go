package mutate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// turned has what people write in place of each relation of a comparison.
// It lacks < for !=, which mostly just breaks a symmetry.
var turned = [...][]ast.Relation{
	ast.Less:         {ast.LessEqual, ast.Greater},
	ast.LessEqual:    {ast.Less, ast.GreaterEqual},
	ast.Greater:      {ast.GreaterEqual, ast.Less},
	ast.GreaterEqual: {ast.Greater, ast.LessEqual},
	ast.Equal:        {ast.NotEqual},
	ast.NotEqual:     {ast.Equal},
}

// turnedGuard is the same for a guard. It lacks <= for <, which is a bound off by one.
var turnedGuard = [...][]ast.Relation{
	ast.Less:         {ast.Greater},
	ast.LessEqual:    {ast.GreaterEqual},
	ast.Greater:      {ast.Less},
	ast.GreaterEqual: {ast.LessEqual},
	ast.Equal:        {ast.NotEqual, ast.LessEqual, ast.GreaterEqual},
	ast.NotEqual:     {ast.Equal, ast.Less, ast.Greater},
}

// canSlip is false of what has no bearing on the answer sets, and of the choice of shown predicates.
func canSlip(statement ast.Statement) bool {
	rule, isRule := statement.(*ast.Rule)
	_, isOptimize := statement.(*ast.Optimize)
	return isOptimize || isRule && rule.Kind != ast.ProjectAtom
}

// slipsOf returns the slips in a statement, in the order of the text.
func slipsOf(statement ast.Statement) []slip {
	slips := []slip{{cut: statement.Where(), piece: statement.Where(), role: wholeStatement}}
	for node := range ast.Preorder(statement) {
		slips = append(slips, slipsAt(node)...)
	}
	slices.SortStableFunc(slips, func(a, b slip) int { return a.piece.Start - b.piece.Start })
	return slips
}

// slipsAt leaves out the slips that lie within a part of node.
func slipsAt(node ast.Node) []slip {
	switch n := node.(type) {
	case *ast.Optimize:
		return withoutOneOfSeveral(n.Elements)
	case *ast.Rule:
		return inRule(n)
	case *ast.Aggregate:
		return slices.Concat(withoutNot(n, n.Sign), inGuards(n), withoutOneOfSeveral(n.Elements))
	case *ast.Element:
		return slices.Concat(shortened(n.Tuple, 1), withoutOne(n.Condition))
	case *ast.Literal:
		return inLiteral(n)
	}
	return nil
}

func inRule(r *ast.Rule) []slip {
	switch {
	case r.Kind == ast.Weak:
		return slices.Concat(withoutOne(r.Body), shortened(r.Terms, 2)) // the weight and the priority stay
	case r.Kind == ast.Plain && len(r.Head) == 0:
		return withoutOneOfSeveral(r.Body) // nobody writes ":- ."
	}
	return slices.Concat(withoutOneOfSeveral(r.Head), withoutOne(r.Body))
}

func inGuards(a *ast.Aggregate) (slips []slip) {
	for _, g := range a.Guards {
		operator, side := operatorBefore(g.Bound), rightGuard
		if isLeft(a, g) {
			operator, side = operatorAfter(g.Bound), leftGuard
		}
		changes := offByOne(g.Bound)
		guard := g.Bound.Span
		if operator.Text() != "" { // "1 { ... } 1" has no comparison to turn
			guard = stretch(guard, min(guard.Start, operator.Start), max(guard.End, operator.End))
			for _, relation := range turnedGuard[g.Relation] {
				if side == leftGuard {
					relation = relation.Mirror()
				}
				changes = append(changes, slip{cut: operator, text: relation.String()})
			}
		}
		slips = append(slips, shownIn(guard, side, changes)...)
	}
	return slips
}

func inLiteral(l *ast.Literal) []slip {
	slips := withoutNot(l, l.Sign)
	if l.Atom != nil {
		slips = append(slips, exchanged(l.Atom)...)
	}
	for i, relation := range l.Relations {
		for _, other := range turned[relation] {
			slips = append(slips, slip{cut: operatorAfter(l.Terms[i]), text: other.String()})
		}
	}
	for _, bound := range boundsIn(l) {
		slips = append(slips, offByOne(bound)...)
	}
	return shownIn(l.Span, plain, slips)
}

// boundsIn returns the numbers that l compares, and the ends of its intervals.
func boundsIn(l *ast.Literal) (bounds []*ast.Term) {
	for _, operand := range l.Operands() {
		if operand.Kind == ast.Number {
			bounds = append(bounds, operand)
		}
		for t := range operand.Subterms() {
			if t.Kind == ast.Interval {
				bounds = append(bounds, t.Args...)
			}
		}
	}
	return bounds
}

func offByOne(bound *ast.Term) []slip {
	if bound.Kind != ast.Number {
		return []slip{{cut: bound.Span, text: summand(bound) + "-1"}, {cut: bound.Span, text: summand(bound) + "+1"}}
	}
	moved := func(by int64) slip {
		return slip{cut: bound.Span, text: strconv.FormatInt(int64(bound.Value)+by, 10)}
	}
	if bound.Value == 0 { // nobody counts from -1
		return []slip{moved(1)}
	}
	return []slip{moved(-1), moved(1)}
}

// exchanged lets each variable of an atom change places with the next, if that is in another argument.
func exchanged(atom *ast.Term) (slips []slip) {
	var a *ast.Term
	for b := range atom.Subterms() {
		if b.Kind != ast.Variable || b.Name == ast.Anonymous {
			continue
		}
		if a != nil && a.Name != b.Name {
			if between := stretch(a.Span, a.End, b.Start).Text(); strings.Contains(between, ",") {
				slips = append(slips, slip{cut: stretch(a.Span, a.Start, b.End), text: b.Text() + between + a.Text()})
			}
		}
		a = b
	}
	return slips
}

// withoutNot takes the first "not" off a literal or an aggregate.
func withoutNot(part ast.Part, sign ast.Sign) []slip {
	not, isWritten := leadingNot(part.Where())
	if sign == ast.Positive || !isWritten { // #false has a sign too
		return nil
	}
	return []slip{{cut: not, piece: part.Where()}}
}

// shortened leaves out each variable of a tuple, but for so many terms at its start.
func shortened(tuple []*ast.Term, kept int) (slips []slip) {
	for i, t := range tuple {
		if i >= kept && t.Kind == ast.Variable {
			slips = append(slips, slip{cut: withComma(t.Span), piece: t.Span, role: tupleTerm})
		}
	}
	return slips
}

func withoutOne[Node ast.Node](list []Node) (slips []slip) {
	for i, node := range list {
		slips = append(slips, slip{cut: withSeparator(list, i), piece: node.Where(), role: listItem})
	}
	return slips
}

func withoutOneOfSeveral[Node ast.Node](list []Node) []slip {
	if len(list) == 1 {
		return nil
	}
	return withoutOne(list)
}

// shownIn gives each of the slips the piece that it lies in.
func shownIn(piece source.Span, role role, slips []slip) []slip {
	for i := range slips {
		slips[i].piece = piece
		slips[i].role = role
	}
	return slips
}
