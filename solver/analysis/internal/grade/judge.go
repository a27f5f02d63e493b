package grade

import (
	"context"
	"errors"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// judge compares the submission with the right answers on instance i.
func (m *marker) judge(ctx context.Context, i int) *Result {
	part := m.request.Part
	r := &Result{Instance: part.instances()[i], Verdict: Undecided}
	var listing *compare.Listing
	if m.listings != nil {
		listing = m.listings[i].Listing
	}
	request := part.comparison(i, referencePath, submissionPath)
	c, err := m.compare(ctx, request, listing)
	if c != nil && c.Verdict == compare.Same && listing != nil && m.listings[i].isGuessed {
		if r.Disputed = m.unlisted(ctx, request, listing); r.Disputed != nil {
			r.Doubt = Unlisted
			return r
		}
	}
	if c != nil && part.ShowsAll && len(c.Missing) > 0 && len(c.Missing) < len(c.Predicates) {
		request.Strict = false // only what both have
		if c, err = m.compare(ctx, request, nil); c != nil && c.Verdict == compare.Same {
			r.Doubt = Helpers
			return r
		}
	}
	var mistakes source.Diagnostics
	errors.As(err, &mistakes)
	isInternal := slices.ContainsFunc(mistakes, func(d source.Diagnostic) bool { return d.ID == "internal" })
	switch {
	case c != nil && c.Verdict == compare.Same:
		r.Verdict = Pass
		r.Inputs = c.Inputs
	case c != nil && c.Verdict == compare.Different && !isInternal:
		r.fail(c, listing, part.IgnoreCosts)
		r.Text = m.instanceText(ctx, request, c)
		if r.Accepted != nil && r.Accepted.Reason != nil {
			r.Accepted.Breaks = r.Accepted.Reason.Breaks
			if !m.request.Reveal {
				r.Accepted.Reason = withoutReference(r.Accepted.Reason, m.instances)
			}
		}
	case m.areItsOwn(mistakes):
		r.Verdict = Error
		r.Errors = cite.Each(cite.Each(mistakes, m.atOwnConstant), m.message)
	default:
		r.doubt(ctx, c, listing)
	}
	return r
}

// compare runs a request for one instance, against listing if that is not nil. The
// comparison is nil if grounding fails.
func (m *marker) compare(ctx context.Context, request compare.Request, listing *compare.Listing) (*compare.Comparison, error) {
	if listing != nil {
		return compare.Against(ctx, m.workspace, listing, request)
	}
	result, err := compare.Run(ctx, m.workspace, request)
	if len(result.Instances) == 0 {
		return nil, err
	}
	return result.Instances[0], err
}

// unlisted returns the outputs of the submission that listing lacks, unless no answer has
// an atom of them. clingo's file does not say whether the reference shows them too.
func (m *marker) unlisted(ctx context.Context, request compare.Request, listing *compare.Listing) []string {
	extra := slices.DeleteFunc(outputsOf(m.submission.tree), func(s ast.Signature) bool { return slices.Contains(listing.Predicates, s) })
	if len(extra) == 0 {
		return nil
	}
	wider := *listing
	wider.Predicates = slices.Concat(listing.Predicates, extra)
	if c, _ := m.compare(ctx, request, &wider); c != nil && c.Verdict == compare.Same { // an error proves nothing
		return nil
	}
	return cite.Each(extra, ast.Signature.String)
}

// outputsOf returns the predicates that tree derives in order to show them. Without a #show,
// these are the ones that no rule for another predicate reads.
func outputsOf(tree *ast.Program) []ast.Signature {
	index := predicates.Of(tree)
	outputs := index.ShownTerms()
	for _, p := range index.All {
		isHelper := slices.ContainsFunc(p.Occurrences, func(read predicates.Occurrence) bool {
			return !slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return o.Head && o.Rule == read.Rule })
		})
		if p.Role() == predicates.Output && (index.Hides || !isHelper) {
			outputs = append(outputs, p.Signature)
		}
	}
	return outputs
}

// areItsOwn reports whether there are mistakes, and none lies in the reference. That is
// known to be sound, so one there is a limit that a proof has run into.
func (m *marker) areItsOwn(mistakes source.Diagnostics) bool {
	return mistakes != nil && !slices.ContainsFunc(mistakes, func(d source.Diagnostic) bool {
		return d.Span.File != nil && !m.submission.owns(d.Span) && !workspace.Includes(m.instances, d.Span)
	})
}

// fail takes the grounds of a difference from c. listing is nil if there is a reference.
func (r *Result) fail(c *compare.Comparison, listing *compare.Listing, ignoreCosts bool) {
	r.Verdict = Fail
	r.Inputs = c.Inputs
	r.Missing = c.Missing
	if c.Missing != nil {
		r.Unasked = c.Ignored
	}
	for _, d := range c.Directions {
		hasNone := d.Proof == compare.ByListing && d.Listed == 0
		if d.From == referencePath {
			r.Rejected = witnessOf(d)
			r.Unsolvable = hasNone
		} else {
			r.Accepted = witnessOf(d)
			r.NoAnswer = hasNone
		}
	}
	if c.CostsDiffer && !ignoreCosts && !r.NoAnswer && !r.Unsolvable {
		r.Costs = &Costs{
			Expected: append([]int64{}, c.Costs[0]...),
			Found:    append([]int64{}, c.Costs[1]...),
			AtMost:   listing != nil && listing.Improvable,
		}
	}
	if r.Costs != nil {
		r.noteProofs(c)
	}
	if listing == nil && c.Inputs != nil {
		r.Input = &Input{Atoms: append([]string{}, c.Input...)}
	}
}

func witnessOf(d *compare.Direction) *Witness {
	if d.Witness == nil {
		return nil
	}
	return &Witness{Answer: d.Witness.Answer, Reason: d.Witness.Reason, Grid: readable(d.Witness.Grid)}
}

// doubt says why there is no verdict, and what has been proved all the same. c and
// listing may be nil.
func (r *Result) doubt(ctx context.Context, c *compare.Comparison, listing *compare.Listing) {
	switch {
	case ctx.Err() != nil:
		r.Doubt = OutOfTime
	case listing != nil && c != nil && c.Inputs != nil:
		r.Doubt = PooledList
		return // what is proved of all inputs together says nothing of each
	case listing != nil && !listing.Complete:
		r.Doubt = PartialList
	default:
		r.Doubt = OutOfBudget
	}
	if c != nil {
		r.noteProofs(c)
	}
}

func (r *Result) noteProofs(c *compare.Comparison) {
	for _, d := range c.Directions {
		if d.From == referencePath {
			r.Exhaustive = d.Proof != ""
		} else {
			r.Sound = d.Proof != ""
		}
	}
}

// withoutReference returns the reason for which the reference rejects an answer, with
// only the rules and facts of the instance. Its atoms are shown ones, and so no secret.
func withoutReference(reason *compare.Reason, instance *ast.Program) *compare.Reason {
	isSecret := func(at cite.Place) bool { return !workspace.Includes(instance, at.Span) }
	public := &compare.Reason{Kind: reason.Kind, Holds: reason.Holds, Lacks: reason.Lacks, Atom: reason.Atom, Rules: []compare.Rule{}}
	for _, rule := range reason.Rules {
		if !isSecret(rule.Place) {
			public.Rules = append(public.Rules, compare.Rule{Rule: rule.Rule, Role: rule.Role})
		}
	}
	for _, fact := range reason.Facts {
		if !isSecret(fact.Place) {
			public.Facts = append(public.Facts, fact)
		}
	}
	return public
}
