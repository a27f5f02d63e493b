package check

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// spellingBudget is how many pairs of letters a run may compare: a tenth of a second.
// Written programs need far less, and a generated one with thousands of like names
// would need their square.
const spellingBudget = 20_000_000

// A speller finds the name that was meant, until its budget is spent.
type speller struct{ spent int }

// nearest returns the candidate that name is likely to be a slip for.
func (s *speller) nearest(name string, candidates []string) (string, bool) {
	const overhead = 4 // what a comparison costs besides its letters
	if !s.afford(len(candidates) * (len(name) + overhead) * (len(name) + overhead)) {
		return "", false
	}
	unrelated := slices.DeleteFunc(slices.Clone(candidates), func(other string) bool { return areSiblings(name, other) })
	return source.Nearest(name, unrelated)
}

// afford spends cost, if the budget has that much left.
func (s *speller) afford(cost int) bool {
	if s.spent+cost > spellingBudget {
		return false
	}
	s.spent += cost
	return true
}

// areSiblings reports whether two names are alike on purpose, as are row1 and row2,
// pos_x and pos_y, or father and mother. Short names are all alike.
func areSiblings(a, b string) bool {
	const shortest = 3 // letters of a name that is more than a label
	if max(len(a), len(b)) < shortest || a == "" || b == "" || a[0] != b[0] || stem(a) == stem(b) {
		return true
	}
	last := len(a) - 1
	if len(a) != len(b) || a[:last] != b[:last] {
		return false
	}
	return a[last-1] == '_' || 'A' <= a[last] && a[last] <= 'Z'
}

// isInflection reports whether one name is the other with an English ending, as are
// moved and move.
func isInflection(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	ending, extends := strings.CutPrefix(a, strings.TrimSuffix(b, "e"))
	return extends && slices.Contains([]string{"s", "es", "ed", "er", "ing"}, ending)
}

// stem returns name without the digits and primes that tell its family apart.
func stem(name string) string { return strings.TrimRight(name, "0123456789'_") }

// suffix returns the digits and primes at the end of name.
func suffix(name string) string { return strings.Trim(name[len(stem(name)):], "_") }
