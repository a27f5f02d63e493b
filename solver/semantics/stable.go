package semantics

import (
	"iter"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// Atoms returns the user's atoms of p: its facts, and the others.
func Atoms(p *ground.Program) (facts Set, open []ground.Atom) {
	facts = Set{}
	for a := ground.Atom(1); int(a) <= p.Atoms(); a++ {
		if p.IsFact(a) {
			facts[a] = true
		} else if p.Formula(a) == nil {
			open = append(open, a)
		}
	}
	return facts, open
}

// Supersets yields base with each subset of atoms added, starting with none.
func Supersets(base Set, atoms []ground.Atom) iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for picks := range uint64(1) << len(atoms) {
			set := maps.Clone(base)
			for i, a := range atoms {
				if picks>>i&1 == 1 {
					set[a] = true
				}
			}
			if !yield(set) {
				return
			}
		}
	}
}

// isModel reports whether set satisfies every rule of p.
func isModel(p *ground.Program, set Set) bool {
	for rule := range p.Rules() {
		if !Satisfies(p, rule, set) {
			return false
		}
	}
	return true
}

// hasSmallerModel reports whether a proper subset of the candidate is a model of the
// reduct. The candidate must be a model of the program.
func (r Reduct) hasSmallerModel() bool {
	facts, open := Atoms(r.Program)
	open = slices.DeleteFunc(open, func(a ground.Atom) bool { return !r.Candidate[a] })
	for subset := range Supersets(facts, open) {
		if len(subset) < len(facts)+len(open) && r.isModel(subset) {
			return true
		}
	}
	return false
}

func (r Reduct) isModel(subset Set) bool {
	for rule := range r.Program.Rules() {
		if !r.Satisfies(rule, subset) {
			return false
		}
	}
	return true
}

// IsStable reports whether set, which holds the facts, is an answer set of p.
func IsStable(p *ground.Program, set Set) bool {
	return isModel(p, set) && !Reduct{p, set}.hasSmallerModel()
}

// StableModels tries every set of atoms, so p must have few.
func StableModels(p *ground.Program) (models []Set) {
	for set := range Supersets(Atoms(p)) {
		if IsStable(p, set) {
			models = append(models, set)
		}
	}
	return models
}

// Cost returns what set costs at each priority of p, the highest first.
func Cost(p *ground.Program, set Set) (cost []int64) {
	sums := map[int32]int64{}
	charged := map[symbol.Symbol]bool{}
	for _, c := range p.Costs {
		weight, priority := p.Charge(c)
		sum := sums[priority] // a priority counts even if nothing is charged at it
		if !charged[c.Tuple] && Holds(p, set, c.Body...) {
			charged[c.Tuple] = true
			sum += int64(weight)
		}
		sums[priority] = sum
	}
	for _, priority := range slices.Backward(slices.Sorted(maps.Keys(sums))) {
		cost = append(cost, sums[priority])
	}
	return cost
}
