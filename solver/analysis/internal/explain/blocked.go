package explain

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/pattern"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Blocked lists the rules that could derive an atom, and why none does in some set.
type Blocked struct {
	Atom      string              `json:"atom"`
	Instances cite.List[Obstacle] `json:"instances"` // ground rules with the atom in their head
	// Statements have a head that fits the atom, but no such instance.
	Statements cite.List[Obstacle] `json:"statements"`
}

// isOption reports whether a rule allows the atom.
func (b *Blocked) isOption() bool {
	return slices.ContainsFunc(b.Instances.Items, func(o Obstacle) bool { return o.Kind == NotChosen })
}

// An Obstacle is why one rule does not derive an atom.
type Obstacle struct {
	Rule cite.Rule    `json:"rule"`
	Kind ObstacleKind `json:"kind"`
	// Literal is what [FalseBody], [Underivable] and [Comparison] speak of. The second may have variables.
	Literal *cite.Literal `json:"literal,omitempty"`
	Rival   *Formula      `json:"rival,omitempty"` // with [Satisfied]
	// Value is that of the aggregate of [FalseBody] or [Assigned], in the set.
	Value *AggregateValue `json:"value,omitempty"`
	// Unmet is the element that makes the conditional literal of [FalseBody] false.
	Unmet *Unmet `json:"unmet,omitempty"`
}

// An ObstacleKind is one way in which a rule fails to derive an atom.
type ObstacleKind string

// The kinds of obstacle. The last five are those of a statement.
const (
	FalseBody   ObstacleKind = "false-body"  // Literal is false
	Satisfied   ObstacleKind = "satisfied"   // another disjunct of the head holds
	Circular    ObstacleKind = "circular"    // an aggregate holds only thanks to unfounded atoms
	NotChosen   ObstacleKind = "not-chosen"  // the rule allows the atom, and does not demand it
	External    ObstacleKind = "external"    // it is an #external whose value is false
	Underivable ObstacleKind = "underivable" // nothing derives an instance of Literal
	Comparison  ObstacleKind = "comparison"  // Literal, with its sign, is one that fails
	Assigned    ObstacleKind = "assigned"    // an aggregate gives a variable of its head another value
	NoInstance  ObstacleKind = "no-instance" // its body cannot hold for another reason
)

// maxObstacles is how many instances are listed: enough for the nine values of a cell.
const maxObstacles = 10

func (e *explainer) blocked(a ground.Atom, set semantics.Set) Blocked {
	supports := e.definitions.Supports(a)
	return Blocked{
		Atom:       e.atomText(a),
		Instances:  e.obstacles(supports, set),
		Statements: cite.Cut(e.withoutInstance(a, supports, set), e.rows.Or(cite.MaxRows)),
	}
}

// lacking returns the atoms in a small conflict that a written rule is meant to derive, though it has no such instance.
func (e *explainer) lacking(c *conflict.Result) (lacking []Blocked) {
	if c == nil || c.Argument == nil {
		return nil
	}
	_, ofRules := c.Atoms()
	mentioned := cite.Set(ofRules)
	for _, a := range e.atoms(func(a ground.Atom) bool { return mentioned[e.atomText(a)] && e.definitions.Supports(a) == nil }) {
		if len(lacking) == e.rows.Or(cite.FewRows) {
			break
		}
		if b := e.blocked(a, nil); b.Statements.Total > 0 {
			lacking = append(lacking, b)
		}
	}
	return lacking
}

func (e *explainer) obstacles(supports []textbook.Support, set semantics.Set) cite.List[Obstacle] {
	return cite.First(supports, e.rows.Or(maxObstacles), func(s textbook.Support) Obstacle { return e.obstacle(s, set) })
}

func (e *explainer) obstacle(s textbook.Support, set semantics.Set) Obstacle {
	rule := e.instance(s.Rule)
	if blocker, isBlocked := e.blocker(s, set); isBlocked {
		return Obstacle{Rule: rule, Kind: FalseBody, Literal: e.literal(blocker), Value: e.valueOf(blocker, set), Unmet: e.unmet(blocker, set)}
	}
	for _, rival := range s.Rivals {
		if textbook.ElementHolds(e.program, set, rival) {
			disjunct := e.disjunct(rival)
			return Obstacle{Rule: rule, Kind: Satisfied, Rival: &disjunct}
		}
	}
	if set[s.Atom] {
		return Obstacle{Rule: rule, Kind: Circular}
	}
	return Obstacle{Rule: rule, Kind: NotChosen}
}

// blocker returns the first literal in the body of s that is false in set.
func (e *explainer) blocker(s textbook.Support, set semantics.Set) (blocker ground.Literal, isBlocked bool) {
	for _, l := range s.Body {
		if !semantics.Holds(e.program, set, l) {
			return l, true
		}
	}
	return 0, false
}

// withoutInstance returns the written rules whose head fits a, though none of their
// ground instances is among its supports. Grounding has dropped what blocks these.
func (e *explainer) withoutInstance(a ground.Atom, supports []textbook.Support, set semantics.Set) (obstacles []Obstacle) {
	listed := cite.SetBy(supports, func(s textbook.Support) *ast.Rule { return e.program.Source(s.Rule.Origin) })
	for _, rule := range e.index.Rules {
		if listed[rule] || rule.Kind == ast.ProjectAtom {
			continue
		}
		var found []Obstacle
		for _, step := range e.stepsOf(rule) {
			if head, values, fits := e.fittingHead(rule, a, step); fits {
				found = append(found, e.missingInstance(rule, head, values, set))
			}
		}
		if len(found) > 1 && rule.Kind != ast.External { // each step has a reason of its own
			found[0] = Obstacle{Rule: found[0].Rule, Kind: NoInstance}
		}
		obstacles = append(obstacles, found[:min(1, len(found))]...)
	}
	return obstacles
}

// stepsOf returns the value of the parameter for each time that rule is grounded.
func (e *explainer) stepsOf(rule *ast.Rule) (steps []pattern.Bindings) {
	section := e.index.Steps[rule]
	if section == nil {
		return []pattern.Bindings{nil}
	}
	for step := range int32(*e.workspace.FixedHorizon()) + 1 {
		if step > 0 || section.IsCheck() {
			steps = append(steps, pattern.Bindings{section.Parameters[0]: e.program.Symbols.Number(step)})
		}
	}
	return steps
}

// fittingHead returns the element in the head of rule that a may be an instance of.
func (e *explainer) fittingHead(rule *ast.Rule, a ground.Atom, step pattern.Bindings) (head *ast.Element, values pattern.Bindings, fits bool) {
	for _, part := range rule.Head {
		for _, head := range predicates.Elements(part) {
			if head.Literal.Atom == nil || head.Literal.Sign != ast.Positive {
				continue
			}
			if values, fits := e.matcher.Match(head.Literal.Atom, e.program.Symbol(a), step); fits {
				return head, values, true
			}
		}
	}
	return nil, nil, false
}

// missingInstance says why rule has no instance with these values in its head. set is nil if there is no answer set.
func (e *explainer) missingInstance(rule *ast.Rule, head *ast.Element, values pattern.Bindings, set semantics.Set) Obstacle {
	written := cite.Written(rule.Span)
	if rule.Kind == ast.External {
		return Obstacle{Rule: written, Kind: External}
	}
	needed := slices.Clone(head.Condition)
	for _, part := range rule.Body {
		if l, isLiteral := part.(*ast.Literal); isLiteral {
			needed = append(needed, l)
		}
	}
	missing, forced := e.underivable(needed, values)
	if missing != nil {
		return Obstacle{Rule: written, Kind: Underivable, Literal: missing}
	}
	for _, l := range needed {
		if l.Atom == nil && e.isFalse(l, forced) {
			whole := &ast.Term{Span: l.Span, Kind: ast.Function, Args: l.Terms}
			failed := cite.Literal{Text: e.matcher.Text(whole, forced)}
			return Obstacle{Rule: written, Kind: Comparison, Literal: &failed}
		}
	}
	if value := e.assigned(rule, head, values, set); value != nil {
		return Obstacle{Rule: written, Kind: Assigned, Value: value}
	}
	return Obstacle{Rule: written, Kind: NoInstance}
}

// isFalse reports whether values are enough to evaluate a chain of comparisons, and it fails.
func (e *explainer) isFalse(comparison *ast.Literal, values pattern.Bindings) bool {
	terms := cite.Each(comparison.Terms, func(t *ast.Term) symbol.Symbol { return e.matcher.Value(t, values) })
	if slices.Contains(terms, symbol.None) {
		return false
	}
	holds := true
	for i, relation := range comparison.Relations {
		holds = holds && relation.Holds(e.program.Symbols.Compare(terms[i], terms[i+1]))
	}
	return holds == (comparison.Sign == ast.Not)
}

// underivable returns a positive atom of body that nothing derives with these values, or nil. An atom
// that has just one match forces more values, which it returns too.
func (e *explainer) underivable(body []*ast.Literal, values pattern.Bindings) (*cite.Literal, pattern.Bindings) {
	forced := values
	for _, l := range body {
		if l.Atom == nil || l.Sign != ast.Positive {
			continue
		}
		switch matches := e.derivable(l.Atom, values); {
		case matches == nil && l.Atom.Contains(ast.Binary) && e.matcher.Value(l.Atom, values) != symbol.None: // p(2), not p(3-1)
			return &cite.Literal{Text: e.program.Symbols.Text(e.matcher.Value(l.Atom, values))}, values
		case matches == nil:
			return &cite.Literal{Text: e.matcher.Text(l.Atom, values)}, values
		case len(matches) == 1 && len(forced) == len(values) && !l.Atom.Contains(ast.Pool):
			forced, _ = e.matcher.Match(l.Atom, e.program.Symbol(matches[0]), values)
		}
	}
	if len(forced) > len(values) {
		return e.underivable(body, forced)
	}
	return nil, values
}

// derivable returns the atoms in heads that may be an instance of a written one.
func (e *explainer) derivable(atom *ast.Term, values pattern.Bindings) []ground.Atom {
	signatures := atom.Signatures()
	return cite.Filter(e.definitions.Heads(), func(a ground.Atom) bool {
		if !slices.Contains(signatures, e.program.Signature(a)) {
			return false
		}
		_, fits := e.matcher.Match(atom, e.program.Symbol(a), values)
		return fits
	})
}
