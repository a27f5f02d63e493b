package grade

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/check"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// runawayLimit bounds the groundings of a check on a submission that has an error. If
// that was the limit, to run into it again would show nothing new.
const runawayLimit = 100_000

// noFacts is the id of the finding that an input is empty.
const noFacts = "no-facts"

// review returns the findings of package check in the submission's own files. Some depend
// on the instance, so it takes one on which the submission has gone wrong. If there is
// none, a finding must come with every instance: that a rule has nothing to do on one of
// them is no mistake. Nor is it ever one that some instance lacks an input.
func (m *marker) review(ctx context.Context) []Message {
	instances := m.request.Part.instances()
	settings := m.workspace.Settings()
	wrong := m.mark.Telling()
	if broken := m.mark.First(Error); wrong == nil && broken != nil {
		wrong = broken
		settings.Limit = runawayLimit
	}
	first := instances[0]
	if wrong != nil {
		first = wrong.Instance
	}
	findings := m.findings(ctx, settings, first)
	needsAll := func(f cite.Message) bool { return wrong == nil || f.ID == noFacts }
	for _, instance := range instances {
		if instance == first || !slices.ContainsFunc(findings, needsAll) {
			continue
		}
		others := m.findings(ctx, settings, instance)
		findings = slices.DeleteFunc(findings, func(f cite.Message) bool {
			return needsAll(f) && !slices.ContainsFunc(others, func(other cite.Message) bool { return other.ID == f.ID && other.Span == f.Span })
		})
	}
	messages := cite.Each(findings, func(f cite.Message) Message { return messageOf(f.Diagnostic()) })
	if m.mark.Telling() != nil && m.request.Review(source.IDOther) {
		return append(m.ownInput(), messages...)
	}
	return messages
}

func (m *marker) findings(ctx context.Context, settings workspace.Settings, instance string) []cite.Message {
	paths := []string{submissionPath}
	if instance != "" {
		paths = append(paths, instance)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	request := check.Request{
		Names:    m.request.Names,
		Enabled:  m.request.Review,
		Reviewed: func(*check.Result) { cancel() }, // its answers are known already
	}
	result, _ := check.Run(ctx, workspace.New(settings, paths...), request) // and so are its errors
	return slices.DeleteFunc(result.Findings, func(f cite.Message) bool { return !m.submission.owns(f.Span) })
}
