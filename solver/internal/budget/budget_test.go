package budget

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

func unlimited() *Budget { return New(context.Background(), nil) }

func TestALimitRunsOutWithoutItsParent(t *testing.T) {
	var observed int64
	outer := New(context.Background(), func(steps int64) { observed += steps }).Limit(100)
	inner := outer.Limit(10)
	if err := inner.Spend(9); err != nil {
		t.Fatal(err)
	}
	if err := inner.Spend(1); !outer.IsPartSpent(err) {
		t.Errorf("after 10 of 10 steps: %v", err)
	}
	if err := outer.Limit(1000).Spend(90); !errors.Is(err, ErrSpent) || outer.IsPartSpent(err) {
		t.Errorf("the end of the parent was taken for that of a part: %v", err)
	}
	if observed != 100 || outer.Spent() != 100 || inner.Spent() != 10 {
		t.Errorf("observed %d, outer %d, inner %d", observed, outer.Spent(), inner.Spent())
	}
}

func TestCancellationComesBeforeALimit(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if err := New(ctx, nil).Limit(1).Spend(5); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestWaitingLosesARaceAndSpendsNothing(t *testing.T) {
	b := unlimited()
	var slow, quick int
	winner, err := Race(b, nil, func(b *Budget) error {
		b.Limit(1).Wait(1_000_000)
		return worker(100, 10, &slow)(b)
	}, worker(50_000, 100, &quick))
	if winner != 1 || err != nil || b.Spent() != 0 {
		t.Errorf("runner %d won with %v, and %d steps were charged", winner, err, b.Spent())
	}
}

func worker(steps, stride int, done *int) Runner {
	return func(b *Budget) error {
		for *done < steps {
			*done += stride
			runtime.Gosched()
			if err := b.Spend(stride); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestARaceDoesNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	winners := map[int]bool{}
	for seed := range uint64(30) {
		var want []int
		for _, cores := range []int{1, 2, 8} {
			runtime.GOMAXPROCS(cores)
			random := rand.New(rand.NewPCG(seed, 0))
			done := make([]int, 3)
			var runners []Runner
			for i := range done {
				runners = append(runners, worker(random.IntN(100_000), 500+random.IntN(9000), &done[i]))
			}
			var history []int
			exchange := func() error {
				history = append(history, done...)
				return nil
			}
			b := unlimited()
			winner, err := Race(b, exchange, runners...)
			if err != nil {
				t.Fatal(err)
			}
			winners[winner] = true
			history = append(history, winner, int(b.Spent()))
			if want == nil {
				want = history
			}
			if !slices.Equal(history, want) {
				t.Fatalf("seed %d on %d cores: %v, but on one %v", seed, cores, history, want)
			}
		}
	}
	if len(winners) != 3 {
		t.Errorf("only %v won", winners)
	}
}

func TestTheFirstOfARoundWins(t *testing.T) {
	winner, err := Race(unlimited(), nil, worker(1<<30, 100, new(int)), worker(900, 100, new(int)), worker(100, 100, new(int)))
	if winner != 1 || err != nil {
		t.Errorf("got %d, %v", winner, err)
	}
}

func TestLosersAreUnwoundHoweverARaceEnds(t *testing.T) {
	errOwn := errors.New("own")
	fail := func() error { return errOwn }
	endless := func(b *Budget) error { return worker(1<<30, 100, new(int))(b) }
	for name, c := range map[string]struct {
		budget   *Budget
		exchange func() error
		rival    Runner
		winner   int
		err      error
	}{
		"result":   {unlimited(), nil, worker(10_000, 100, new(int)), 1, nil},
		"failure":  {unlimited(), nil, func(*Budget) error { return errOwn }, 1, errOwn},
		"exchange": {unlimited(), fail, endless, -1, errOwn},
		"limit":    {unlimited().Limit(10_000), nil, endless, -1, ErrSpent},
	} {
		var lost, later error
		loser := func(b *Budget) error {
			_, lost = Race(b, nil, endless, endless)
			later = b.Spend(0)
			return lost
		}
		winner, err := Race(c.budget, c.exchange, loser, c.rival)
		if winner != c.winner || !errors.Is(err, c.err) {
			t.Errorf("%s: got %d, %v", name, winner, err)
		}
		if !errors.Is(lost, ErrSpent) || !errors.Is(later, ErrSpent) {
			t.Errorf("%s: the loser saw %v and then %v", name, lost, later)
		}
	}
}
