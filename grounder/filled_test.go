package grounder

import (
	"fmt"
	"testing"
)

// filledProgram has bounded choices, and facts that may use their bounds up.
func (w writer) filledProgram() string {
	cell := func() string { return fmt.Sprintf("p(%d,%d)", 1+w.IntN(2), 1+w.IntN(3)) }
	choice := func() string {
		elements := w.pick("p(X,1..3)", "p(X,V) : V = 1..3", "p(X,1..3); p(X,1)", "p(X,1..3) : g", "p(X,1..2); p(X,3) : g",
			"p(X,1..3); not g", "p(X,1..3); "+cell())
		return w.pick("", "", "1 ") + "{ " + elements + " } " + w.pick("1", "1", "= 1", "< 2", "2", "!= 1", ">= 1", "a") +
			" :- X = 1..2" + w.pick("", "", "", ", g") + ".\n"
	}
	return "{ g }. " + cell() + ".\n" + w.list(1, 2, "", choice) + w.list(0, 3, "\n", func() string {
		return w.pick(cell()+".", "clue(2,2). p(X,V) :- clue(X,V).", cell()+" :- g.", cell()+" :- "+cell()+".", "{ "+cell()+" }.",
			"q :- not "+cell()+".", ":- "+cell()+", g.", "c(N) :- N = #count { V : p(1,V) }.", "#external "+cell()+". [free]", "#external "+cell()+". [true]", "-"+cell()+" :- g.")
	})
}

func TestTrimmingChangesNoAnswer(t *testing.T) {
	checkAnswers(t, writer.filledProgram, Options{Screens: true, without: shortcuts{trimming: true}})
}

func BenchmarkTrimming(b *testing.B) {
	onAndOff(b, []workload{sudoku(5, 60), sudoku(6, 62), sudoku(7, 65), sudoku(7, 80)}, Options{Screens: true, without: shortcuts{trimming: true}})
}
