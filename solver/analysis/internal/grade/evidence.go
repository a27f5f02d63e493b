package grade

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// maxInstance is the most bytes of a closed instance that are quoted: some hundred lines.
const maxInstance = 10_000

// instanceText returns a file with which a student can see the difference that c has found.
func (m *marker) instanceText(ctx context.Context, request compare.Request, c *compare.Comparison) string {
	text := c.Closed
	if c.Input == nil {
		var err error
		if text, err = compare.InstanceText(ctx, m.workspace, request.Instances); err != nil || len(text) > maxInstance {
			return ""
		}
	}
	constants := m.workspace.Settings().Constants
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		text += fmt.Sprintf("#const %s = %s. [override]\n", name, constants[name].Text())
	}
	return text
}

// meets returns the requirements that a failure is proved to meet on each instance. Of a program
// that fails for having no answer, that would be true and tell nothing.
func (m *marker) meets(ctx context.Context) []string {
	part := m.request.Part
	hasAnswers := func(r *Result) bool { return r.Verdict == Fail && !r.NoAnswer && r.Missing == nil }
	if part.Reference == "" || len(m.mark.Results) < len(part.instances()) || m.mark.First(Error) != nil || !slices.ContainsFunc(m.mark.Results, hasAnswers) {
		return nil
	}
	request := part.comparison(0, referencePath, submissionPath)
	if request.Instances != nil {
		unproved := cite.Filter(m.mark.Results, func(r *Result) bool { return r.Verdict != Pass })
		request.Instances = cite.Each(unproved, func(r *Result) string { return r.Instance })
	}
	met, _ := compare.Met(ctx, m.workspace, request) // an error proves nothing
	return met
}
