package grounder

import (
	"strings"
	"testing"
)

// pairwiseProgram has a constraint that is an at-most-one group, or nearly one.
func (w writer) pairwiseProgram() string {
	half := w.pick("p(A)", "r(K,A)", "r(A,_)", "r(A,B)", "r(A,B), p(B)", "d(A), not p(A)", "r(K,A), not p(K)", "p(A), p(K)")
	other := strings.NewReplacer("A", "A2", "B", "B2").Replace(half)
	link := w.pick("A != A2", "A < A2", "A2 > A", "not A = A2", "A/2 != A2/2", "A <= A2", "A != A2+1")
	if strings.Contains(half, "B") {
		link = w.pick(link, link+w.pick(", B = B2", ", B != B2", ", A+B = A2+B2", ", A = B2"), "(A,B) != (A2,B2)", "(A,B) < (B2,A2)")
	}
	return "d(1..3). { p(1..3) } 2. { r(1..2,1..3) } 2. " + w.pick("", "", "p(1).", "r(1,2).") +
		"\n:- " + half + ", " + other + ", " + link + w.pick("", "", ", p(3)", ", not p(2)", ", p(_)", ", p(1..2)") + "."
}

func TestGroupsChangeNoAnswer(t *testing.T) {
	checkAnswers(t, writer.pairwiseProgram, Options{Screens: true, without: shortcuts{groups: true}})
}

func BenchmarkGroups(b *testing.B) {
	onAndOff(b, []workload{sudoku(4, 40), sudoku(5, 60), sudoku(6, 62)}, Options{Screens: true, without: shortcuts{groups: true}})
}
