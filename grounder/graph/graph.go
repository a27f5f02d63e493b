// Package graph finds strongly connected components: the largest sets of nodes that
// all depend on one another. The grounder orders rules by them, and the solver finds
// positive loops with them.
//
// The method is Tarjan's. A depth-first search numbers the nodes as it enters them,
// and keeps those that have no component yet on a stack. The low link of a node is
// the least number on that stack which the search has reached from it. If that is the
// node's own when the search leaves it, then it and all above it on the stack are one
// component. With the edges 0→1, 1→2, 2→1 and 2→3, the components are found in the
// order {3}, {1,2}, {0}.
package graph

import "slices"

// An Edge says that From depends on To. Nodes are numbered from 0.
type Edge struct{ From, To int32 }

// none is no edge, or no component.
const none = -1

// Components returns the component of each node, and how many there are. A
// component's number is higher than those of all that it depends on.
func Components(nodes int, edges []Edge) (component []int32, count int) {
	s := search{
		edges:     edges,
		firstEdge: slices.Repeat([]int32{none}, nodes),
		nextEdge:  make([]int32, len(edges)),
		number:    make([]int32, nodes),
		lowLink:   make([]int32, nodes),
		component: slices.Repeat([]int32{none}, nodes),
	}
	for i, e := range slices.Backward(edges) {
		s.nextEdge[i] = s.firstEdge[e.From]
		s.firstEdge[e.From] = int32(i)
	}
	for root := range int32(nodes) {
		if s.number[root] == 0 {
			s.explore(root)
		}
	}
	return s.component, int(s.components)
}

type search struct {
	edges     []Edge
	firstEdge []int32 // by node: the first of its edges that is still to be followed
	nextEdge  []int32 // by edge: the next one from the same node

	number    []int32 // by node: from 1, in the order of entering; 0 before
	lowLink   []int32 // by node
	component []int32 // by node

	path       []int32 // from the root to the current node
	stack      []int32 // the entered nodes that have no component yet
	entered    int32   // how many nodes
	components int32   // how many are complete
}

// explore searches from root. It does not recurse, since a chain of dependencies may
// be millions long.
func (s *search) explore(root int32) {
	s.enter(root)
	for len(s.path) > 0 {
		node := s.path[len(s.path)-1]
		edge := s.firstEdge[node]
		if edge == none {
			s.leave(node)
			continue
		}
		to := s.edges[edge].To
		if s.number[to] == 0 {
			s.enter(to) // the edge is looked at again on the way back
			continue
		}
		s.firstEdge[node] = s.nextEdge[edge]
		if s.component[to] == none {
			s.lowLink[node] = min(s.lowLink[node], s.lowLink[to])
		}
	}
}

func (s *search) enter(node int32) {
	s.entered++
	s.number[node] = s.entered
	s.lowLink[node] = s.entered
	s.path = append(s.path, node)
	s.stack = append(s.stack, node)
}

func (s *search) leave(node int32) {
	s.path = s.path[:len(s.path)-1]
	if s.lowLink[node] != s.number[node] {
		return
	}
	for s.component[node] == none {
		top := len(s.stack) - 1
		s.component[s.stack[top]] = s.components
		s.stack = s.stack[:top]
	}
	s.components++
}
