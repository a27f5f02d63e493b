package loops

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// clausesPerAtom is the least that forbidding cycles costs for each atom.
const clausesPerAtom = 30

// ForbidCycles adds clauses that do the work of all loop formulas of a component at
// once, unless that takes more than limit clauses: each true atom picks a rule, and the
// picks must not form a cycle. Weight rules are taken on trust, and head cycles are
// not handled, so models must still be checked.
//
// The encoding is by vertex elimination, after Rankooh and Rintanen.
func (l *Loops) ForbidCycles(number int, sink logic.ClauseSink, limit int) bool {
	c := l.components[number]
	if c.headCycle || clausesPerAtom*int(c.end-c.first) > limit {
		return false
	}
	paths, ok := l.dependencyGraph(c).eliminate(c.atoms(), limit)
	if !ok {
		return false
	}
	edges := map[[2]Atom]logic.Lit{}
	edge := func(from, to Atom) logic.Lit {
		if from == to {
			return logic.False
		}
		if edges[[2]Atom{from, to}] == 0 {
			edges[[2]Atom{from, to}] = sink.NewLit()
		}
		return edges[[2]Atom{from, to}]
	}
	for _, a := range c.atoms() {
		picks := []logic.Lit{l.lits[a].Not()}
		for _, r := range l.rulesOf.Of(a) {
			pick := l.rules[r].body
			if needs := l.indispensable(r); len(needs) > 0 {
				pick = sink.NewLit()
				sink.Add(pick.Not(), l.rules[r].body)
				for _, need := range needs {
					sink.Add(pick.Not(), edge(a, need.Atom))
				}
			}
			picks = append(picks, pick)
		}
		sink.Add(picks...)
	}
	for _, p := range paths {
		sink.Add(edge(p.from, p.via).Not(), edge(p.via, p.to).Not(), edge(p.from, p.to))
	}
	return true
}

// indispensable returns the inside atoms of r if it cannot do without any of them.
func (l *Loops) indispensable(r ruleID) []Need {
	if l.needsAllInside(r) {
		return l.inside.At(int(r))
	}
	return nil
}

// A digraph has, for each atom, the set of its neighbours in each direction.
type digraph struct{ in, out map[Atom]map[Atom]bool }

func (l *Loops) dependencyGraph(c component) digraph {
	g := digraph{map[Atom]map[Atom]bool{}, map[Atom]map[Atom]bool{}}
	for _, a := range c.atoms() {
		g.in[a] = map[Atom]bool{}
		g.out[a] = map[Atom]bool{}
	}
	for _, a := range c.atoms() {
		for _, r := range l.rulesOf.Of(a) {
			for _, need := range l.indispensable(r) {
				g.link(a, need.Atom)
			}
		}
	}
	return g
}

func (g digraph) link(from, to Atom) {
	if from != to {
		g.out[from][to] = true
		g.in[to][from] = true
	}
}

// A path has two edges.
type path struct{ from, via, to Atom }

// eliminate removes the atoms, those with few neighbours first. It returns each path
// through an atom at the time of its removal, unless these are more than limit.
func (g digraph) eliminate(atoms []Atom, limit int) (paths []path, ok bool) {
	for allowed := 1; len(atoms) > 0; allowed += 1 + allowed/8 {
		var rest []Atom
		for _, a := range atoms {
			count := len(g.in[a]) * len(g.out[a])
			switch {
			case count > allowed:
				rest = append(rest, a)
			case len(paths)+count > limit:
				return nil, false
			default:
				paths = g.bypass(a, paths)
			}
		}
		atoms = rest
	}
	return paths, true
}

// bypass replaces the paths through a by edges, and adds them to paths.
func (g digraph) bypass(a Atom, paths []path) []path {
	targets := slices.Sorted(maps.Keys(g.out[a]))
	for _, from := range slices.Sorted(maps.Keys(g.in[a])) {
		delete(g.out[from], a)
		for _, to := range targets {
			g.link(from, to)
			paths = append(paths, path{from, a, to})
		}
	}
	for _, to := range targets {
		delete(g.in[to], a)
	}
	return paths
}
