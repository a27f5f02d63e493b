package simplify

import "math"

// A network carries a flow from node 0, the source, to node 1, the sink.
type network struct {
	arcs   []arc     // each is followed or preceded by its reverse
	arcsOf [][]int32 // by node

	reachedBy []int32 // by node: the arc on which the latest search has come to it
	reachedIn []int   // by node: the number of that search
	search    int
	work      int
}

type arc struct {
	to   int32
	room int64
}

const (
	source = iota
	sink
)

func newNetwork(nodes int) *network {
	return &network{arcsOf: make([][]int32, nodes), reachedBy: make([]int32, nodes), reachedIn: make([]int, nodes)}
}

func (n *network) connect(from, to int32, room int64) {
	n.arcsOf[from] = append(n.arcsOf[from], int32(len(n.arcs)))
	n.arcsOf[to] = append(n.arcsOf[to], int32(len(n.arcs)+1))
	n.arcs = append(n.arcs, arc{to, room}, arc{from, 0})
}

// isShort reports whether some arc from the source cannot be filled, by Edmonds and Karp's
// augmenting paths. It reports false if that takes more than so many visits to arcs.
func (n *network) isShort(effort int) bool {
	for _, first := range n.arcsOf[source] {
		for n.arcs[first].room > 0 && n.work < effort {
			if !n.findPath(first) {
				return true
			}
			n.augment()
		}
	}
	return false
}

// findPath searches breadth first for a way to the sink that begins with an arc.
func (n *network) findPath(first int32) bool {
	n.search++
	n.reachedIn[source] = n.search
	for queue := []int32{first}; len(queue) > 0; queue = queue[1:] {
		n.work++
		a := n.arcs[queue[0]]
		if a.room == 0 || n.reachedIn[a.to] == n.search {
			continue
		}
		n.reachedIn[a.to] = n.search
		n.reachedBy[a.to] = queue[0]
		if a.to == sink {
			return true
		}
		queue = append(queue, n.arcsOf[a.to]...)
		n.work += len(n.arcsOf[a.to])
	}
	return false
}

// augment sends as much as it can along the path just found.
func (n *network) augment() {
	var path []int32
	amount := int64(math.MaxInt64)
	for node := int32(sink); node != source; node = n.arcs[n.reachedBy[node]^1].to {
		path = append(path, n.reachedBy[node])
		amount = min(amount, n.arcs[n.reachedBy[node]].room)
	}
	for _, number := range path {
		n.arcs[number].room -= amount
		n.arcs[number^1].room += amount
	}
}
