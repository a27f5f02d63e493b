package main

import (
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator writes a random instance.
type generator func(*draw)

// A draw is the text of an instance, and the source of its choices.
type draw struct {
	*rand.Rand
	text strings.Builder
}

// generate returns the instance of w, which depends only on its name and the seed.
func (w workload) generate(seed uint64) string {
	stream := uint64(crc32.ChecksumIEEE([]byte(w.name)))
	d := &draw{Rand: rand.New(rand.NewPCG(seed, stream))}
	if w.instance != nil {
		w.instance(d)
	}
	return d.text.String()
}

// written returns the generator of a text that is always the same.
func written(text string) generator {
	return func(d *draw) { d.text.WriteString(text) }
}

func (d *draw) fact(name string, args ...int) {
	spaced := strings.Trim(fmt.Sprint(args), "[]")
	fmt.Fprintf(&d.text, "%s(%s).\n", name, strings.ReplaceAll(spaced, " ", ","))
}

func (d *draw) between(low, high int) int { return low + d.IntN(high-low+1) }

// clues reveals some cells of a full n by n grid, so the puzzle has a solution.
func (d *draw) clues(name string, n, percent int, digit func(x, y int) int) {
	cells := d.Perm(n * n)[:n*n*percent/100]
	slices.Sort(cells)
	for _, cell := range cells {
		x := cell / n
		y := cell % n
		d.fact(name, x+1, y+1, digit(x, y)+1)
	}
}

// sudoku shuffles the bands, stacks, rows, columns and digits of a regular grid.
func sudoku(dim, percent int) generator {
	return func(d *draw) {
		lines := func() (order []int) {
			for _, band := range d.Perm(dim) {
				for _, line := range d.Perm(dim) {
					order = append(order, band*dim+line)
				}
			}
			return order
		}
		n := dim * dim
		rows := lines()
		columns := lines()
		digits := d.Perm(n)
		d.text.WriteString("#defined initial/3.\n")
		d.clues("initial", n, percent, func(x, y int) int {
			// Each row is the one above moved by a box, and each band by one cell more.
			shift := dim*(rows[x]%dim) + rows[x]/dim
			return digits[(shift+columns[y])%n]
		})
	}
}

// latin shuffles the rows, columns and digits of a cyclic Latin square.
func latin(n, percent int) generator {
	return func(d *draw) {
		rows := d.Perm(n)
		columns := d.Perm(n)
		digits := d.Perm(n)
		d.clues("given", n, percent, func(x, y int) int { return digits[(rows[x]+columns[y])%n] })
	}
}

// graph draws a directed graph, around a cycle through all nodes if hamiltonian.
func graph(nodes, edges int, hamiltonian bool) generator {
	return func(d *draw) {
		found := map[int]bool{} // an edge is from*nodes + to
		if hamiltonian {
			order := d.Perm(nodes)
			for i, from := range order {
				to := order[(i+1)%nodes]
				found[from*nodes+to] = true
			}
		}
		for len(found) < edges {
			from := d.IntN(nodes)
			to := d.IntN(nodes)
			if from != to {
				found[from*nodes+to] = true
			}
		}
		for _, edge := range slices.Sorted(maps.Keys(found)) {
			d.fact("edge", edge/nodes+1, edge%nodes+1)
		}
	}
}

// forest draws a family tree in which a node has three or four children on average.
func forest(nodes int) generator {
	return func(d *draw) {
		for child := 2; child <= nodes; child++ {
			parent := d.between(max(1, child/4), max(1, child/3))
			d.fact("parent", parent, child)
		}
	}
}

// roads gives each ordered pair of cities a length.
func roads(cities int) generator {
	return func(d *draw) {
		for from := 1; from <= cities; from++ {
			for to := 1; to <= cities; to++ {
				if from != to {
					d.fact("road", from, to, d.between(1, 40))
				}
			}
		}
	}
}

// items draws a knapsack that holds a good third of their weight.
func items(count int) generator {
	return func(d *draw) {
		d.fact("capacity", count*10)
		for i := range count {
			d.fact("item", i+1, d.between(5, 50), d.between(5, 50))
		}
	}
}

// terminals puts the two ends of each route on inner cells of the grid.
func terminals(side, routes int) generator {
	return func(d *draw) {
		inner := side - 2
		cells := d.Perm(inner * inner)
		for i, end := range []string{"from", "to"} {
			for route := range routes {
				cell := cells[i*routes+route]
				d.fact(end, route+1, cell/inner+2, cell%inner+2)
			}
		}
	}
}

// writtenRules is a ground program, as another tool would write one.
func writtenRules(count int) generator {
	return func(d *draw) {
		d.text.WriteString("{ a(0..9) }.\n")
		for i := 10; i < count; i++ {
			fmt.Fprintf(&d.text, "a(%d) :- a(%d), not a(%d).\n", i, d.IntN(i), d.IntN(10))
		}
	}
}

// manyShows gives each atom a predicate and a #show of its own.
func manyShows(count int) generator {
	return func(d *draw) {
		for i := range count {
			fmt.Fprintf(&d.text, "{ p%d(%d) }. #show p%[1]d/1.\n", i, d.between(1, 9))
		}
	}
}
