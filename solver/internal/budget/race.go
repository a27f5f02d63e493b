package budget

// A Runner is one way to do a job.
type Runner func(*Budget) error

const (
	// firstRound is a fraction of a millisecond: still far longer than waking a goroutine.
	firstRound = 2000
	// Rounds double up to usualRound, which is a few of gini's slices.
	usualRound = 120_000
	// Later a round adds a sixteenth to the steps so far, which bounds the time that a
	// winner waits for the others.
	roundsPerDoubling = 16
	// longestRound keeps what runners tell one another from growing stale.
	longestRound = 1_000_000
)

// Race runs the runners side by side until one returns, and gives its index and
// its error. The others then find their budgets spent, and are waited for.
//
// The runners go in rounds, in each of which all take the steps that their pace allows. Of those
// that return in one round the first wins. So the winner does not depend on the
// number of cores or on their speed.
//
// After each round, the last one too, Race calls exchange if that is given. No
// runner is running then, so it may read and change their state. Its error ends the
// race with no winner: the index is -1. b is charged for the steps of the first runner.
func Race(b *Budget, exchange func() error, runners ...Runner) (winner int, err error) {
	lanes := make([]*lane, len(runners))
	for i, runner := range runners {
		lanes[i] = startLane(b, runner)
		defer lanes[i].stop()
	}
	var total, charged int64
	for {
		steps := min(max(firstRound, min(total, usualRound), total/roundsPerDoubling), longestRound)
		total += steps
		for _, l := range lanes {
			l.turns <- steps * l.pace / 100
		}
		for _, l := range lanes {
			l.finished = <-l.rests
		}
		spent := b.Spend(int(lanes[0].budget.spent - charged))
		charged = lanes[0].budget.spent
		if exchange != nil {
			if err := exchange(); err != nil {
				return -1, err
			}
		}
		for i, l := range lanes {
			if l.finished { // a result is worth more than hearing that b is spent
				return i, l.err
			}
		}
		if spent != nil {
			return -1, spent
		}
	}
}

// A lane is the goroutine of one runner.
type lane struct {
	budget   *Budget
	turns    chan int64 // gives the steps of a round, and is closed when the race ends
	rests    chan bool  // ends a round, with whether the runner has returned
	finished bool
	stopped  bool
	left     int64 // of the steps given; below 0, it is a debt to later rounds
	pace     int64 // its part of a round, in percent
	err      error
}

func startLane(b *Budget, runner Runner) *lane {
	l := &lane{turns: make(chan int64, 1), rests: make(chan bool, 1), pace: 100}
	l.budget = &Budget{ctx: b.ctx, spend: l.spend, lane: l}
	go func() {
		l.left = <-l.turns
		l.err = runner(l.budget)
		l.rests <- true
	}()
	return l
}

func (l *lane) wait(steps int64) {
	l.left -= steps
	for l.left <= 0 && !l.stopped {
		l.rests <- false
		more, open := <-l.turns
		l.left += more
		l.stopped = !open
	}
}

func (l *lane) spend(steps int64) error {
	l.wait(steps)
	if l.stopped {
		return ErrSpent
	}
	return nil
}

func (l *lane) stop() {
	close(l.turns)
	if !l.finished {
		<-l.rests
	}
}
