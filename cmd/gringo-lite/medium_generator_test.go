package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A composer writes random programs of some hundreds of atoms. Their sizes are
// such that clingo has to search, but mostly for less than 20,000 conflicts.
type composer struct {
	generator
	text strings.Builder
}

var families = []struct {
	name  string
	write func(*composer)
}{
	{"clauses", (*composer).clauses},
	{"colouring", (*composer).colouring},
	{"latin", (*composer).latin},
	{"group-sums", (*composer).groupSums},
	{"configuration", (*composer).configuration},
	{"assigned", (*composer).assigned},
	{"assigned-loads", (*composer).assignedLoads},
	{"knapsack", (*composer).knapsack},
	{"cycle", (*composer).cycle},
	{"connected", (*composer).connected},
	{"loops", (*composer).loops},
	{"recursive-sums", (*composer).recursiveSums},
	{"saturation", (*composer).saturation},
	{"strategic", (*composer).strategic},
	{"planning", (*composer).planning},
}

// mediumProgram returns the program with the given seed, and its family.
func mediumProgram(seed uint64) (family, text string) {
	c := &composer{generator: generator{Rand: rand.New(rand.NewPCG(seed, 1))}}
	f := families[seed%uint64(len(families))]
	f.write(c)
	return f.name, c.text.String()
}

func (c *composer) line(format string, args ...any) { fmt.Fprintf(&c.text, format+"\n", args...) }

// oneOf writes one of the texts, which may be empty.
func (c *composer) oneOf(texts ...string) { c.line("%s", c.pick(texts...)) }

func (c *composer) between(low, high int) int { return low + c.IntN(high-low+1) }

// some returns so many different numbers from 1 to n.
func (c *composer) some(count, n int) []int {
	numbers := c.Perm(n)[:count]
	for i := range numbers {
		numbers[i]++
	}
	return numbers
}

// literals returns so many literals of different atoms from name(1..n).
func (c *composer) literals(count int, name string, n int) string {
	var list []string
	for _, i := range c.some(count, n) {
		list = append(list, fmt.Sprintf("%s%s(%d)", c.pick("", "not "), name, i))
	}
	return strings.Join(list, ", ")
}

// costs writes one to three of the weak constraints, in which @P stands for a random
// priority. A fixed cost at each priority keeps all levels in both outputs.
func (c *composer) costs(constraints ...string) {
	c.line(":~ P = 0..2. [1@P,fixed]")
	for _, i := range c.some(c.between(1, min(3, len(constraints))), len(constraints)) {
		c.line("%s", strings.ReplaceAll(constraints[i-1], "@P", c.pick("@0", "@0", "@1", "@2")))
	}
}

// graph writes node/1, and edge/3 with a weight.
func (c *composer) graph(nodes, edges int) {
	c.line("node(1..%d).", nodes)
	for _, pair := range c.Perm(nodes * nodes)[:edges] {
		if from, to := pair/nodes+1, pair%nodes+1; from != to {
			c.line("edge(%d,%d,%d).", from, to, c.between(1, 9))
		}
	}
}

// clauses is 3-SAT near its threshold, or below it with costs.
func (c *composer) clauses() {
	n, percent := c.between(110, 180), c.between(410, 435)
	if c.oneIn(3) {
		n, percent = c.between(60, 90), c.between(300, 390)
		c.costs(":~ x(I). [1@P,I]", `:~ not x(I), v(I). [I\7@P,I,off]`, `:~ x(I), x(I+1). [I\5-2@P,I,pair]`)
	}
	c.line("v(1..%d).", n)
	c.oneOf("{ x(I) } :- v(I).", "x(I) :- v(I), not y(I). y(I) :- v(I), not x(I).", "x(I) ; y(I) :- v(I).")
	for range n * percent / 100 {
		c.line(":- %s.", c.literals(3, "x", n))
	}
}

func (c *composer) colouring() {
	n, edges := c.between(50, 85), c.between(40, 45)
	if c.oneIn(3) {
		n, edges = c.between(16, 24), c.between(25, 35)
		c.costs(":~ has(X,C). [C@P,X]", ":~ has(X,4). [1@P,X,last]", ":~ edge(X,Y,W), has(X,C), has(Y,C+1). [W@P,X,Y]", ":~ has(X,C). [5@P,C,used]")
	}
	c.graph(n, n*edges/10)
	c.oneOf("1 { has(X,1..4) } 1 :- node(X).", "has(X,C) : C = 1..4 :- node(X).",
		"{ has(X,1..4) } :- node(X). :- has(X,C), has(X,D), C < D. :- node(X), not has(X,_).",
		"has(X,C) :- node(X), C = 1..4, not other(X,C). other(X,C) :- has(X,D), C = 1..4, C != D.")
	c.line(":- edge(X,Y,_), has(X,C), has(Y,C).")
	c.oneOf("", "", fmt.Sprintf(":- C = 1..4, #count { X : has(X,C) } > %d.", n/4+c.between(1, 3)))
}

// latin is a square with forbidden entries, in several spellings of "all different".
func (c *composer) latin() {
	n := c.between(7, 10)
	c.line("n(1..%d). 1 { at(R,C,V) : n(V), not banned(R,C,V) } 1 :- n(R), n(C).", n)
	c.oneOf(":- at(R,C,V), at(R,D,V), C != D.", ":- n(R), n(V), 2 { at(R,C,V) }.", ":- n(R), n(V), not at(R,_,V).")
	c.oneOf(":- at(R,C,V), at(S,C,V), R < S.", ":- n(C), n(V), #count { R : at(R,C,V) } != 1.",
		"peer(R,S) :- n(R), n(S), R != S. :- at(R,C,V), at(S,C,V), peer(R,S).")
	c.oneOf("", ":- at(R,R,V), at(S,S,V), R < S.", `:- at(R,C,V), at(R+1,C+1,V).`)
	for _, i := range c.Perm(n * n * n)[:n*n*n*c.between(3*n+10, 3*n+20)/100] {
		c.line("banned(%d,%d,%d).", i/n/n+1, i/n%n+1, i%n+1)
	}
	if n < 9 && c.oneIn(2) {
		c.costs(":~ at(R,R,V). [V@P,R]", ":~ at(1,C,V). [|V-C|@P,C,top]", ":~ at(R,1,V), at(R,2,W), V > W. [1@P,R,order]")
	}
}

// groupSums bounds weighted sums of small integers around a planted solution.
func (c *composer) groupSums() {
	cells, values := c.between(12, 20), c.between(4, 7)
	c.line("cell(1..%d). value(1..%d). { strict }.", cells, values)
	c.oneOf("1 { is(X,V) : value(V) } 1 :- cell(X).", "1 { is(X,V) : value(V) } 1 :- cell(X).", "{ is(X,V) : value(V) } 1 :- cell(X).",
		"{ is(X,V) : value(V) } :- cell(X). :- is(X,V), is(X,W), V < W.", "1 { is(X,V) : value(V) } 1 :- cell(X), X > 2. { is(1..2,V) : value(V) } 3.")
	planted := make([]int, cells+1)
	for x := range planted {
		planted[x] = c.between(1, values)
	}
	for s := range c.between(cells*2/3, cells) {
		total, signed := 0, c.oneIn(2)
		for _, x := range c.some(c.between(3, 7), cells) {
			weight := c.between(1, 3)
			if signed {
				weight = c.between(-4, 4)
			}
			total += weight * planted[x]
			c.line("part(%d,%d,%d).", s, x, weight)
		}
		if c.oneIn(15) {
			total++
		}
		sum := fmt.Sprintf("#sum { W*V,X : part(%d,X,W), is(X,V) }", s)
		c.line(c.pick(":- %s != %d.", ":- %s != %d.", ":- not %s = %d.", ":- not %[2]d-1 <= %[1]s <= %[2]d+1.", ":- %s > %d.", ":- not %s >= %d.",
			":- %s = %d+1.", ":- strict, %s != %d.", "strict :- %s <= %d-1.", ":- %[1]s < %[2]d-2. :- %[1]s > %[2]d."), sum, total)
	}
	for range cells {
		if pair := c.some(2, cells); planted[pair[0]] != planted[pair[1]] {
			c.line(":- is(%d,V), is(%d,V).", pair[0], pair[1])
		}
	}
	if c.oneIn(2) {
		c.costs(":~ is(X,V). [V@P,X]", `:~ is(X,V). [(X*V)\7-3@P,X,mixed]`, ":~ not strict. [4@P]", ":~ is(X,V). [V@P,once]")
	}
}

// configuration has choices whose bodies, conditions and bounds depend on others.
func (c *composer) configuration() {
	n := c.between(70, 110)
	c.line("{ on(1..%d) }. lit(I) :- on(I).", n/3)
	element := func() string {
		return fmt.Sprintf("on(%d)", c.between(n/3, n)) + c.pick("", "", " : "+c.literals(1, "on", n))
	}
	for range n / 2 {
		low := c.between(0, 2)
		c.line("%d { %s } %d :- %s.", low, c.several(4, 7, "; ", element), low+c.between(1, 3), c.literals(c.between(1, 2), "on", n))
	}
	for range n / 10 {
		weighted := func() string { return fmt.Sprintf("%d,%d : on(%[2]d)", c.between(-3, 6), c.between(1, n)) }
		c.line("#sum { %s } %s %d :- %s.", c.several(4, 8, "; ", weighted), c.pick("<=", ">=", "!="), c.between(2, 6), c.literals(1, "on", n))
	}
	for range n * c.between(18, 28) / 10 {
		c.line(":- %s.", c.literals(3, c.pick("on", "lit"), n))
	}
	c.line("all(K) :- K = 1..5, on(I) : lit(I+1), I = 9*K..9*K+3.")
	if c.oneIn(2) {
		c.costs(":~ on(I). [1@P,I]", `:~ on(I). [I\9-5@P,I,mixed]`, ":~ all(K). [K@P,K,all]")
	}
}

// assigned gives names to the values of aggregates, and constrains and costs these.
func (c *composer) assigned() {
	n := c.between(12, 18)
	for i := range n {
		c.line("item(%d,%d,%d).", i+1, c.between(1, 15), c.between(-4, 8))
	}
	c.oneOf("{ in(I) : item(I,_,_) }.", "3 { in(I) : item(I,_,_) } 7.", `{ in(I) : item(I,_,_), I\4 = G } 2 :- G = 0..3.`, `1 { in(I) : item(I,_,_), I\5 = G } 1 :- G = 0..4.`)
	c.line("total(T) :- T = #sum { W,I : in(I), item(I,W,_) }%s.", c.pick("", "", ", T <= 50", `, T\3 != 1`, ", T > 10"))
	c.line("gain(G) :- G = %s { V,I : in(I), item(I,_,V) }%s.", c.pick("#sum", "#sum", "#sum+"), c.pick("", "", ", G >= 0", ", in(1)"))
	c.line("size(N) :- N = #count { %s : in(I), item(I,W,_) }.", c.pick("I", "W"))
	c.line("top(M) :- M = #max { W : in(I), item(I,W,_) %s}.", c.pick("", "; 0"))
	c.line("least(L) :- L = #min { V : in(I), item(I,_,V) }%s.", c.pick("", ", L < #sup"))
	for range c.between(2, n) {
		c.line(":- %s.", c.literals(c.between(2, 3), "in", n))
	}
	for range c.between(1, 4) {
		c.oneOf(":- not total(_).", fmt.Sprintf(":- total(T), T > %d.", c.between(25, 60)), fmt.Sprintf(":- not total(%d).", c.between(20, 45)),
			`:- total(T), T\5 != 2.`, ":- total(T), gain(G), T > 3*G.", ":- total(T), size(N), T < 6*N.", ":- top(M), least(L), M-L > 12.",
			":- gain(G), size(G).", ":- top(M), total(T), 3*M > T.", "even :- total(2*_). :- not even, in(2).",
			":- size(N), #sum { V,I : item(I,_,V), not in(I) } > 2*N.")
	}
	if !c.oneIn(4) {
		c.costs(":~ total(T). [-T@P]", ":~ total(T). [T@P,total]", ":~ total(T). [|T-35|@P,near]", ":~ gain(G). [|G-5|@P,G]", ":~ gain(G). [-G@P,gain]",
			":~ total(T), gain(G). [T-2*G@P,both]", ":~ total(T), size(N). [-T/(N+1)@P,mean]", ":~ top(M), least(L). [M-L@P,range]",
			":~ size(N). [(N-4)*(N-4)@P,size]", ":~ total(T), T > 30. [T-30@P,over]", ":~ top(M). [M@P,top]", ":~ in(I). [-1@P,I]",
			":~ gain(G), size(N). [N@P,G]", ":~ T = #sum { I : in(I) }. [|T-40|@P,direct]")
	}
}

// assignedLoads balances sums over groups, with an aggregate of aggregates.
func (c *composer) assignedLoads() {
	for j := range c.between(7, 10) {
		c.line("job(%d,%d).", j+1, c.between(1, 12))
	}
	c.line("machine(1..3). 1 { on(J,M) : machine(M) } 1 :- job(J,_). load(M,L) :- machine(M), L = #sum { D,J : on(J,M), job(J,D) }%s.", c.pick("", ", L < 35"))
	c.line(":- machine(M), not load(M,_). span(S) :- S = #max { L : load(_,L) }.")
	for range c.between(1, 5) {
		c.line(":- on(%d,M), on(%d,M).", c.between(1, 3), c.between(4, 7))
	}
	c.oneOf("", ":- load(M,L), load(M+1,K), L < K.", ":- load(M,L), load(N,L), M < N.", fmt.Sprintf(":- span(S), S > %d.", c.between(15, 25)))
	if !c.oneIn(4) {
		c.costs(":~ span(S). [S@P]", ":~ load(M,L). [L*L@P,M]", ":~ load(M,L). [|L-15|@P,M,near]", ":~ load(1,L), load(2,K). [|L-K|@P,gap]",
			`:~ on(J,M). [(J*M)\4@P,J,setup]`, ":~ load(_,L). [L@P,distinct]")
	}
}

func (c *composer) knapsack() {
	n, sacks := c.between(16, 26), 1
	if c.oneIn(2) {
		n, sacks = c.between(9, 12), c.between(2, 3)
	}
	for i := range n {
		weight := c.between(3, 40)
		c.line("item(%d,%d,%d,%d).", i+1, weight, c.between(1, 20), weight*c.IntN(2)+c.between(1, 25))
	}
	c.line("sack(1..%d). { in(I,S) : sack(S) } 1 :- item(I,_,_,_).", sacks)
	c.line(":- sack(S), #sum { W,I : in(I,S), item(I,W,_,_) } > %d+S.", n*c.between(6, 12)/sacks)
	c.oneOf("", fmt.Sprintf(":- sack(S), not #sum { B,I : in(I,S), item(I,_,B,_) } <= %d.", n*5/sacks))
	c.oneOf("", `:- G = 0..4, #count { I : in(I,_), I\5 = G } > 2.`, `:- in(I,S), in(I+3,S), I\2 = 0.`, ":- in(I,_), I < 4, not in(I+4,_).")
	c.oneOf("#maximize { V@1,I : in(I,_), item(I,_,_,V) }.", ":~ item(I,_,_,V), not in(I,_). [V@1,I]")
	c.costs(":~ in(I,S). [S@P,I,fee]", ":~ in(I,_), item(I,_,B,_). [B@0,I,bulk]", ":~ in(_,S). [30@P,S,open]", "", "")
}

// cycle asks for a Hamiltonian cycle, in a graph that may have none.
func (c *composer) cycle() {
	n := c.between(30, 60)
	if c.oneIn(2) {
		n = c.between(14, 22)
		c.costs(":~ go(X,Y), edge(X,Y,W). [W@P,X]", ":~ go(X,Y), X > Y. [1@P,X,back]")
	}
	c.graph(n, n*c.between(2, 4))
	// Short cycles through all nodes make supported models that are not stable.
	c.line(`edge(X,(X+2)\%d+1,5) :- node(X). edge(X,((X-1)^1)+1,2) :- node(X), node(((X-1)^1)+1).`, n)
	c.oneOf("1 { go(X,Y) : edge(X,Y,_) } 1 :- node(X). :- go(X,Y), go(Z,Y), X < Z.",
		"{ go(X,Y) : edge(X,Y,_) } 1 :- node(X). { go(X,Y) : edge(X,Y,_) } 1 :- node(Y).",
		"{ go(X,Y) } :- edge(X,Y,_), seen(X). { go(1,Y) } :- edge(1,Y,_). :- node(X), 2 { go(X,Y) }. :- node(Y), 2 { go(X,Y) }.")
	c.line("seen(Y) :- go(1,Y). seen(Y) :- seen(X), go(X,Y). :- node(X), not seen(X).")
	c.oneOf("", fmt.Sprintf(":- #sum { W,X : go(X,Y), edge(X,Y,W) } > %d.", n*c.between(36, 45)/10))
}

// connected asks for a connected dominating set, a tree, or an acyclic subgraph.
func (c *composer) connected() {
	switch c.IntN(3) {
	case 0:
		n := c.between(22, 36)
		c.graph(n, n*c.between(2, 3))
		c.line("link(X,Y;Y,X) :- edge(X,Y,_). link(X,X+1;X+1,X) :- node(X), node(X+1). in(1). { in(X) : node(X) } %d.", n/4+c.IntN(3))
		c.line("seen(1). seen(Y) :- seen(X), link(X,Y), in(Y). :- in(X), not seen(X). :- node(X), not in(X), not in(Y) : link(X,Y).")
	case 1:
		n := c.between(10, 15)
		c.graph(n, 2*n)
		c.line("edge(X,X+1,9) :- node(X), node(X+1). { use(X,Y) } :- edge(X,Y,_). link(X,Y;Y,X) :- use(X,Y). in(X) :- use(X,_).")
		c.line("seen(1). seen(Y) :- seen(X), link(X,Y). :- node(X), %snot seen(X). :- node(X), %d { link(X,Y) }.", c.pick("", `X\2 = 0, `), c.between(3, 4))
		c.line(":- #sum { W,X,Y : use(X,Y), edge(X,Y,W) } > %d.", n*c.between(3, 5))
	default:
		n := c.between(9, 13)
		c.graph(n, 3*n)
		c.line("{ cut(X,Y) : edge(X,Y,_) } %d. path(X,Y) :- edge(X,Y,_), not cut(X,Y). in(X) :- cut(X,_). :- path(X,X).", c.between(3, 7))
		c.oneOf("path(X,Z) :- path(X,Y), path(Y,Z).", "path(X,Z) :- path(X,Y), edge(Y,Z,_), not cut(Y,Z).")
	}
	if c.oneIn(2) {
		c.costs(":~ in(X). [1@P,X]", `:~ in(X). [X\5@P,X,weighted]`)
	}
}

// loops is a random normal program, with loops of all lengths.
func (c *composer) loops() {
	n := c.between(60, 110)
	c.line("{ x(1..%d) }.", n)
	for range n * c.between(25, 35) / 10 {
		head := c.pick("a(%d)", "a(%d)", "a(%d)", "a(%d)", "{ a(%d) }")
		c.line(head+" :- a(%d), %s.", c.between(1, n), c.between(1, n), c.pick(c.literals(1, "x", n), c.literals(1, "x", n), c.literals(1, "x", n), c.literals(1, "a", n)))
	}
	for range n / 4 {
		c.line("a(%d) :- %s.", c.between(1, n), c.literals(2, "x", n))
	}
	for range n * c.between(22, 32) / 10 {
		c.line(":- %s.", c.literals(3, "x", n))
	}
	for range n / 2 {
		c.line(":- not a(%d), not a(%d), %s.", c.between(1, n), c.between(1, n), c.literals(1, "a", n))
	}
	if c.oneIn(3) {
		c.costs(":~ a(I). [1@P,I]", `:~ a(I). [-(I\3)@P,I,bonus]`)
	}
}

// recursiveSums spreads activity through thresholds, some of them not monotone.
func (c *composer) recursiveSums() {
	n := c.between(30, 48)
	c.graph(n, n*c.between(4, 5))
	c.line("{ seed(X) : node(X) } %d. on(X) :- seed(X).", c.between(5, 9))
	convex := c.oneIn(2)
	for y := 1; y <= n; y++ {
		body := c.pick("#sum { W,X : on(X), edge(X,Y,W) } >= 9", "#sum { W,X : on(X), edge(X,Y,W) } > 6", "2 { on(X) : edge(X,Y,_) }",
			"#max { W : on(X), edge(X,Y,W) } >= 7", "#min { W : on(X), edge(X,Y,W) } < 3", "on(X) : edge(X,Y,W), W > 4",
			"#sum { W,X : on(X), edge(X,Y,W); -3,s : seed(Y+1) } >= 7")
		if !convex && c.oneIn(4) {
			body = c.pick("#sum { W-3,X : on(X), edge(X,Y,W) } >= 3", "#count { X : on(X), edge(X,Y,_) } != 1",
				"#sum { W-5,X : on(X), edge(X,Y,W) } != 0", "2 #count { X : on(X), edge(X,Y,_) } 4")
		}
		c.line("on(Y) :- Y = %d, %s.", y, body)
	}
	c.line(":- #count { X : node(X), not on(X) } > %d.", c.between(0, 5))
	if c.oneIn(2) {
		c.costs(":~ seed(X). [1@P,X]", `:~ seed(X). [X\4+1@P,X,price]`, ":~ node(X), not on(X). [2@P,X,off]")
	}
}

// saturation asks for values of x under which a formula holds for all values of y.
func (c *composer) saturation() {
	xs, ys := c.between(20, 36), c.between(16, 30)
	c.line("{ x(1..%d) }. y(I,0) ; y(I,1) :- I = 1..%d. y(I,0..1) :- full, I = 1..%[2]d.", xs, ys)
	c.oneOf(":- not full.", ":- not full.", ":- not full, x(1). :- not full, y(1..9,0).")
	for range ys * c.between(48, 62) / 10 {
		picks := c.some(3, ys)
		c.line("full :- %s, y(%d,%d), y(%d,%d), y(%d,%d).", c.literals(1, "x", xs), picks[0], c.IntN(2), picks[1], c.IntN(2), picks[2], c.IntN(2))
	}
	for range xs * 2 {
		c.line(":- %s.", c.literals(3, "x", xs))
	}
	if c.oneIn(3) {
		c.costs(":~ x(I). [1@P,I]", `:~ x(I). [I\5-2@P,I,mixed]`)
	}
}

// strategic is the problem of strategic companies: minimal sets, with head cycles.
func (c *composer) strategic() {
	n := c.between(40, 110)
	company := func() string { return fmt.Sprintf("keep(%d)", c.between(1, n)) }
	for range n * c.between(2, 3) {
		c.line("%s.", c.several(2, 4, " ; ", company))
	}
	for range n * c.between(1, 2) {
		c.line("%s :- %s.", c.several(1, 1+c.IntN(2), " ; ", company), c.several(1, 4, ", ", company))
	}
	for range n / 3 {
		c.line(":- %s.", c.literals(3, "keep", n))
	}
	if c.oneIn(3) {
		c.costs(":~ keep(I). [1@P,I]", `:~ keep(I), I < 20. [-1@P,I,wanted]`)
	}
}

// planning moves tokens around a ring with chords, one or several at a time.
func (c *composer) planning() {
	places, tokens := c.between(7, 10), c.between(3, 5)
	c.graph(places, c.between(3, 6))
	c.line(`edge(X,X\%d+1,1) :- node(X). link(X,Y;Y,X) :- edge(X,Y,_).`, places)
	goals := c.some(tokens, places)
	for i, start := range c.some(tokens, places) {
		c.line("token(%d). at(%[1]d,%d,0). goal(%[1]d,%[3]d).", i+1, start, goals[i])
	}
	if c.oneIn(2) {
		c.line("last(%d). { move(K,Y,T) : token(K), node(Y) } 1 :- time(T).", c.between(2*tokens, 3*tokens))
	} else {
		c.line("last(%d). { move(K,Y,T) : node(Y) } 1 :- time(T), token(K). :- move(K,Y,T), at(_,Y,T-1).", c.between(4, 8))
	}
	c.line("time(1..H) :- last(H). at(K,Y,T) :- move(K,Y,T). :- move(K,Y,T), at(K,X,T-1), not link(X,Y).")
	c.oneOf("at(K,X,T) :- at(K,X,T-1), time(T), not move(K,_,T).",
		"at(K,X,T) :- at(K,X,T-1), time(T), not -at(K,X,T). -at(K,X,T) :- move(K,Y,T), node(X), X != Y.")
	c.line(":- at(K,X,T), at(L,X,T), K < L. :- goal(K,X), last(H), not at(K,X,H).")
	if c.oneIn(2) {
		c.costs(":~ move(K,_,T). [1@P,K,T]", ":~ move(_,_,T). [1@P,T]", ":~ move(K,_,T). [K@P,K,T,heavy]")
	}
}
