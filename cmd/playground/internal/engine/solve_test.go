package engine

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// endlessSearch has answers at once, but to prove one optimal takes a Ramsey number.
const endlessSearch = `n(1..18). { red(X,Y) } :- n(X), n(Y), X < Y.
bad :- red(A,B), red(A,C), red(A,D), red(B,C), red(B,D), red(C,D).
bad :- n(A), n(B), n(C), n(D), A < B, B < C, C < D,
  not red(A,B), not red(A,C), not red(A,D), not red(B,C), not red(B,D), not red(C,D).
:~ bad. [1]`

func solve(t *testing.T, program protocol.Program, options protocol.SolveOptions, count int) protocol.Solved {
	t.Helper()
	return ask[protocol.Solved](t, "solve", protocol.SolveRequest{Program: program, Options: options, Count: count})
}

func TestHigherCountGoesOnWithTheSearch(t *testing.T) {
	groundings := 0
	e := New(func(progress []byte) { groundings += strings.Count(string(progress), "grounding") })
	request := protocol.SolveRequest{Program: programOf("{a;b;c}."), Count: 3}
	first := askOf[protocol.Solved](t, e, "solve", request, time.Hour)
	expect(t, "first batch", len(first.Answers), 3)
	expect(t, "more", first.More, true)

	request.Count = 20
	all := askOf[protocol.Solved](t, e, "solve", request, time.Hour)
	expect(t, "all", len(all.Answers), 8)
	expect(t, "their start", all.Answers[:3], first.Answers)
	expect(t, "exhausted", all.Exhausted && !all.More, true)
	expect(t, "groundings", groundings, 1)
}

func TestOtherProgramStartsAnotherSearch(t *testing.T) {
	e := quiet()
	askOf[protocol.Solved](t, e, "solve", protocol.SolveRequest{Program: programOf("{a;b}."), Count: 1}, 0)
	solved := askOf[protocol.Solved](t, e, "solve", protocol.SolveRequest{Program: programOf("c."), Count: 1}, 0)
	expect(t, "answers", solved.Answers, []protocol.Answer{{Atoms: []string{"c"}}})
	expect(t, "exhausted", solved.Exhausted, true)
}

func TestEachAtomIsTakenApartOnce(t *testing.T) {
	solved := solve(t, programOf(`{a}. -p("x,y",(1,2)). #show (3,4).`), protocol.SolveOptions{}, 2)
	expect(t, "tuples", solved.Tuples, []protocol.Tuple{{Atom: `-p("x,y",(1,2))`, Predicate: "-p/2", Arguments: []string{`"x,y"`, "(1,2)"}}})
}

func TestOnlyTheOptimumIsKept(t *testing.T) {
	solved := solve(t, programOf("1 {p(1..9)}. #minimize {X : p(X)}."), protocol.SolveOptions{}, 1)
	expect(t, "status", solved.Status, solver.Optimal)
	expect(t, "answers", solved.Answers, []protocol.Answer{{Atoms: []string{"p(1)"}, Cost: []int64{1}, Optimal: true}})
}

func TestConsequencesHaveACostOnlyIfAllTheirAnswersDo(t *testing.T) {
	program := programOf("1 {p(1..9)} 1. q. #minimize {X : p(X)}.")
	optimal := solve(t, program, protocol.SolveOptions{Consequences: protocol.Cautious}, 1)
	expect(t, "of the optimal answers", optimal.Answers, []protocol.Answer{{Atoms: []string{"q", "p(1)"}, Cost: []int64{1}, Optimal: true}})
	all := solve(t, program, protocol.SolveOptions{Consequences: protocol.Cautious, Costs: protocol.EveryCost}, 1)
	expect(t, "of all answers", all.Answers, []protocol.Answer{{Atoms: []string{"q"}}})
	expect(t, "costs", all.Priorities, []analysis.Priority{{Level: 0}})
}

func TestDeadlineKeepsTheBestAnswerAndTheProgressHasIt(t *testing.T) {
	var e *Engine
	var told protocol.Progress
	e = New(func(text []byte) {
		if err := json.Unmarshal(text, &told); err == nil && told.Solved != nil {
			e.search.cancel() // as the deadline does
		}
	})
	solved := askOf[protocol.Solved](t, e, "solve", protocol.SolveRequest{Program: programOf(endlessSearch), Count: 1}, time.Hour)
	expect(t, "message", solved.Messages[0].ID, timeLimitID)
	expect(t, "status", solved.Status, solver.Satisfiable)
	expect(t, "provisional", solved.Answers[0].Provisional, true)
	expect(t, "answers told", len(told.Solved.Answers), 1)
	expect(t, "more", solved.More, false)
}

func TestDeadlineEndsASearch(t *testing.T) {
	request := protocol.SolveRequest{Program: programOf(endlessSearch), Count: 1}
	solved := askOf[protocol.Solved](t, quiet(), "solve", request, time.Millisecond)
	expect(t, "message", solved.Messages[0].ID, timeLimitID)
}

func TestEndlessGroundingPointsToItsRule(t *testing.T) {
	message := solve(t, programOf("n(0). n(X+1) :- n(X)."), protocol.SolveOptions{}, 1).Messages[0]
	expect(t, "id", message.ID, "ground-limit")
	expect(t, "hint", message.Hint, "bound the rule")
	expect(t, "start", message.Range.From, 6)
}

func TestHugeOutputIsCut(t *testing.T) {
	long := strings.Repeat("x", 1000)
	solved := solve(t, programOf("p(1..600,"+long+"). {q(1..30)}."), protocol.SolveOptions{}, 1_000_000)
	expect(t, "message", solved.Messages[0].ID, "output-limit")
	expect(t, "ended", solved.More || solved.Exhausted || solved.Failed, false)
	expect(t, "omits atoms", solved.Answers[0].Omitted > 100, true)
}

func TestOnlySomeGridsAreBoards(t *testing.T) {
	for text, want := range map[string]bool{
		"{queen(1..8,1..8)}.":                    true,
		"{work((ann;bob),1..7,(early;late))}.":   true,
		"{load(1..3,0..20)}.":                    false,
		"{colour(1..3,(red;green;blue))}.":       false,
		"cost(1,2,5). cost(2,3,1). cost(3,1,4).": false,
	} {
		expect(t, text, solve(t, programOf(text), protocol.SolveOptions{}, 1).Answers[0].Grid.IsBoard, want)
	}
}

func TestGridIsDrawnWhereTheAtomsFormOne(t *testing.T) {
	answer := solve(t, sudoku(t), protocol.SolveOptions{}, 1).Answers[0]
	expect(t, "box", answer.Grid.Boxes, &analysis.Boxes{Rows: 3, Columns: 3})
	expect(t, "cell", answer.Grid.Cells[3], protocol.Cell{Position: position(1, 4), Values: []string{"7"}, Atoms: []string{"sudoku(1,4,7)"}})

	both := programOf("likes(a,b; b,a). q(1,2; 2,1). one(1,1..3). far(1..100,1..2).")
	solved := solve(t, both, protocol.SolveOptions{}, 1)
	expect(t, "grids", solved.Grids, []string{"q/2", "likes/2"})
	expect(t, "atoms", solved.Answers[0].Grid.Cells[0].Atoms, []string{"q(1,2)"})
	expect(t, "chosen", solve(t, both, protocol.SolveOptions{Grid: "likes/2"}, 1).Answers[0].Grid.Rows, []string{"a", "b"})
	expect(t, "none", solve(t, programOf("p(1)."), protocol.SolveOptions{}, 1).Answers[0].Grid, nil)
}

func TestTheVerdictIsThatOfTheCommand(t *testing.T) {
	listed := solve(t, programOf("{a}. :~ a. [1]"), protocol.SolveOptions{Costs: protocol.EveryCost}, 10)
	expect(t, "with each cost", listed.Status, solver.Optimal)

	program := programOf(`#include <incmode>. #const istop = "UNSAT". #program step(t). :- t = 2.`)
	stepped := solve(t, program, protocol.SolveOptions{}, 10)
	expect(t, "answers of earlier calls", len(stepped.Answers), 2)
	expect(t, "after a last call without any", stepped.Status, solver.Unsatisfiable)
}
