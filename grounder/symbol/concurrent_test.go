package symbol

import (
	"fmt"
	"math"
	"sync"
	"testing"
)

// The race detector finds a write in any of these calls. The sizes pass those at
// which the hash table grows.
func TestReadersShareATable(t *testing.T) {
	for size := range int32(40) {
		table := NewTable()
		wide := table.Number(math.MaxInt32)
		text := table.String("s")
		var terms []Symbol
		for n := range size {
			terms = append(terms, table.Function(table.Functor("f"), table.Number(n), wide, text))
		}
		var readers sync.WaitGroup
		for range 4 {
			readers.Add(1)
			go func() {
				defer readers.Done()
				readAll(t, table, terms)
			}()
		}
		readers.Wait()
	}
}

func readAll(t *testing.T, table *Table, terms []Symbol) {
	for n, term := range terms {
		f := table.Functor("f")
		args := []Symbol{table.Number(int32(n)), table.Number(math.MaxInt32), table.String("s")}
		if table.Find(f, args...) != term || table.Function(f, args...) != term || table.Find(f.Negate(), args...) != None {
			t.Errorf("term %d is not found again", n)
		}
		want := fmt.Sprintf(`f(%d,2147483647,"s")`, n)
		if table.Text(term) != want || table.Brief(term) != want {
			t.Errorf("%s is printed as %s", want, table.Text(term))
		}
		if n > 0 && table.Compare(terms[n-1], term) >= 0 {
			t.Errorf("%s is not after the term before it", want)
		}
	}
	for term := range table.Long() {
		t.Errorf("%s counts as long", table.Text(term))
	}
}
