package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A generator writes small random programs with variables, most of them safe.
// Heads hold no growing terms, so that grounding ends.
type generator struct {
	*rand.Rand
	bound []string // the variables that have values here
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) several(least, most int, separator string, item func() string) string {
	items := make([]string, least+g.IntN(most-least+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

func (g *generator) simple() string {
	switch {
	case g.oneIn(300):
		return g.pick("X", "U")
	case len(g.bound) > 0 && !g.oneIn(4):
		return g.pick(g.bound...)
	}
	return g.pick("1", "2", "1", "2", "1", "2", "3", "0", "a", "k")
}

// plain returns a term that can stand in a head.
func (g *generator) plain() string {
	switch g.IntN(24) {
	case 0:
		return g.pick("1..2", "2..1", "0..1")
	case 1:
		return "(" + g.simple() + ";" + g.simple() + ")"
	case 2:
		return "(" + g.simple() + `+1)\3`
	case 3:
		return fmt.Sprintf(g.pick("2/%s", "|%s|", "-%s"), g.simple())
	}
	return g.simple()
}

func (g *generator) term() string {
	switch g.IntN(12) {
	case 0:
		return g.simple() + g.pick("+", "-", "*", "/") + g.simple()
	case 1:
		return g.pick("f(", "(1,") + g.simple() + ")"
	case 2:
		return g.pick("#inf", "#sup", `"s"`, "-1", g.simple()+".."+g.simple())
	}
	return g.plain()
}

func (g *generator) atom(argument func() string) string {
	switch g.IntN(10) {
	case 0, 1, 2:
		return g.pick("x", "y", "z")
	case 3:
		return "r(" + argument() + "," + argument() + ")"
	}
	return g.pick("p", "q", "p", "q", "p", "q", "-p") + "(" + argument() + ")"
}

func (g *generator) sign() string { return g.pick("", "", "", "", "not ", "not ", "not not ") }

func (g *generator) relation() string { return g.pick("<", "<=", "=", "!=", ">", ">=") }

func (g *generator) literal() string {
	switch g.IntN(12) {
	case 0, 1:
		return g.sign() + g.term() + g.relation() + g.term()
	case 2:
		if g.oneIn(3) {
			return g.sign() + g.simple() + g.relation() + g.simple() + g.relation() + g.simple()
		}
		return g.sign() + g.pick("p(_)", "q(_)", "r(_,"+g.simple()+")")
	}
	return g.sign() + g.atom(g.term)
}

// binders returns literals that give values to up to so many of the variables.
func (g *generator) binders(variables ...string) (literals []string) {
	for _, v := range variables[:g.IntN(len(variables)+1)] {
		literals = append(literals, strings.ReplaceAll(g.pick("d(V)", "d(V)", "p(V)", "p(V)", "q(V)", "q(V)",
			"r(V,"+g.simple()+")", "r(_,V)", "V=1..2", "0<V<3", "d(V+1)", "d(2*V)", "(V,1)=("+g.simple()+",1)", "-p(V)"), "V", v))
		g.bound = append(g.bound, v)
	}
	return literals
}

// conditional returns item with a condition that may bind a local variable.
func (g *generator) conditional(item func() string) string {
	outer := g.bound
	defer func() { g.bound = outer }()
	condition := g.binders("L")
	if g.oneIn(2) {
		condition = append(condition, g.literal())
	}
	return item() + " : " + strings.Join(condition, ", ")
}

func (g *generator) guarded(set string) string {
	bound := func() string {
		if g.oneIn(5) {
			return g.term()
		}
		return g.pick("0", "1", "1", "2", "3")
	}
	if g.oneIn(2) {
		set = bound() + " " + g.pick(g.relation(), "") + " " + set
	}
	if g.oneIn(2) {
		set += " " + g.relation() + " " + bound()
	}
	return set
}

func (g *generator) function() string {
	return g.pick("#count", "#count", "#sum", "#sum", "#sum+", "#min", "#max")
}

func (g *generator) tuple() string {
	return g.pick(g.simple(), g.simple(), g.term(), "-1", "-2") + g.pick("", "", ",t", ","+g.simple())
}

func (g *generator) set() string {
	if g.oneIn(3) {
		return "{" + g.several(1, 3, "; ", func() string { return g.conditional(g.literal) }) + "}"
	}
	return g.function() + "{" + g.several(0, 3, "; ", func() string { return g.conditional(g.tuple) }) + "}"
}

func (g *generator) body() string {
	g.bound = nil
	parts := g.binders("X", "Y")
	for range g.IntN(3) {
		switch g.IntN(7) {
		case 0:
			parts = append(parts, g.sign()+g.guarded(g.set()))
		case 1:
			parts = append(parts, g.conditional(g.literal))
		default:
			parts = append(parts, g.literal())
		}
	}
	if g.oneIn(10) {
		parts, g.bound = append(parts, "N = "+g.set(), "-3 < N < 4"), append(g.bound, "N")
	}
	g.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	return strings.Join(parts, "; ")
}

func (g *generator) head() string {
	atom := func() string { return g.atom(g.plain) }
	signed := func() string { return g.pick("", "", "", "", "", g.sign()) + atom() }
	switch g.IntN(14) {
	case 0:
		return ""
	case 1, 2, 3:
		return g.guarded("{" + g.several(1, 2, "; ", func() string { return g.conditional(signed) }) + "}")
	case 4:
		// In a head, clingo lets a negative weight of #sum+ count towards some guards.
		return g.guarded(strings.TrimSuffix(g.function(), "+") + "{" + g.several(1, 3, "; ", func() string {
			return g.conditional(func() string { return g.tuple() + " : " + signed() })
		}) + "}")
	case 5, 6:
		return g.several(1, 3, "; ", func() string { return g.pick("", "", "", "", g.sign()) + g.atom(g.simple) })
	case 7:
		// No body reads s or u: clingo is often wrong where these disjunctions are recursive.
		return g.several(1, 2, "; ", func() string {
			return g.pick(g.conditional(func() string { return g.sign() + "s(" + g.plain() + ")" }), "s("+g.plain()+")", "u")
		})
	}
	return atom()
}

// pairwise returns a constraint that is an at-most-one group, or nearly one.
func (g *generator) pairwise() string {
	half := g.pick("p(A)", "r(K,A)", "r(A,_)", "r(A,B)", "r(A,B), q(B)", "d(A), not q(A)", "r(K,A), not p(K)", "p(A), q(K)")
	other := strings.NewReplacer("A", "A2", "B", "B2").Replace(half)
	if g.oneIn(6) {
		other = strings.Replace(other, g.pick("p(", "r(K", "not "), g.pick("q(", "p("), g.IntN(2))
	}
	links := g.pick("A != A2", "A < A2", "A2 > A", "not A = A2", "A <= A2", "A/2 != A2/2", "A != A2+1")
	if strings.Contains(half, "B") {
		links = g.pick(links, links+g.pick(", B = B2", ", B != B2", ", A+B = A2+B2", ", A = B2", ", B < B2"), "(A,B) != (A2,B2)", "(A,B) < (B2,A2)")
	}
	return ":- " + half + ", " + other + ", " + links + g.pick("", "", ", x", ", not y", ", q(_)", ", q(1..2)", ", q(G)") + "."
}

func (g *generator) statement() string {
	body := g.body()
	switch g.IntN(30) {
	case 0, 1:
		return fmt.Sprintf(":~ %s. [%s@%s,%s]", body, g.term(), g.pick("0", "0", "1"), g.simple())
	case 2:
		return "#show " + g.pick("t", "p") + "(" + g.term() + ") : " + g.pick(body, "x") + "; #true."
	case 3:
		return g.pick("#show p/1.", "#show -p/1.", "#show x/0.", "#external e(1..2). [free] p(X) :- e(X).", "#external w. [true] y :- w.")
	case 4, 5:
		return g.pairwise()
	}
	return g.head() + " :- " + body + "."
}

// randomProgram returns the program with the given seed, and arguments for it.
func randomProgram(seed uint64) (string, []string) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	start := "#const k = 2. d(1..2). { c(1..2) }1.\n" + g.pick("{p(1..2)}.", "{q(1..2); x}.", "{r(1..2,1..2)}.", "p(1). {y}.", "{x; y}. q(2).", "") + "\n"
	program := strings.ReplaceAll(start+g.several(1, 5, "\n", g.statement)+"\n", ": ; #true", ": #true")
	mode := g.pick("--opt-mode=enum", "--opt-mode=enum", "--opt-mode=enum", "--opt-mode=optN")
	if g.oneIn(8) {
		return program, []string{"0", "--opt-mode=ignore", g.pick("--project", "--enum-mode=brave", "--enum-mode=cautious")}
	}
	return program, []string{"0", mode}
}
