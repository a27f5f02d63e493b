package grade

import (
	"strings"
	"testing"
)

// markOf has a result for each letter: pass, fail, error, undecided, or a crash.
func markOf(part *Part, letters string) *Mark {
	results := map[rune]Result{
		'p': {Verdict: Pass}, 'f': {Verdict: Fail}, 'u': {Verdict: Undecided},
		'e': {Verdict: Error, Errors: []Message{{}}}, 'c': {Verdict: Error, Errors: []Message{{}}},
	}
	results['c'].Errors[0].ID = IDCrash
	m := &Mark{}
	for _, letter := range letters {
		r := results[letter]
		m.Results = append(m.Results, &r)
	}
	m.Close(part)
	return m
}

func TestPoints(t *testing.T) {
	instances := []string{"a", "b", "c"}
	h := &Homework{HasPoints: true, Parts: []*Part{
		{Instances: instances, Points: PointsOf(0.1), Credit: AllOrNothing},
		{Instances: instances, Points: PointsOf(10), Credit: PerInstance},
	}}
	for letters, want := range map[string]string{
		"ppp": "0.1 10 10.1",
		"ppf": "0 6.67 6.67",
		"pef": "0 3.33 3.33",
		"fff": "0 0 0",
		"ppu": "? ? ?",
		"ppc": "? ? ?",
		"pfu": "0 ? ?",
		"fcf": "0 ? ?",
	} {
		a := &Assessment{Homework: h, Marks: []*Mark{markOf(h.Parts[0], letters), markOf(h.Parts[1], letters)}}
		if got := strings.Join(a.cells("?"), " "); got != want {
			t.Errorf("%s earns %s, want %s", letters, got, want)
		}
	}
	doubted := markOf(h.Parts[0], "ppp")
	doubted.Doubt = Untested
	if doubted.Close(h.Parts[0]); h.Parts[0].earned(doubted) != nil {
		t.Error("a mark with a doubt of its own has points")
	}
}
