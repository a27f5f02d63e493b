// Package rows interns short sequences of 32-bit words. It is the one hash
// table behind terms and join indexes, and holds no pointers for the collector
// to trace.
package rows

import "slices"

// A Set numbers distinct rows from 0. The zero Set is empty.
type Set[Word ~uint32] struct {
	words []Word
	ends  []uint32 // row i is words[ends[i]:ends[i+1]]
	slots []uint64 // open addressing: a row's hash above its number plus one
}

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
	return int(uint32(*s.slot(row, hash(row)))) - 1
}

// Add returns the number of row, which it copies if it is new.
func (s *Set[Word]) Add(row []Word) int {
	if 4*len(s.ends) >= 3*len(s.slots) {
		s.grow()
	}
	h := hash(row)
	slot := s.slot(row, h)
	if *slot == 0 {
		*slot = uint64(h)<<32 | uint64(len(s.ends))
		s.words = Append(s.words, row...)
		s.ends = Append(s.ends, uint32(len(s.words)))
	}
	return int(uint32(*slot)) - 1
}

// slot returns the slot that holds row, or the empty one where it belongs.
func (s *Set[Word]) slot(row []Word, h uint32) *uint64 {
	mask := uint32(len(s.slots) - 1)
	for i := h & mask; ; i = (i + 1) & mask {
		slot := &s.slots[i]
		if *slot == 0 || uint32(*slot>>32) == h && slices.Equal(s.Row(int(uint32(*slot))-1), row) {
			return slot
		}
	}
}

func (s *Set[Word]) grow() {
	if s.ends == nil {
		s.ends = []uint32{0}
	}
	old := s.slots
	s.slots = make([]uint64, max(16, 2*len(old)))
	mask := uint32(len(s.slots) - 1)
	for _, slot := range old {
		if slot != 0 {
			i := uint32(slot>>32) & mask
			for s.slots[i] != 0 {
				i = (i + 1) & mask
			}
			s.slots[i] = slot
		}
	}
}

func hash[Word ~uint32](row []Word) uint32 {
	h := uint64(len(row))
	for _, word := range row {
		h = (h ^ uint64(word)) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	return uint32(h * 0x9e3779b97f4a7c15 >> 32)
}

// Append is append, but doubles a full slice. The built-in grows a large one by
// a quarter, and so copies a table of millions of rows five times over.
func Append[T any](list []T, items ...T) []T {
	if len(list)+len(items) > cap(list) {
		list = append(make([]T, 0, 2*cap(list)+len(items)), list...)
	}
	return append(list, items...)
}
