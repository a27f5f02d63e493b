package grade

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// maxNamed is how many atoms a one-line verdict names. With more it would not fit a line.
const maxNamed = 4

// comment gives the grounds for a verdict in a few words, and the files if it rests on several.
func (m *Mark) comment(names source.Names) string {
	var parts []document.Text
	if grounds := verdictComment(m); grounds != nil {
		parts = append(parts, grounds)
	}
	if programs := m.Programs(); len(programs) > 1 && m.Doubt != WhichFiles {
		parts = append(parts, say.Text("%s were read as one program", say.Enumeration(programs, "and")))
	}
	return say.Join(parts, "; ").In(names).String()
}

// verdictComment is empty for a pass.
func verdictComment(m *Mark) document.Text {
	switch m.Doubt {
	case WhichFiles:
		return say.Text("%s%s", filesComment(m), say.Advice(source.MarkedFile, "; name the file to mark with %s"))
	case Untested:
		return say.Words("it ignores a part of the input, for which no instance has facts")
	case Vacuous:
		return say.Words("no instance tests anything: an empty program would pass")
	}
	if m.Errors != nil {
		return errorComment(m.Errors)
	}
	labels := labelsOf(m)
	broken := m.First(Error)
	switch m.Verdict {
	case Fail:
		failure := m.Telling()
		comment := failureComment(failure)
		switch in := failure.Input; {
		case failure.Missing != nil:
		case in != nil && len(in.Atoms) <= maxNamed:
			comment = say.Text("%s, on the input %s", comment, say.Usual.Set(in.Atoms))
		case in != nil:
			comment = say.Text("%s, on an input of %s", comment, labels[failure])
		case len(m.Results) > 1:
			comment = say.Text("%s, on %s", comment, labels[failure])
		}
		if broken != nil {
			comment = say.Text("%s; error on %s: %s", comment, labels[broken], errorComment(broken.Errors))
		}
		return comment
	case Error:
		return errorComment(broken.Errors)
	case Undecided:
		return doubtComment(m.First(Undecided))
	}
	return nil
}

func errorComment(errors []Message) document.Text {
	first := errors[0]
	comment := source.Shorten(first.Message.Message, say.MaxText)
	if first.File != "" {
		comment = fmt.Sprintf("%s:%d:%d: %s", first.File, first.Line, first.Column, comment)
	}
	if len(errors) > 1 {
		comment += fmt.Sprintf(" (and %d more)", len(errors)-1)
	}
	return say.Text("%s", comment)
}

func failureComment(r *Result) document.Text {
	switch {
	case r.Missing != nil:
		return say.Text("does not show %s", say.Enumeration(r.Missing, "or"))
	case r.Costs != nil && len(r.Costs.Found) == 0:
		return say.Words("has nothing to minimise")
	case r.Costs != nil && len(r.Costs.Expected) == 0:
		return say.Words("has costs where there should be none")
	case r.Costs != nil && r.Sound && r.Exhaustive:
		return say.Text("has the right answers, but its optimal cost is %s", costContrast(r.Costs))
	case r.Costs != nil:
		return say.Text("its optimal cost is %s", costContrast(r.Costs))
	case r.Accepted != nil:
		return acceptedComment(r.Accepted.Reason)
	}
	comment := say.Words("rejects a right answer")
	if r.NoAnswer {
		comment = say.Words("rejects every answer")
	}
	if r.Rejected == nil || r.Rejected.Reason == nil {
		return comment
	}
	reason := r.Rejected.Reason
	if lines := linesOf(reason.Rules); len(lines) > 0 {
		comment = say.Text("%s at %s", comment, say.Enumeration(lines, "and"))
	}
	if reason.Horizon != nil {
		comment = say.Text("%s (its run ends at horizon %d)", comment, *reason.Horizon)
	}
	return comment
}

// linesOf returns the places of the rules that are written somewhere, each once.
func linesOf(rules []compare.Rule) []string {
	var lines []string
	for _, rule := range rules {
		if rule.Role != compare.Negation {
			lines = append(lines, say.Place(rule.Place).String())
		}
	}
	return slices.Compact(lines)
}

func acceptedComment(reason *compare.Reason) document.Text {
	switch {
	case reason != nil && reason.Kind == compare.NoAnswer:
		return say.Words("has an answer where there is none")
	case reason != nil && reason.Kind == compare.Suboptimal:
		return say.Words("accepts an answer that is not optimal")
	case reason == nil || len(reason.Holds)+len(reason.Lacks) > maxNamed:
		return say.Words("accepts a wrong answer")
	}
	return say.Text("accepts an answer %s", traits(reason))
}

// traits returns "with a and b but without c".
func traits(reason *compare.Reason) document.Text {
	var parts []document.Text
	if len(reason.Holds) > 0 {
		parts = append(parts, say.Text("with %s", say.Enumeration(reason.Holds, "and")))
	}
	if len(reason.Lacks) > 0 {
		parts = append(parts, say.Text("without %s", say.Enumeration(reason.Lacks, "or")))
	}
	return say.Join(parts, " but ")
}

// costContrast returns "5, not 4".
func costContrast(c *Costs) string {
	found := say.Cost(c.Found, "0")
	expected := say.Cost(c.Expected, "0")
	if c.AtMost {
		return found + ", though " + expected + " can be reached"
	}
	return found + ", not " + expected
}

// doubtComment says what was not proved, and why.
func doubtComment(r *Result) document.Text {
	unproved := "that its answers are the right ones"
	if r.Sound {
		unproved = "that it has every right answer"
	} else if r.Exhaustive {
		unproved = "that it has no wrong answer"
	}
	switch r.Doubt {
	case OutOfTime:
		return say.Words("stopped at the time limit")
	case PartialList:
		return say.Text("the expected answers may not be all, so it is not proved %s", unproved)
	case Unlisted:
		return say.Text("no expected answer has %s, which it shows%s", say.Enumeration(r.Disputed, "or"),
			say.Advice(source.Record, "; files from %s say whether that is asked for"))
	case Helpers:
		return say.Words("it lacks predicates that may only be the reference's helpers; the reference needs a #show")
	case PooledList:
		return say.Words("the instance leaves the input open, and expected answers cannot prove it right on each input")
	}
	return say.Text("no difference found, but the budget ended the proof %s", unproved)
}
