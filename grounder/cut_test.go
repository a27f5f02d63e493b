package grounder

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// equationProgram returns one rule with equations over a few small domains. If
// mixed, some domains hold terms that are no integers.
func (w writer) equationProgram(mixed bool) string {
	number := func() string { return fmt.Sprint(w.IntN(13) - 4) }
	value := func() string {
		if mixed && w.IntN(12) == 0 {
			return w.pick("a", "-a", "f(1)", "#sup")
		}
		return number()
	}
	facts := "d(" + w.list(3, 8, ";", value) + "). { c(" + w.list(3, 8, ";", value) + ") }. " +
		"e(" + w.list(4, 14, ";", func() string { return value() + "," + value() }) + "). w(f(X),1) :- d(X). r(0). { r(X) } :- p(X,_).\n"
	variables := []string{"A", "B", "C", "D", "E"}[:2+w.IntN(4)]
	variable := func() string { return w.pick(variables...) }
	var term func(depth int) string
	term = func(depth int) string {
		if depth == 0 {
			return w.pick(variable(), variable(), variable(), number())
		}
		a, b := term(depth-1), term(w.IntN(depth))
		return "(" + w.pick(a+" + "+b, a+" + "+b, a+" + "+b, a+" - "+b, a+" - "+b, number()+" * "+a+" + "+b, number()+" * "+a+" + "+b,
			"- "+a, "|"+a+" - "+b+"|", w.pick(variable()+" * "+a, a+"/2")) + ")"
	}
	var body []string
	for i, v := range variables {
		earlier := w.pick(append([]string{"1"}, variables[:i]...)...)
		body = append(body, strings.ReplaceAll(w.pick("d(V)", "d(V)", "c(V)", "e(V,_)", "e(V,"+variable()+")", "e("+variable()+",V)", "w(f(V),1)",
			"d(2*V+1)", "V = -2..5", "V = "+earlier+"..6", "-2 < V < 5", "d(V), c(V)", "r(V)"), "V", v))
	}
	for i := range 1 + w.IntN(3)/2 {
		left, right := term(1+w.IntN(3)), term(w.IntN(2))
		body = append(body, w.pick(left+" = "+right, right+" = "+left, left+" = "+number(), "d("+left+" + "+right+")",
			fmt.Sprintf("S%d = %s, S%[1]d + %[3]s = %[4]s", i, left, variable(), right)))
	}
	body = append(body, w.pick("#true", "#true", variable()+" < "+variable(), variable()+" != "+variable(), "not c("+variable()+")", variable()+" >= 1"))
	w.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
	tuple := "(" + strings.Join(variables, ",") + ")"
	if w.IntN(4) == 0 { // A is bound outside the join
		return facts + "{ p(A," + tuple + ") : " + strings.Join(body, ", ") + " } :- d(A)."
	}
	return facts + "p(A," + tuple + ") :- " + strings.Join(body, ", ") + "."
}

func TestCutsChangeNoInstance(t *testing.T) {
	solved := 0
	for seed := range programCount() {
		text := writer{rand.New(rand.NewPCG(uint64(seed), 1))}.equationProgram(seed%3 == 0)
		got, _ := instances(t, text, Options{Setting: Plain})
		want, _ := instances(t, text, Options{Setting: Plain, without: shortcuts{cuts: true}})
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d:\n%s\n got %q\nwant %q", seed, text, got, want)
		}
		if strings.Contains(strings.Join(got, ""), "p(") {
			solved++
		}
	}
	if solved < programCount()/6 {
		t.Errorf("only %d programs have a solution: the generator is lopsided", solved)
	}
}

func TestCutsHideNoUndefinedSum(t *testing.T) {
	for _, text := range []string{
		"d(1..9;a). p :- d(X), d(Y), d(Z), X+Y+Z = 99.",
		"k(a). d(1..9). p :- k(K), d(X), d(Y), d(Z), K+X+Y+Z = 99.",
		"k(0). d(1..9). p :- k(K), d(X), d(Y), d(Z), X+Y+Z = 99/K.",
	} {
		if _, undefined := instances(t, text, Options{Setting: Plain}); !undefined {
			t.Errorf("%s gives no warning", text)
		}
	}
}

var equationWorkloads = []workload{
	{"two-two-four", `#const b = 13. d(0..b-1). p(T,W,O,F,U,R) :- d(T), d(W), d(O), d(F), d(U), d(R), T > 0, F > 0,
		2*(b*b*T+b*W+O) = b*b*b*F+b*b*O+b*U+R.`},
	{"named-words", `d(0..9). p(A,B,C) :- d(S), d(E), d(N), d(D), d(M), d(O), d(R), M > 0, S > 0,
		A = 1000*S+100*E+10*N+D, B = 1000*M+100*O+10*R+E, C = 10000*M+1000*O+100*N+10*E+2, A+B = C.`},
	{"triples", "n(1..200). p(A,B,C) :- n(A), n(B), n(C), A < B, B < C, A+B+C = 100."},
	{"coins", "total(50). p(A,B,C,D) :- total(T), A = 0..T, B = 0..T, C = 0..T, D = 0..T, A+5*B+10*C+25*D = T."},
	{"given-coins", "coins(3,7,20). n(0..200). p(A,B,C) :- coins(U,V,W), n(A), n(B), n(C), U*A+V*B+W*C = 200."},
	{"diagonals", "cell(1..50,1..50). p(X,Y,U) :- cell(X,Y), cell(U,V), X+2*Y = U-V."},
	{"queens", "{ q(1..45,1..45) }. :- q(X,Y), q(U,V), X < U, U-X = |V-Y|."},
	{"neighbours", "cell(1..40,1..40). p(X,Y,U,V) :- cell(X,Y), cell(U,V), |X-U| + |Y-V| = 1."},
	{"in-a-count", "n(1..50). p(S,N) :- n(S), N = #count { A,B,C : n(A), n(B), n(C), A+B+C = S }."},
}

// The limit allows 60 steps for each row, so it tells a cut join from a full one.
func TestCutsSaveSteps(t *testing.T) {
	for _, w := range equationWorkloads {
		for _, off := range []bool{false, true} {
			_, err := Ground(context.Background(), parse(t, w.text), Options{Setting: Plain, Limit: 100_000, without: shortcuts{cuts: off}})
			if (err != nil) != off {
				t.Errorf("%s, with cuts off: %v, gives the error %v", w.name, off, err)
			}
		}
	}
}

func BenchmarkCuts(b *testing.B) {
	onAndOff(b, equationWorkloads, Options{Screens: true, without: shortcuts{cuts: true}})
}
