package source

import "strings"

// Nearest returns the candidate that word is most likely a misspelling of, for
// a "did you mean". It reports false unless one is close.
func Nearest(word string, candidates []string) (string, bool) {
	// One slip is allowed in a short word and two in a long one, but a word of
	// one letter is close to everything, and so to nothing.
	best, limit := "", min(2, (len(word)+2)/4)
	for _, candidate := range candidates {
		if candidate == word || len(candidate) > len(word)+limit || len(word) > len(candidate)+limit {
			continue
		}
		if d := distance(strings.ToLower(word), strings.ToLower(candidate)); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best, best != ""
}

// distance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b.
func distance(a, b string) int {
	if len(a) > margin {
		return len(a)
	}
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		for j := range table[i] {
			switch {
			case i == 0 || j == 0:
				table[i][j] = i + j
			case a[i-1] == b[j-1]:
				table[i][j] = table[i-1][j-1]
			default:
				table[i][j] = 1 + min(table[i-1][j], table[i][j-1], table[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					table[i][j] = min(table[i][j], 1+table[i-2][j-2])
				}
			}
		}
	}
	return table[len(a)][len(b)]
}
