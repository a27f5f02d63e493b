package graph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// dependencies returns the reflexive and transitive closure of edges.
func dependencies(nodes int, edges []Edge) [][]bool {
	depends := make([][]bool, nodes)
	for n := range depends {
		depends[n] = make([]bool, nodes)
		depends[n][n] = true
	}
	for range nodes {
		for _, e := range edges {
			for n := range depends {
				depends[n][e.To] = depends[n][e.To] || depends[n][e.From]
			}
		}
	}
	return depends
}

func TestComponentsFollowTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		nodes := 1 + random.IntN(9)
		edges := make([]Edge, random.IntN(2*nodes))
		for i := range edges {
			edges[i] = Edge{int32(random.IntN(nodes)), int32(random.IntN(nodes))}
		}
		component, count := Components(nodes, edges)
		depends := dependencies(nodes, edges)
		for a := range nodes {
			for b := range nodes {
				isTogether := component[a] == component[b]
				if isTogether != (depends[a][b] && depends[b][a]) || depends[a][b] && component[a] < component[b] {
					t.Fatalf("%v gives %v, which is wrong for %d and %d", edges, component, a, b)
				}
			}
		}
		numbers := slices.Compact(slices.Sorted(slices.Values(component)))
		if len(numbers) != count || int(numbers[count-1]) != count-1 {
			t.Fatalf("%v gives %v, and the count %d", edges, component, count)
		}
	}
}

func TestALongCycleIsOneComponent(t *testing.T) {
	const nodes = 200_000
	edges := make([]Edge, nodes)
	for i := range edges {
		edges[i] = Edge{int32(i), int32((i + 1) % nodes)}
	}
	if _, count := Components(nodes, edges); count != 1 {
		t.Errorf("the cycle has %d components", count)
	}
	if _, count := Components(nodes, edges[1:]); count != nodes {
		t.Errorf("the chain has %d components", count)
	}
}
