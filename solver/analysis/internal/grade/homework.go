package grade

import (
	"math"
	"slices"
	"strconv"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Homework is all that a student is to hand in.
type Homework struct {
	Parts []*Part
	// HasPoints says that the parts have names and points. Otherwise there is one, and
	// reports give a column to each of its instances.
	HasPoints bool
}

// Total returns the points of all parts.
func (h *Homework) Total() (total Points) {
	for _, part := range h.Parts {
		total += part.Points
	}
	return total
}

// Instances returns the paths of those of all parts, each once.
func (h *Homework) Instances() []string {
	paths := []string{}
	for _, part := range h.Parts {
		for _, path := range part.Instances {
			if !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// Points count in hundredths, as gradebooks do, so that their sums are exact.
type Points int64

// OnePoint is the unit in which [Points] are written.
const OnePoint Points = 100

// PointsOf rounds a number of points.
func PointsOf(number float64) Points { return Points(math.Round(number * float64(OnePoint))) }

// Number is the inverse of [PointsOf].
func (p Points) Number() float64 { return float64(p) / float64(OnePoint) }

func (p Points) String() string { return strconv.FormatFloat(p.Number(), 'f', -1, 64) }

// MarshalJSON writes p as its number.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// A Credit is the way in which a part's points are earned.
type Credit string

// The kinds of credit.
const (
	AllOrNothing Credit = "all-or-nothing"
	PerInstance  Credit = "per-instance" // an equal share for each that is passed
)

// IDCrash is the id of the error that a run has crashed, which is no fault of the submission.
const IDCrash = "crash"

// areOurs reports whether there are errors, and none is the submission's fault: clingo may well run it.
func areOurs(errors []Message) bool {
	return errors != nil && !slices.ContainsFunc(errors, func(m Message) bool { return m.ID != IDCrash && m.ID != source.IDUnsupported })
}

// earned returns the points of a mark, or nil if they depend on something undecided.
func (part *Part) earned(m *Mark) *Points {
	open := 0
	for _, r := range m.Results {
		if r.Verdict == Undecided || areOurs(r.Errors) {
			open++
		}
	}
	least := part.share(m.passed())
	if m.IsUndecided() || areOurs(m.Errors) || least != part.share(m.passed()+open) {
		return nil
	}
	return &least
}

// share returns the points for passing so many instances.
func (part *Part) share(passed int) Points {
	all := len(part.instances())
	if part.Credit != PerInstance && passed < all {
		return 0
	}
	return PointsOf(part.Points.Number() * float64(passed) / float64(all))
}
