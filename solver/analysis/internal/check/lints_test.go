package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/analysistest"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

const repository = "../../../.."

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(repository, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// findingsOf returns those of a program, and spares the solving.
func findingsOf(t *testing.T, w *workspace.Workspace) []cite.Message {
	t.Helper()
	ctx := context.Background()
	c := newChecker(ctx, w, analysistest.Must(w.Predicates(ctx)))
	if _, err := c.review(); err != nil {
		t.Fatal(err)
	}
	findings, _ := c.findings(Request{})
	return findings
}

// brief returns "id at text" for each warning, and the same in brackets for each note.
func brief(findings []cite.Message) string {
	return strings.Join(cite.Each(findings, func(f cite.Message) string {
		if f.Severity == source.Note {
			return fmt.Sprintf("(%s at %s)", f.ID, f.Span.Text())
		}
		return fmt.Sprintf("%s at %s", f.ID, f.Span.Text())
	}), "; ")
}

func expect(t *testing.T, program, want string) {
	t.Helper()
	if got := brief(findingsOf(t, analysistest.Workspace(program))); got != want {
		t.Errorf("%s\ngot  %s\nwant %s", program, got, want)
	}
}

func TestEachSlipInTheSudokuHasOneFinding(t *testing.T) {
	encoding := read(t, "examples/sudoku/encoding.lp")
	instance := read(t, "examples/sudoku/instance.lp")
	for _, c := range []struct{ old, new, want string }{
		{":- initial(X,Y,V).", ":- initail(X,Y,V).", "misspelt at initail(X,Y,V)"},
		{"sudoku(X,Y,V) :- initial", "suduko(X,Y,V) :- initial", "misspelt at suduko(X,Y,V)"},
		{"subgrid(X,Y,S), sub", "subgird(X,Y,S), sub", "misspelt at subgird(X,Y,S)"},
		{"subgrid(X,Y,S), sub", "subgrid(X,S), sub", "arity at subgrid(X,S)"},
		{"#show sudoku/3", "#show sudoku/2", "arity at #show sudoku/2."},
		{"#const dim = 3.", "", "no-value at dim"},
		{"sudoku(X,Y,V), sudoku(X,Y',V)", "sudoku(x,Y,V), sudoku(X,Y',V)", "never-applies at x"},
		{"sudoku(X,Y,V), sudoku(X,Y',V)", "sudoku(x,Y,V), sudoku(x,Y',V)", "never-applies at x"},
		{"1 { sudoku(X,", "1 { sudoku(x,", "singleton at x"},
		{"subgrid(X',Y',S)", "subgrid(X1,Y',S)", "singleton at X1"},
		{"sudoku(X',Y,V)", "sudoku(X',Y,V1)", "singleton at V1"},
		{", X != X'.", ".", "missing-inequality at sudoku(X',Y,V)"},
		{"X != X'.", "X != X.", "never-true at X != X"},
		{"} 1 :- pos(X,Y).", "} 1 :- pos(X,Y), val(V).", "one-of-one at 1 { sudoku(X,Y,V) : val(V) } 1"},
		{"% ## Output", "ok\n:- val(4).", "missing-dot at ok"},
		{"% ## Output", "initial(1,1,10).", "outside-choice at initial(1,1,10)."},
	} {
		expect(t, strings.Replace(encoding, c.old, c.new, 1)+instance, c.want)
	}
	expect(t, encoding, "no-facts at initial(X,Y,V)")
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ program, want string }{
		{"% nothing yet", "no-rules at "},
		{"#show. #const n = 1.", "no-rules at "},
		{"#program step(t). a.", "(unused-part at #program step(t).)"},

		{"edge(1,2). :- edge(X,X). edge(2,3,4). #show.", "arity at edge(2,3,4)."},
		{"{ reached(1) }. :- not reached(1). raeched(2).", "misspelt at raeched(2)."},
		{"e(1,2). reachd(1). reached(Y) :- reached(X), e(X,Y). #show reached/1.", "misspelt at reachd(1)."},
		{"e(1,2). { in(X) } :- node(X). :- e(X,Y), in(X), in(Y).", "no-facts at node(X)"},
		{"step(0,1). cell(1..N) :- size(N). :- cell(X), step(X,_).", "no-facts at size(N)"},
		{"wet :- rain.", "(no-facts at rain)"},
		{"e(1,2). :- e(X,_), not reached(X).", "no-facts at reached(X)"},
		{"e(1,2). { in(1..2) }. :- link(X,Y), in(X), in(Y).", "no-facts at link(X,Y)"},
		{"e(1,2). { in(X) } :- e(X,_). :- in(X), banned(X).", "(no-facts at banned(X))"},
		{"q(1..2). :- q(X), #count { X : q(X) } > 1.", "global-variable at X"},
		{"n(1..3). { p(X) : n(X) } = k.", "no-value at k"},
		{"n(1..3). low(X) :- n(X), X < limit.", "no-value at limit"},
		{"n(1..3). { p(X) : n(X) } = 1 % guess\n:- p(1).", "missing-dot at { p(X) : n(X) } = 1"},
		{"n(0..1). q(1/X) :- n(X).", "operation-undefined at 1/X"},

		{"{ paint(1,green) }. :- paint(1,gren).", "never-applies at gren"},
		{"{ at(1..3) }. :- at(1), not at(last).", "never-applies at last"},
		{`{ paint(1,green) }. :- paint(1,"green").`, `never-applies at "green"`},
		{`{ paint(1,green) }. :- paint(1,C), C != "green".`, `never-applies at "green"`},
		{"{ paint(1,green) }. :- paint(green,1).", "never-applies at green"},
		{"{ holds(on(a,b),1) }. :- holds(onn(X,Y),1).", "never-applies at onn(X,Y)"},
		{"{ holds(on(a,b),1) }. :- holds(on(X),1).", "never-applies at on(X)"},

		{"away(ann,1). { on(ann,1..2) }. :- away(D,N), on(N,D).", "no-instance at D"},
		{`away("Ann",1). { on(ann,1..2) }. :- away(N,D), on(N,D).`, `no-instance at away("Ann",1).`},
		{"away(1). { on(ann) }. :- away(N), on(N).", "no-instance at N"},

		{"n(bob;dora). { on(N) } :- n(N). away(bob). away(dorra). :- away(N), on(N).", "misspelt-name at away(dorra)."},
		{`n(bob;dora). { on(N) } :- n(N). away(bob). away("dora"). :- away(N), on(N).`, `misspelt-name at away("dora").`},
		{"n(bob;dora). { on(N) } :- n(N). away(bob,1;dora,1;dora,2;dorra,3). :- away(N,_), on(N).", "misspelt-name at dorra"},

		{"n(1). e(1,1). :- n(Node), e(Nod,2).", "singleton at Node"},
		{"e(1,2). r(1). r(Y) :- r(X), e(X1,Y).", "singleton at X1"},
		{"{ c(1..2,1..2,1..2) }. :- c(R,C1,V), c(R,C2,V1), C1 < C2.", "singleton at V1"},
		{"{ c(1..2,1..2,1..2) }. :- c(R,C1,V1), c(R,C2,V), C1 < C2.", "singleton at V1"},
		{"{ c(1..2,1..2) }. :- c(X,C), c(Y,C1), X < Y.", "singleton at C1"},
		{"{ w(1..2,1..2) }. on(N) :- w(N,_). :- w(N,D), w(M,D+1).", "singleton at M"},

		{"{ q(1..3) }. :- q(A), q(B), A < B, B <= A.", "never-true at B <= A"},
		{"{ q(0..9) }. :- q(D), D < 2, D > 7.", "never-true at D > 7"},
		{"{ q(0..9) }. :- q(D), D = 2, 3 = D.", "never-true at 3 = D"},
		{"{ q(0..9) }. :- q(D), 5 < D < 3.", "never-true at 5 < D < 3"},
		{"n(1..3). { q(X) : n(X), not X = X }.", "never-true at not X = X"},

		{"{ q(1..2,1..2) }. n(1..2). :- q(R,C), q(R,D), n(C), n(D).", "missing-inequality at q(R,D)"},
		{"{ q(1..2,1..2) }. :- q(R,C), q(S,D), |R-S| = |C-D|.", "missing-inequality at q(S,D)"},
		{"{ q(1..3) }. :- q(X), q(Y), q(Z), X != Y, Y != Z.", "missing-inequality at q(Z)"},
		{"parent(a,b). hasTwo(P) :- parent(P,X), parent(P,Y).", "missing-inequality at parent(P,Y)"},

		{"n(1..2). { q(R,C) } = 1 :- n(R), n(C).", "one-of-one at { q(R,C) } = 1"},
		{"n(1..2). { q(R,C) : n(C) } 1 :- n(R), n(C).", "one-of-one at { q(R,C) : n(C) } 1"},
		{"n(1..2). { q(X) : n(X) }. :- 2 { q(X) }, n(X).", "one-of-one at 2 { q(X) }"},

		{"e(1,2). a(X) :- b(X). b(Y) :- a(X), e(X,Y). c(X) :- b(X).", "no-base-case at a(X)"},

		{"{ holds(at(1..3),T) } = 1 :- T = 1..2. holds(at(7),2).", "outside-choice at holds(at(7),2)."},
		{"{ -v(1,1..2) } 1. -v(1,3).", "outside-choice at -v(1,3)."},

		{"item(a,3). item(b,3). total(S) :- S = #sum { W : item(_,W) }.", "equal-tuples at S = #sum { W : item(_,W) }"},
		{"a. b. :- not ok. ok :- #count { 1:a; 1:b } = 2.", "equal-tuples at #count { 1:a; 1:b } = 2"},
		{"{ a; b; c }. :- a, b. :- b, c. :- #sum { 1:a; 1:b; 1:c } > 1.", "equal-tuples at #sum { 1:a; 1:b; 1:c } > 1"},
		{"{ p(1..3) }. :~ p(X). [1]", "equal-tuples at :~ p(X). [1]"},
		{"{ v(a,5); v(b,5); v(c,10) }. :- #sum { V : v(C,V) } != 10.", "equal-tuples at #sum { V : v(C,V) } != 10"},
		{"{ a; b }. :~ a. [1] :~ b. [1]", "equal-tuples at :~ a. [1]"},
		{"c(a,1,2;a,2,2;b,1,3;b,2,1). { w(N,D) } :- c(N,D,_). :~ w(N,D), c(N,D,P). [P,N]", "equal-tuples at :~ w(N,D), c(N,D,P). [P,N]"},
		{"c(a,1,2;a,2,2;a,3,1). t(S) :- S = #sum { P,N : c(N,D,P) }.", "equal-tuples at S = #sum { P,N : c(N,D,P) }"},

		{"t(1..2). { done(T) } :- t(T). :- not done(T) : t(T).", "(not-under-condition at not done(T) : t(T))"},
	} {
		expect(t, c.program, c.want)
	}
}

func TestNoFalseAlarms(t *testing.T) {
	for _, program := range []string{
		"a.",
		"step(0..2). { move(T) } :- step(T). moved(T) :- move(T). #show move/1.",
		"{ move(1..2) }. moves(3). #show move/1.",
		"{ plant(1..2) }. planet(X) :- plant(X). #show plant/1.",
		"bird. flies :- bird, not penguin.",
		"c(1..2). place(C) :- c(C). place(door,C) :- c(C). :- not place(1). #show.",
		"e(1,2; 2,3;). :- e(X,X). #show.",
		"{ e(1..2) } = 1. m(M) :- M = #max { E : e(E) }. #minimize { M : m(M) }.",
		"w(1..2,3). t(X,S) :- w(X,_), S = #sum { W,X : w(X,W) }.",
		"{ won(1,1..2) }. won(P) :- won(P,T). #show won/2.",
		"#defined clue/1. p(X) :- clue(X).",
		"#external on. p :- on.",
		"#external at(a). at(1). p :- at(a).",
		"father(a,b). mother(c,b). p(X) :- father(X,_). #show p/1.",
		"row1(1). row2(1). pos_x(1). pos_y(1). p :- row1(1), pos_x(1). #show p/0.",
		"valid(1). invalid(2). p :- valid(1). #show p/0.",
		"p(a;b;c). low(X) :- p(X), X < c.",
		"p(a). q(-a). m(M) :- M = #max { X : p(X) }, #min { X : p(X) } < b.",
		"#const last = 3. { at(1..3) }. :- not at(last).",
		"q(1).\np(X)\n:- q(X).\nok\n  :- q(1).",

		"edge(1,2). source(X1) :- edge(X1,X2).",
		"edge(1,2). pair(X1,X2) :- edge(X1,Y1), edge(X2,Y2).",
		"p(1,2). q(X) :- p(X,Y), p(_Y,Z).",
		"p(1,2). { a(X1) : p(X1,Y1); b(X2) : p(X2,Y2) }.",
		"{ on(1..2,1..2) }. :- on(B,B1), on(B2,B1), B != B2. middle(B1) :- on(B1,B), on(B2,B1).",
		"{ move(1..2,1..2) }. :- move(B,L), move(B1,L1), B != B1.",
		"{ at(1..2,1..2,1..2) }. :- at(C,R1,S), at(D,R2,S), C < D.",
		"{ at(1..2,1..2) }. row(Y) :- at(_,Y). :- at(I,Y), at(J,Z), I != J.",
		"{ v(1..2,1..2) }. near(X,A) :- v(X,I1), v(A,I2), X/2 = A/2.",
		"#include <incmode>. #const imax = 2. #program step(t). { fly(1..2,t) }. gone(t) :- fly(T,t).",
		"{ go(1..2,1..2) }. :- go(D,T), go(DD,T-1).",
		"n(1..3). { at(1..3) }. :- at(P1), at(P1+2), n(P1), n(P2).",
		"{ in(1..2,a;1..2,b) }. both :- in(P1,a), in(P2,b).",

		"{ q(1..9) }. :- q(X), X > 2, X < 7, X != 4. :- q(X), X >= 9, X <= 9. :- q(X), q(Y), Y = 1..X-1.",
		"{ q(1..3) }. :- q(X), q(Y), X+Y = 4. :- q(X), X = 1..2, X != 1..2.",
		"e(1,2;1,3). same(X,Y) :- e(P,X), e(P,Y).",
		"{ e(1..2,1..2) }. :- e(X,Y), e(Y,X). :- e(X,Y), e(X,Z), #count { W : e(Z,W), W < Y } > 0.",
		"n(1..2). 0 { p(X) } 1 :- n(X). 1 { a(X); b(X) } 1 :- n(X). 1 { c(X,1..2) } 1 :- n(X).",
		"need(a,0;b,1). N { p(X) } N :- need(X,N). 1 { q } 1. r(X) :- 1 { p(X) }, need(X,_).",
		"{ a(1..2) }. { t(N) } = 1 :- N = #count { X : a(X) }.",
		"e(1,2). 1 { from(X) } 1 :- e(X,Y).",
		"p :- q. q :- p.",
		"#defined e/2. e(X,Y) :- e(Y,X).",
		"n(1..2). win(X) :- n(X), win(Y) : n(Y), Y > X.",

		"at(1,0). { at(1..3,T) } = 1 :- T = 1..2.",
		"{ v(1,1..2); wall(1) } = 1. wall(1). v(1,0).",
		"holds(light,1). { holds(at(1..3),T) } = 1 :- T = 1..2.",
		"{ job(T,1..2) } 1 :- T = 1..2. job(T,none) :- T = 1..2, not job(T,1), not job(T,2).",

		"{ a; b }. :- #sum { 1,a : a; 1,b : b } > 1.",
		"{ a; b }. :- a, b. :- #sum { 1 : a; 1 : b } != 1.",
		"{ p(1..2) }. any :- #count { 1 : p(X) } > 0.",
		"e(1,1..2). n(N) :- N = #count { X : e(X,_) }.",
		"cost(a,2). cost(b,2). { pick(a;b) } = 1. #minimize { C : pick(X), cost(X,C) }.",
		"{ v(1..3) }. :~ S = #sum { X : v(X) }. [|S-3|]",

		"fee(a,2;b,3). { at(a,1..2;b,1..2) }. :~ at(F,C), fee(F,P). [P,F]",
		"{ paint(1..2,1..2) }. :~ paint(X,C). [1,C]",

		"n(maria;mario;bob). { on(N,1..2) } :- n(N). away(mario,1;bob,1). :- away(N,D), on(N,D).",
		`#const boss = dora. n(boss;bob). away("dora";bob). :- n(N), away(N).`,
		"kind(role_a1x;role_a2x). { use(role_a1x) }. :- use(role_a2x).",
		"sub(a,b;c,b). deep(X,Z) :- sub(X,Y), sub(Y,Z).",
		`p("";()). q(abc;""). r(X) :- p(X), q(X).`,
		"{ p(1..2) }. :- not p(X) : p(X).",
		"{ q(1..3) }. :- q(X), X > 3. big(X) :- q(X), X > 9.",
		"e(1,2). :- e(X,X). :- e(X,Y), X > Y.",
		"#const n = 2. { q(1..3) }. :- q(X), n > 3.",
		"p(1). q(1). p(X) :- q(X). r(X) :- p(X), not q(X).",
	} {
		expect(t, program, "")
	}
}

func TestAnEmptyFileIsAMistakeOnlyIfNoOtherHasARule(t *testing.T) {
	files := workspace.Memory(map[string]string{"empty.lp": "% to do", "facts.lp": "n(1..2). a.", "rules.lp": "{ a }."})
	for other, want := range map[string]string{"facts.lp": "no-rules at ", "rules.lp": ""} {
		w := workspace.New(workspace.Settings{Load: files}, other, "empty.lp")
		if got := brief(findingsOf(t, w)); got != want {
			t.Errorf("beside %s: got %q, want %q", other, got, want)
		}
	}
}

// instances gives facts to the encodings that have none, by the name of a file or a folder.
var instances = map[string]string{
	"sudoku":        "initial(1,1,1). initial(2,4,1).",
	"formulations":  "initial(1,1,1). initial(2,4,1).",
	"units.lp":      "initial(1,1,1). initial(2,4,1).",
	"latin.lp":      "given(1,1,1).",
	"homework":      "size(4). given(1,1,x).",
	"colouring.lp":  "edge(1,2;2,3;3,1).",
	"hamilton.lp":   "edge(1,2;2,3;3,1).",
	"closure.lp":    "edge(1,2;2,3;3,1).",
	"cover.lp":      "edge(1,2;2,3;3,1).",
	"triangles.lp":  "edge(1,2;2,3;3,1).",
	"generation.lp": "parent(1,2;1,3;2,4;3,5).",
	"knapsack.lp":   "capacity(5). item(1,3,4;2,3,4).",
	"roster.lp":     "staff(a,senior,3;b,senior,2;c,junior,2). leave(a,2). dislike(b,late,3).",
	"routes.lp":     "from(1,1,1;2,2,1). to(1,3,3;2,4,4).",
	"tour.lp":       "road(1,2,5;2,3,5;3,1,5).",
}

func TestCorrectProgramsHaveNoWarning(t *testing.T) {
	var paths []string
	for _, pattern := range []string{"examples/*/*.lp", "cmd/benchmark/encodings/*.lp", "cmd/benchmark/encodings/*/*.lp"} {
		found := analysistest.Must(filepath.Glob(filepath.Join(repository, pattern)))
		if len(found) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		paths = append(paths, found...)
	}
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text := string(analysistest.Must(os.ReadFile(path)))
			instance := instances[name] + instances[filepath.Base(filepath.Dir(path))]
			findings := findingsOf(t, analysistest.Workspace(text+"\n"+instance))
			isWarning := func(f cite.Message) bool { return f.Severity == source.Warning }
			if slices.ContainsFunc(findings, isWarning) != (name == "slips.lp") {
				t.Errorf("%s: %s", path, brief(findings))
			}
		})
	}
}
