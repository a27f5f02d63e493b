package flat

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func expect(t *testing.T, lists *Lists[int32], want ...[]int32) {
	t.Helper()
	if got := slices.Collect(lists.All()); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if lists.Len() != len(want) || lists.Size() != len(slices.Concat(want...)) {
		t.Fatalf("%d lists with %d items for %v", lists.Len(), lists.Size(), want)
	}
	for i := range want {
		if !slices.Equal(lists.At(i), want[i]) {
			t.Fatalf("list %d is %v, want %v", i, lists.At(i), want[i])
		}
	}
}

func TestForksAndAppendsLeaveTheOriginalAlone(t *testing.T) {
	var lists Lists[int32]
	lists.Reserve(10, 10)
	lists.Add(1, 2)
	lists.Add()
	fork := lists.Fork()
	lists.Add(3)
	fork.Add(4, 5)
	_ = append(lists.At(0), 9)
	expect(t, &lists, []int32{1, 2}, nil, []int32{3})
	expect(t, &fork, []int32{1, 2}, nil, []int32{4, 5})
}

func TestRecyclingWhileReading(t *testing.T) {
	var lists Lists[int32]
	lists.Add(1, 2, 3)
	lists.Add(4)
	lists.Add(5, 6)
	tails := lists.Recycle()
	for list := range lists.All() {
		tails.Add(list[1:]...)
	}
	expect(t, &tails, []int32{2, 3}, nil, []int32{6})
}

func TestATableKeepsTheOrderOfEachKey(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for count := range 40 {
		var keys []int32
		want := make([][]int, 7)
		for i := range count {
			key := random.Int32N(7)
			keys = append(keys, key)
			want[key] = append(want[key], i)
		}
		table := NewTable(7, func(add func(int32, int)) {
			for i, key := range keys {
				add(key, i)
			}
		})
		for key := range int32(7) {
			if !slices.Equal(table.Of(key), want[key]) || table.Size() != count {
				t.Fatalf("key %d has %v, want %v", key, table.Of(key), want[key])
			}
		}
	}
}

func TestShortListsHaveDistinctHashes(t *testing.T) {
	hashes := map[uint64]bool{}
	for a := range int32(50) {
		hashes[Hash([]int32{a})] = true
		for b := range int32(50) {
			hashes[Hash([]int32{a, b})] = true
		}
	}
	if len(hashes) != 50*51 {
		t.Errorf("%d hashes", len(hashes))
	}
}

func TestInvertListsWhereEachKeyStands(t *testing.T) {
	lists := [][]int32{{0, 2}, {}, {2, 3, 0}, {2}}
	table := Invert(5, len(lists), func(i int) []int32 { return lists[i] })
	for key, want := range [][]int32{{0, 2}, {}, {0, 2, 3}, {2}, {}} {
		if got := table.Of(int32(key)); !slices.Equal(got, want) {
			t.Errorf("%d stands in %v, want %v", key, got, want)
		}
	}
}
