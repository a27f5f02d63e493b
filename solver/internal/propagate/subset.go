package propagate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// subsetSums narrows a sum that must hit one value exactly. Between its least and
// its greatest value there are gaps, which bounds cannot see: no choice from 2, 4
// and 6 gives 7. Dynamic programming finds the sums that the parts before each
// part can reach, and the sums from which the parts after it can reach the target.
// An option must lead from the one to the other.
type subsetSums struct {
	words []uint64 // the memory of all sets
}

// A sumSet has bit n set if it holds the number n.
type sumSet []uint64

// maxSubsetWork bounds the words times the parts of one narrowing. Near the top of a
// search, where that is passed, sums have few gaps anyway.
const maxSubsetWork = 4096

// narrow drops the options that are in no way to reach target. Each part counts
// from its first option.
func (s *subsetSums) narrow(p *Propagator, parts []logic.Integer, target int64) bool {
	if len(parts) < 2 || target/64+1 > maxSubsetWork/int64(len(parts)) {
		return true
	}
	width := int(target/64) + 1
	s.words = slices.Grow(s.words[:0], width*(len(parts)+2))[:width*(len(parts)+2)]
	clear(s.words)
	set := func(i int) sumSet { return s.words[i*width : (i+1)*width] }

	set(0)[0] = 1 // set(i) is what the parts before part i can reach
	for i, part := range parts[:len(parts)-1] {
		p.work += len(part) * (width + 1)
		for _, option := range part {
			if !p.Model.IsFalse(option.Lit) {
				set(i+1).addRaised(set(i), option.Weight-part[0].Weight)
			}
		}
	}
	after, before := set(len(parts)), set(len(parts)+1) // what must be reached after and before a part
	after[target/64] = 1 << (target % 64)
	for i, part := range slices.Backward(parts) {
		p.work += len(part) * (width + 1)
		clear(before)
		for _, option := range part {
			if p.Model.IsFalse(option.Lit) || before.addLowered(after, option.Weight-part[0].Weight, set(i)) {
				continue
			}
			if !p.Assign(option.Lit.Not()) {
				return false
			}
		}
		after, before = before, after
	}
	return true
}

// addRaised adds n+by to s, for each n in from.
func (s sumSet) addRaised(from sumSet, by int64) {
	skip := int(min(by/64, int64(len(s))))
	shift := uint(by % 64)
	var carry uint64
	for i, word := range from[:len(s)-skip] {
		s[i+skip] |= word<<shift | carry
		carry = word >> (64 - shift)
	}
}

// addLowered adds n-by to s, for each n in from for which that is in within. It
// reports whether there is one.
func (s sumSet) addLowered(from sumSet, by int64, within sumSet) bool {
	skip := int(min(by/64, int64(len(s))))
	shift := uint(by % 64)
	var carry, found uint64
	for i := len(s) - skip - 1; i >= 0; i-- {
		word := (from[i+skip]>>shift | carry) & within[i]
		carry = from[i+skip] << (64 - shift)
		s[i] |= word
		found |= word
	}
	return found != 0
}
