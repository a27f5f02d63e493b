// Package rows interns short sequences of 32-bit words. It is the one hash
// table behind terms and join indexes, and holds no pointers for the collector
// to trace.
package rows

import "slices"

// A Set numbers distinct rows from 0. The zero Set is empty.
type Set[Word ~uint32] struct {
	words []Word
	ends  []uint32 // row i is words[ends[i]:ends[i+1]]
	// Open addressing, at most half full. The bits of a slot that index the table
	// hold a row's number plus one, and the higher ones those of its hash.
	slots []uint32
}

// Rows that differ a little in their last word, as neighbours in a join do, hash
// to neighbouring slots, which spares most cache misses. The stride of a search
// is longer than such a run, so that runs do not pile up.
const (
	runBits = 5
	stride  = 1<<(runBits-1) + 1
)

// Len returns the number of rows.
func (s *Set[Word]) Len() int { return max(0, len(s.ends)-1) }

// Words returns the total length of the rows.
func (s *Set[Word]) Words() int { return len(s.words) }

// Row returns the row with the given number. It must not be changed.
func (s *Set[Word]) Row(number int) []Word {
	end := s.ends[number+1]
	return s.words[s.ends[number]:end:end]
}

// Find returns the number of row, or -1.
func (s *Set[Word]) Find(row []Word) int {
	if len(s.slots) == 0 {
		return -1
	}
	return int(*s.slot(row, hash(row))&s.mask()) - 1
}

// Add returns the number of row, which it copies if it is new. Otherwise it only
// reads s.
func (s *Set[Word]) Add(row []Word) int {
	if s.slots == nil {
		s.grow()
	}
	h := hash(row)
	slot := s.slot(row, h)
	if *slot != 0 {
		return int(*slot&s.mask()) - 1
	}
	*slot = h&^s.mask() | uint32(len(s.ends))
	s.words = Append(s.words, row...)
	s.ends = Append(s.ends, uint32(len(s.words)))
	if 2*s.Len() > len(s.slots) {
		s.grow()
	}
	return s.Len() - 1
}

func (s *Set[Word]) mask() uint32 { return uint32(len(s.slots) - 1) }

// slot returns the slot that holds row, or the empty one where it belongs.
func (s *Set[Word]) slot(row []Word, h uint32) *uint32 {
	mask := s.mask()
	for i := h; ; i += stride {
		slot := &s.slots[i&mask]
		if *slot == 0 || *slot^h <= mask && slices.Equal(s.Row(int(*slot&mask)-1), row) {
			return slot
		}
	}
}

func (s *Set[Word]) grow() {
	if s.ends == nil {
		s.ends = []uint32{0}
	}
	s.slots = make([]uint32, max(16, 2*len(s.slots)))
	mask := s.mask()
	for number := range s.Len() {
		h := hash(s.Row(number))
		i := h
		for s.slots[i&mask] != 0 {
			i += stride
		}
		s.slots[i&mask] = h&^mask | uint32(number+1)
	}
}

func hash[Word ~uint32](row []Word) uint32 {
	const odd = 0x9e3779b97f4a7c15
	var h uint64
	var last Word
	for _, word := range row {
		h = (h ^ uint64(last)) * odd
		h, last = h^h>>32, word
	}
	h = (h ^ uint64(last>>runBits)) * odd
	return uint32((h^h>>32)*odd>>32) + uint32(last)%(1<<runBits)/2 // the lowest bit of a term is its tag
}

// Append is append, but doubles a full slice. The built-in grows a large one by
// a quarter, and so copies a table of millions of rows five times over.
func Append[T any](list []T, items ...T) []T {
	if len(list)+len(items) > cap(list) {
		list = append(make([]T, 0, 2*cap(list)+len(items)), list...)
	}
	for _, item := range items { //nolint:staticcheck // for so few, a loop beats a call of memmove
		list = append(list, item)
	}
	return list
}
