package grounder_test

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// profile returns the work of each statement of text, without the overhead.
func profile(ctx context.Context, t *testing.T, text string, options grounder.Options) (work []grounder.Work) {
	t.Helper()
	program, err := parser.ParseString(context.Background(), "f.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	options.Profile = func(all iter.Seq[grounder.Work]) { work = slices.Collect(all)[1:] }
	_, _ = grounder.Ground(ctx, program, options) // a grounding that is stopped has a profile too
	return work
}

func instancesOf(work []grounder.Work) (counts []int64) {
	for _, w := range work {
		counts = append(counts, w.Instances)
	}
	return counts
}

func TestInstancesAreBookedToTheirStatement(t *testing.T) {
	for _, c := range []struct {
		text    string
		setting grounder.Setting
		want    []int64
	}{
		{"a. b. c(1). p(1..4). d. e.", grounder.Plain, []int64{3, 4, 2}},
		{"{ p(1;2;3) }. q(X,(a;b)) :- p(X). #show q/2.", grounder.Plain, []int64{1, 6}},
		{"e(0). o(X+1) :- e(X), X < 9. e(X+1) :- o(X), X < 9.", grounder.Plain, []int64{1, 5, 4}},
		{"{ e(0) }. o(X+1) :- e(X), X < 9. e(X+1) :- o(X), X < 9.", grounder.Plain, []int64{1, 5, 4}},
		{"{ e(0) }. o(X+1) :- e(X), X < 9. e(X+1) :- o(X), X < 9.", grounder.Teaching, []int64{1, 5, 4}},
		{"{ p(1..3,1..4) }. :- p(X,Y), p(X,Z), Y < Z.", grounder.Plain, []int64{1, 18}},
		{"{ p(1..3,1..4) }. :- p(X,Y), p(X,Z), Y < Z.", grounder.Fast, []int64{1, 3}},
		{"{ p(1..3) }. #minimize { X : p(X); 1,a : p(1) }. #show X : p(X).", grounder.Plain, []int64{1, 4, 3}},
		{"#external e(1..3). [free] #external f. #program other. p(1..9).", grounder.Plain, []int64{3, 0, 0}},
	} {
		work := profile(context.Background(), t, c.text, grounder.Options{Setting: c.setting})
		if got := instancesOf(work); !slices.Equal(got, c.want) {
			t.Errorf("%s\nhas the instances %v, want %v", c.text, got, c.want)
		}
		if slices.ContainsFunc(work, func(w grounder.Work) bool { return w.Unfinished }) {
			t.Errorf("%s\nhas an unfinished statement", c.text)
		}
	}
}

func TestStepsAreBookedToTheRuleOfARecursionThatTakesThem(t *testing.T) {
	const rounds, width = 50, 100
	text := fmt.Sprintf("d(1..%d). e(0). o(X+1) :- e(X), X < %d, d(Y), X*Y >= 0. e(X) :- o(X).", width, rounds)
	work := profile(context.Background(), t, text, grounder.Options{})
	wide, narrow := work[2].Steps, work[3].Steps
	if wide < rounds*width || narrow < rounds || narrow > rounds*width/2 {
		t.Errorf("the wide rule has %d steps and the narrow one %d", wide, narrow)
	}
}

func TestAStoppedGroundingHasAProfile(t *testing.T) {
	const runaway = "n(X+1) :- n(X), Y = 0..1, 1/Y = 1."
	for _, start := range []string{"n(0).", "{ n(0) }."} {
		ctx, cancel := context.WithCancel(context.Background())
		interrupt := grounder.Options{Warn: func(source.Diagnostic) { cancel() }} // the division warns
		for _, options := range []grounder.Options{{Limit: 1000}, interrupt} {
			work := profile(ctx, t, start+runaway+":- n(3).", options)
			if len(work) != 3 || !work[1].Unfinished || work[1].Instances < 10 || work[0].Unfinished || work[2].Unfinished {
				t.Errorf("after %s the work is %+v", start, work)
			}
		}
		cancel()
	}
}

func TestAMistakeHasNoProfile(t *testing.T) {
	if work := profile(context.Background(), t, "a. p(X).", grounder.Options{}); work != nil {
		t.Errorf("the work is %+v", work)
	}
}
