package grade

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// Add takes in a piece that [Run] has reported.
func (m *Mark) Add(piece *Mark) {
	m.Doubt = cmp.Or(piece.Doubt, m.Doubt)
	if piece.Contents != nil {
		m.Contents = piece.Contents
	}
	if piece.Files != nil {
		m.Files = piece.Files
	}
	m.Errors = append(m.Errors, piece.Errors...)
	m.Results = append(m.Results, piece.Results...)
	m.Findings = append(m.Findings, piece.Findings...)
	m.Meets = append(m.Meets, piece.Meets...)
}

// BreakDown records that the run ended abruptly after the pieces so far. The cause is
// put down to the step that was under way.
func (m *Mark) BreakDown(part *Part, cause source.Diagnostic) {
	errors := []Message{messageOf(cause)}
	switch instances := part.instances(); {
	case m.Files == nil:
		m.Errors = errors
	case m.Errors == nil && len(m.Results) < len(instances):
		m.Results = append(m.Results, &Result{Instance: instances[len(m.Results)], Verdict: Error, Errors: errors})
	}
}

// IsWhole reports whether no instance is left to mark.
func (m *Mark) IsWhole(part *Part) bool {
	return m.Errors != nil || len(m.Results) == len(part.instances())
}

// Close gives the verdict. The instances that have no result by now have run out of time.
func (m *Mark) Close(part *Part) {
	if m.Errors != nil {
		m.Verdict = Error
		m.Results = []*Result{}
		return
	}
	unfinished := OutOfTime
	if m.Doubt == WhichFiles {
		unfinished = WhichFiles
	}
	for _, instance := range part.instances()[len(m.Results):] {
		m.Results = append(m.Results, &Result{Instance: instance, Verdict: Undecided, Doubt: unfinished})
	}
	m.Verdict = overall(cite.Each(m.Results, func(r *Result) Verdict { return r.Verdict }))
	if m.IsWrong() {
		m.Doubt = ""
	} else if m.Doubt != "" {
		m.Verdict = Undecided
	}
}

// IsWrong reports whether m is a failure or an error.
func (m *Mark) IsWrong() bool { return m.Verdict == Fail || m.Verdict == Error }

// IsUndecided reports whether m is neither a pass nor wrong.
func (m *Mark) IsUndecided() bool { return m.Verdict == Undecided }

// DoubtsFiles reports whether m is undecided since it is not clear which files are meant.
func (m *Mark) DoubtsFiles() bool { return m.Doubt == WhichFiles }

// Programs returns the files that were marked, without those that these include.
func (m *Mark) Programs() []string { return filesWith(m.Contents, Program, Fragment) }

// Sealed returns the files that are left out and cannot be read, though they may hold a program.
func (m *Mark) Sealed() (names []string) {
	for _, item := range m.Contents {
		if item.Role == Other && item.Problem != "" {
			names = append(names, item.File)
		}
	}
	return names
}

// IsPartial reports whether no file has rules for all that an answer shows.
func (m *Mark) IsPartial() bool { return filesWith(m.Contents, Program) == nil }

// passed counts the instances on which the submission is proved right.
func (m *Mark) passed() int {
	return len(cite.Filter(m.Results, func(r *Result) bool { return r.Verdict == Pass }))
}

// First returns the first result that has a verdict, or nil.
func (m *Mark) First(verdict Verdict) *Result {
	i := slices.IndexFunc(m.Results, func(r *Result) bool { return r.Verdict == verdict })
	if i < 0 {
		return nil
	}
	return m.Results[i]
}

// Telling returns the failure from which a student can learn most, or nil if there is none.
func (m *Mark) Telling() *Result {
	return m.best(func(r *Result) int { return max(r.worth(r.Accepted), r.worth(r.Rejected)) })
}

// tellingWith is like [Mark.Telling] among the failures that have a kind of witness.
func (m *Mark) tellingWith(witness func(*Result) *Witness) *Result {
	r := m.best(func(r *Result) int { return r.worth(witness(r)) })
	if r == nil || witness(r) == nil {
		return nil
	}
	return r
}

// best returns the first of the failures that are worth most.
func (m *Mark) best(worth func(*Result) int) *Result {
	var best *Result
	for _, r := range m.Results {
		if r.Verdict == Fail && (best == nil || worth(r) > worth(best)) {
			best = r
		}
	}
	return best
}

// worth ranks the witnesses of r. One teaches most if it has a reason, and if both sides
// have answers that the reason sets it apart from.
func (r *Result) worth(w *Witness) int {
	switch {
	case w == nil:
		return 0
	case w.Reason == nil:
		return 1
	case w.Reason.Kind == compare.NoAnswer || r.Unsolvable:
		return 2
	}
	return 3
}
