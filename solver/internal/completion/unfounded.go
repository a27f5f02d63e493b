package completion

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/graph"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A LoopFormula says that if one of Atoms is true, so is one of Supports: the
// loop needs a reason from outside itself.
type LoopFormula struct {
	Atoms, Supports []logic.Lit
}

// Size returns the number of atoms and rules in c.
func (c *Component) Size() int { return len(c.atoms) + len(c.rules) }

// Violated returns loop formulas that the supported model violates in c. There
// are none exactly if it is stable there.
func (c *Component) Violated(ctx context.Context, model logic.Model) ([]LoopFormula, error) {
	underived := c.underived(model)
	if !slices.Contains(underived, true) {
		return nil, nil
	}
	var formulas []LoopFormula
	inSet := make([]bool, len(c.atoms))
	for _, loop := range c.split(model, underived) {
		if formula, violated := c.loopFormula(model, loop, inSet); violated {
			formulas = append(formulas, formula)
		}
	}
	if cut, violated := c.cut(model, underived, inSet); violated {
		formulas = append(formulas, cut)
	}
	if len(formulas) > 0 || !c.HeadCycle {
		return formulas, nil
	}
	dropped, err := c.smallerModel(ctx, model, underived)
	if len(dropped) > 0 {
		formula, _ := c.loopFormula(model, dropped, inSet)
		formulas = append(formulas, formula)
	}
	return formulas, err
}

// cut returns the formula for the underived atoms together with the false ones:
// something must lead out of what is derived. Where the solver is free to choose
// the atoms, it would otherwise move a small loop about for a long time.
func (c *Component) cut(model logic.Model, underived, inSet []bool) (LoopFormula, bool) {
	var unfounded, absent []atomID
	for id, atom := range c.atoms {
		if underived[id] {
			unfounded = append(unfounded, atomID(id))
		} else if !model[atom.lit] {
			absent = append(absent, atomID(id))
		}
	}
	if len(absent) == 0 {
		return LoopFormula{}, false
	}
	formula, violated := c.loopFormula(model, slices.Concat(unfounded, absent), inSet)
	formula.Atoms = formula.Atoms[:len(unfounded)]
	return formula, violated
}

// applies reports whether the reduct needs r for an atom of this component.
func (r *loopRule) applies(model logic.Model) bool {
	return model[r.body] && !slices.ContainsFunc(r.rivals, func(l logic.Lit) bool { return model[l] })
}

// underived marks the true atoms outside the least model of the reduct. A
// disjunction with several true atoms derives none of them.
func (c *Component) underived(model logic.Model) []bool {
	underived := make([]bool, len(c.atoms))
	for id, atom := range c.atoms {
		underived[id] = model[atom.lit]
	}
	queue := make([]atomID, 0, len(c.atoms))
	fire := func(r *loopRule) {
		if !r.applies(model) || !r.choice && len(r.heads) > 1 && len(c.trueHeads(model, r)) > 1 {
			return
		}
		for _, id := range r.heads {
			if underived[id] {
				underived[id], queue = false, append(queue, id)
			}
		}
	}
	missing := make([]int64, len(c.rules))
	for i := range c.rules {
		if missing[i] = c.rules[i].bound - model.Weigh(c.rules[i].outside); missing[i] <= 0 {
			fire(&c.rules[i])
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, use := range c.atoms[queue[i]].uses {
			if missing[use.id] -= use.weight; missing[use.id] <= 0 && missing[use.id]+use.weight > 0 {
				fire(&c.rules[use.id])
			}
		}
	}
	return underived
}

func (c *Component) trueHeads(model logic.Model, r *loopRule) []atomID {
	return slices.DeleteFunc(slices.Clone(r.heads), func(id atomID) bool { return !model[c.atoms[id].lit] })
}

// split returns the loops among the underived atoms. Several small formulas
// prune far more than one for the whole set.
func (c *Component) split(model logic.Model, underived []bool) (loops [][]atomID) {
	var edges []graph.Edge
	for i := range c.rules {
		r, node := &c.rules[i], int32(len(c.atoms)+i)
		if !r.applies(model) {
			continue
		}
		for _, head := range r.heads {
			if underived[head] {
				edges = append(edges, graph.Edge{From: head, To: node})
			}
		}
		for _, atom := range r.inside {
			if underived[atom.id] {
				edges = append(edges, graph.Edge{From: node, To: atom.id})
			}
		}
	}
	numbers, count := graph.Components(c.Size(), edges)
	loops = make([][]atomID, count)
	for id := range atomID(len(c.atoms)) {
		if underived[id] {
			loops[numbers[id]] = append(loops[numbers[id]], id)
		}
	}
	return slices.DeleteFunc(loops, func(loop []atomID) bool { return loop == nil })
}

// loopFormula returns the formula for a set of atoms, if they are unfounded.
// Of each outside support it keeps a part that is false in model. inSet is
// scratch space.
func (c *Component) loopFormula(model logic.Model, set []atomID, inSet []bool) (formula LoopFormula, violated bool) {
	var rules []int32
	for _, id := range set {
		inSet[id], formula.Atoms, rules = true, append(formula.Atoms, c.atoms[id].lit), append(rules, c.atoms[id].rules...)
	}
	defer func() {
		for _, id := range set {
			inSet[id] = false
		}
	}()
	slices.Sort(rules)
	for _, number := range slices.Compact(rules) {
		r := &c.rules[number]
		terms, rivals := slices.Clip(r.outside), slices.Clip(r.rivals)
		for _, atom := range r.inside {
			if !inSet[atom.id] {
				terms = append(terms, logic.Term{Lit: c.atoms[atom.id].lit, Weight: atom.weight})
			}
		}
		for i := 0; !r.choice && i < len(r.heads); i++ {
			if !inSet[r.heads[i]] {
				rivals = append(rivals, c.atoms[r.heads[i]].lit)
			}
		}
		switch rival := slices.IndexFunc(rivals, func(l logic.Lit) bool { return model[l] }); {
		case logic.Total(terms) < r.bound: // it needs the set itself
		case !model[r.body]:
			formula.Supports = append(formula.Supports, r.body)
		case rival >= 0:
			formula.Supports = append(formula.Supports, rivals[rival].Not())
		case model.Weigh(terms) >= r.bound:
			return formula, false
		default:
			for _, t := range terms {
				if !model[t.Lit] {
					formula.Supports = append(formula.Supports, t.Lit)
				}
			}
		}
	}
	return formula, true
}

// smallerModel asks a second SAT solver for a smaller model of the reduct, and
// returns the atoms that it drops. Only underived atoms can be dropped.
func (c *Component) smallerModel(ctx context.Context, model logic.Model, underived []bool) (dropped []atomID, err error) {
	problem, kept := &logic.Problem{}, make([]logic.Lit, len(c.atoms))
	var someDropped []logic.Lit
	for id, atom := range c.atoms {
		if underived[id] {
			kept[id] = problem.NewLit()
			someDropped = append(someDropped, kept[id].Not())
		} else if !model[atom.lit] {
			kept[id] = logic.False
		}
	}
	problem.Add(someDropped...)
	for i := range c.rules {
		r := &c.rules[i]
		if !r.applies(model) {
			continue
		}
		body := logic.Sum{Holds: problem.NewLit(), Bound: r.bound - model.Weigh(r.outside)}
		for _, atom := range r.inside {
			body.Terms = append(body.Terms, logic.Term{Lit: kept[atom.id], Weight: atom.weight})
		}
		problem.AddSum(body)
		clause := []logic.Lit{body.Holds.Not()}
		for _, id := range c.trueHeads(model, r) {
			if clause = append(clause, kept[id]); r.choice {
				problem.Add(body.Holds.Not(), kept[id])
			}
		}
		if !r.choice {
			problem.Add(clause...)
		}
	}
	solver := encode.Encoder{MaxSize: encode.DefaultMaxSize}
	if err := solver.Load(ctx, problem); err != nil {
		return nil, err
	}
	smaller, _, err := solver.Solve(ctx, problem.Vars, nil)
	for id := 0; smaller != nil && id < len(kept); id++ {
		if underived[id] && !smaller[kept[id]] {
			dropped = append(dropped, atomID(id))
		}
	}
	return dropped, err
}
