package ground

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRulesComeBackAsTheyWereAdded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	literals := func(length int) (list []Literal) {
		for range length {
			list = append(list, Literal(random.Uint32()))
		}
		return list
	}
	var want []Rule
	for run := range 3000 {
		origin, head, body := Origin(random.IntN(3)), random.IntN(3), random.IntN(3)
		for range 1 + random.IntN(40) {
			want = append(want, Rule{Origin: origin, Head: literals(head), Body: literals(body)})
		}
		if run%1000 == 0 {
			want = append(want, Rule{Origin: origin, Body: literals(fullBlock + 1)})
		}
	}
	p := NewProgram()
	for _, r := range want {
		p.AddRule(r)
	}
	var got []Rule
	for r := range p.Rules() {
		got = append(got, r)
		p.AddRule(want[len(want)-1]) // lengthens the last run, and must not be yielded
	}
	same := func(a, b Rule) bool {
		return a.Origin == b.Origin && slices.Equal(a.Head, b.Head) && slices.Equal(a.Body, b.Body)
	}
	if !slices.EqualFunc(got, want, same) {
		t.Errorf("the %d rules differ from the %d that were added", len(got), len(want))
	}
}
