package rows

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestASetNumbersRowsLikeAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var set Set[uint32]
	numbers := map[string]int{}
	words := 0
	for range 30_000 {
		row := make([]uint32, random.IntN(4))
		for i := range row {
			row[i] = random.Uint32N(40) // so that rows repeat, and share runs of slots
		}
		want, isKnown := numbers[fmt.Sprint(row)]
		if !isKnown {
			want = -1
		}
		if got := set.Find(row); got != want {
			t.Fatalf("%v is found as %d, want %d", row, got, want)
		}
		if !isKnown {
			want = len(numbers)
			numbers[fmt.Sprint(row)] = want
			words += len(row)
		}
		if got := set.Add(row); got != want || !slices.Equal(set.Row(got), row) {
			t.Fatalf("%v is added as %d, want %d", row, got, want)
		}
	}
	if set.Len() != len(numbers) || set.Words() != words {
		t.Errorf("there are %d rows of %d words, want %d of %d", set.Len(), set.Words(), len(numbers), words)
	}
}

func TestMarksLastUntilCleared(t *testing.T) {
	var marks Marks
	for range 3 {
		got := []bool{marks.Mark(5), marks.Mark(0), marks.Mark(5), marks.Mark(9), marks.Mark(0)}
		if want := []bool{true, true, false, true, false}; !slices.Equal(got, want) {
			t.Errorf("the marks are new as in %v, want %v", got, want)
		}
		marks.Clear()
	}
}

func TestAFullSliceDoubles(t *testing.T) {
	full := make([]int, 10_000)
	for _, grown := range [][]int{Push(full, 7), Append(full, 7)} {
		if len(grown) != len(full)+1 || grown[len(full)] != 7 || cap(grown) < 2*len(full) {
			t.Errorf("the slice has the length %d and the capacity %d", len(grown), cap(grown))
		}
	}
}
