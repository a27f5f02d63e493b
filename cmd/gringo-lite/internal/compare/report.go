package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

type verdict string

const (
	same      verdict = "same"
	different verdict = "different"
	undecided verdict = "undecided"
)

// A report is the whole output, as text or as JSON.
type report struct {
	Verdict   verdict   `json:"verdict"`
	Encodings [2]string `json:"encodings"`
	Instances []*result `json:"instances"`
	Stopped   string    `json:"stopped,omitempty"` // why, if it was not by the budget
}

// A result is what was found on one instance.
type result struct {
	Instance    string       `json:"instance,omitempty"`
	Verdict     verdict      `json:"verdict"`
	Predicates  []string     `json:"predicates"`
	Ignored     []string     `json:"ignored,omitempty"` // shown by one side only
	Costs       [][]int64    `json:"costs,omitempty"`   // the optimum of each side
	CostsDiffer bool         `json:"costsDiffer,omitempty"`
	Directions  []*direction `json:"directions"` // none if an optimum is not known
}

func (r *report) String() string {
	blocks := convert(r.Instances, func(result *result) string { return result.text(r.Encodings) })
	switch {
	case r.Verdict == same:
	case r.Stopped != "":
		blocks = append(blocks, line("%s: %s.", strings.ToUpper(string(r.Verdict)), r.Stopped))
	case r.Verdict == undecided:
		blocks = append(blocks, "A smaller instance or a larger --budget may decide it.\n")
	}
	return strings.Join(blocks, "\n")
}

func (r *result) text(encodings [2]string) string {
	heading := strings.ToUpper(string(r.Verdict)) + " on " + cite.List(r.Predicates, ", ", cite.Text)
	if r.Instance != "" {
		heading += " with " + r.Instance
	}
	// The differences come first.
	var witnesses, others []string
	for _, d := range r.Directions {
		if d.Witness != nil {
			witnesses = append(witnesses, d.text(r.Costs != nil))
		} else {
			others = append(others, d.text(r.Costs != nil))
		}
	}
	costs := convert(r.Costs, func(cost []int64) string {
		return strings.Trim(strings.Replace(fmt.Sprint(cost), "[]", "none", 1), "[]")
	})
	switch {
	case r.CostsDiffer:
		witnesses = append(witnesses, line("The optimal cost is %s in %s, but %s in %s.", costs[0], encodings[0], costs[1], encodings[1]))
	case r.Costs != nil:
		others = append(others, line("The optimal cost is %s in %s, and %s in %s.", costs[0], encodings[0], costs[1], encodings[1]))
	case len(r.Directions) == 0:
		others = append(others, "A limit ended the search before any answers were compared.\n")
	}
	if len(r.Ignored) > 0 {
		others = append(others, line("Shown by one only, and so not compared: %s.", cite.List(r.Ignored, ", ", cite.Text)))
	}
	return line("%s.", heading) + strings.Join(slices.Concat(witnesses, others), "")
}

func (d *direction) text(optimal bool) string {
	answer := "answer"
	if optimal {
		answer = "optimal answer"
	}
	switch {
	case d.Witness != nil:
		text := line("%s accepts an %s that %s rejects.", d.From, answer, d.To)
		if d.Witness.Reason != nil {
			text += d.Witness.Reason.text(d.To)
		}
		return text + line("The answer: {%s}", cite.List(d.Witness.Answer, " ", cite.Text))
	case d.Proof == byRules:
		return line("Every %s of %s is one of %s: none can break a rule there.", answer, d.From, d.To)
	case d.Proof == byListing && d.Listed == 0:
		return line("%s has no answer.", d.From)
	case d.Proof == byListing:
		return line("Every %s of %s is one of %s (%d in all).", answer, d.From, d.To, d.Listed)
	}
	return line("Whether every %s of %s is one of %s is undecided (%d tried).", answer, d.From, d.To, d.Listed)
}

func line(format string, args ...any) string {
	return source.Printable(fmt.Sprintf(format, args...)) + "\n"
}
