package grounder

import (
	"slices"
	"testing"
)

// walkProgram moves about, and has constraints of which some are screens and some only look so.
func (w writer) walkProgram() string {
	move := w.pick("{ at(X-1,T+1); at(X+1,T+1) } = 1", "at(X-1,T+1); at(X+1,T+1)", "{ at(X-1..X+1,T+1) } 1", "at(X+1,T+1) :- at(X,T), T < 3, g. { at(X,T+1) }")
	return "{ g }. " + w.pick("at(2,0).", "{ at(1..2,0) }.") + move + " :- at(X,T), T < 3" + w.pick("", ", not at(X+2,T)") + ".\n" +
		w.list(1, 3, "\n", func() string {
			return w.pick(":- at(X,T), not cell(X).", ":- at(X,_), wall(X,_).", ":- at(X,T), X+T = 5.", ":- at(X,T), not wall(_,X), X > 2.", ":- at(X,T), X > 3.",
				":- at(X,T), not cell(X), g.", ":- at(X,T), maybe(X).", ":- at(X,T), at(X,T+2).", ":- not at(X,2), wall(X,1).", ":- seen(X), X > 3.")
		}) + "\n" + w.list(0, 3, "\n", func() string {
		return w.pick("seen(X) :- at(X,_).", "free(X) :- X = 0..4, not at(X,2).", "c(N) :- N = #count { X : at(X,_) }.", "at(4,2) :- not g.", "at(4,3).",
			"-at(X,2) :- X = 3..4, g.", "all :- at(X,2) : X = 3..4.", "none :- not at(4,_).", "#show X : at(X,3).")
	}) + "\ncell(1..3). wall(4,1;0,3). maybe(4) :- g. #defined seen/1."
}

func TestScreensChangeNoAnswer(t *testing.T) {
	checkAnswers(t, writer.walkProgram, Options{})
}

func TestPooledFactsAreTheFactsOfTheirPicks(t *testing.T) {
	const constants = "#const n = 2+1. #const p = 7. #const none = 1/0. "
	for _, setting := range []Setting{Fast, Teaching} {
		got, _ := instances(t, constants+`p(1,n;f(n,(a,"b"));-4;p;none;).`, Options{Setting: setting})
		want, _ := instances(t, constants+`p(1,3). p(f(3,(a,"b"))). p(-4). p(7). p.`, Options{Setting: setting})
		pooled, _ := instances(t, constants+`p(1,n;f(n,(a,"b"));p;none;). p(-4).`, Options{Setting: setting})
		if !slices.Equal(got, want) || !slices.Equal(pooled, want) {
			t.Errorf("setting %d: got %q and %q, want %q", setting, got, pooled, want)
		}
	}
}

func BenchmarkScreens(b *testing.B) {
	const robots = `cell(1..4). step(1,0;-1,0;0,1;0,-1;0,0). at(R,R,1,0) :- R = 1..4.
		{ go(R,DX,DY,T) : step(DX,DY) } = 1 :- R = 1..4, T = 1..20.
		at(R,X+DX,Y+DY,T) :- at(R,X,Y,T-1), go(R,DX,DY,T).
		:- at(R,X,Y,T), not cell(X). :- at(R,X,Y,T), not cell(Y).
		:- at(R,X,Y,T), at(S,X,Y,T), R < S. :- R = 1..4, not at(R,5-R,4,20).`
	onAndOff(b, []workload{{"robots", robots}}, Options{})
}
