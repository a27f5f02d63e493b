// Package graph finds strongly connected components. The grounder orders rules
// by them, and the solver finds positive loops with them.
package graph

import "slices"

// An Edge says that From depends on To. Nodes are numbered from 0.
type Edge struct{ From, To int32 }

// Components returns the component of each node, and how many there are. A
// component's number is higher than those of all that it depends on.
//
// This is Tarjan's algorithm with its own stack, since a chain of dependencies
// may be millions long.
func Components(nodes int, edges []Edge) (component []int32, count int) {
	// first[n] starts the list of n's edges that are still to be followed.
	first, next := slices.Repeat([]int32{-1}, nodes), make([]int32, len(edges))
	for i, e := range slices.Backward(edges) {
		next[i], first[e.From] = first[e.From], int32(i)
	}
	component = slices.Repeat([]int32{-1}, nodes)
	order, low := make([]int32, nodes), make([]int32, nodes)
	var path, open []int32
	var visited int32
	for root := range int32(nodes) {
		if order[root] == 0 {
			path = append(path, root)
		}
		for len(path) > 0 {
			node := path[len(path)-1]
			if order[node] == 0 {
				visited++
				order[node], low[node] = visited, visited
				open = append(open, node)
			}
			if e := first[node]; e >= 0 {
				to := edges[e].To
				if order[to] == 0 {
					path = append(path, to) // the edge is looked at again on the way back
					continue
				}
				if first[node] = next[e]; component[to] < 0 {
					low[node] = min(low[node], low[to])
				}
				continue
			}
			if path = path[:len(path)-1]; low[node] == order[node] {
				for component[node] < 0 {
					component[open[len(open)-1]] = int32(count)
					open = open[:len(open)-1]
				}
				count++
			}
		}
	}
	return component, count
}
