package explain

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// A Judgement says whether the set of a request is stable, and why.
type Judgement struct {
	Verdict Verdict `json:"verdict"`
	GivenSet

	// Reduct is nil if there is no whole set to reduce by, or if a stable set is only
	// the setting for a question about an atom.
	Reduct *Reduct `json:"reduct,omitempty"`

	// The cause is in the fields that go with the verdict.
	Violations  *cite.List[Violation] `json:"violations,omitempty"`
	Unsupported []string              `json:"unsupported,omitempty"`
	Blocked     []Blocked             `json:"blocked,omitempty"` // for the first of these
	Unfounded   *UnfoundedSet         `json:"unfounded,omitempty"`
	Conflict    *conflict.Result      `json:"conflict,omitempty"` // with [NoSuchAtoms]
}

// A GivenSet is the set of a request, with what was added to it.
type GivenSet struct {
	Atoms []string `json:"atoms"` // added ones included
	// AddedFacts were not in the request. They are facts, or hidden atoms that follow
	// from facts.
	AddedFacts []string `json:"addedFacts,omitempty"`
	// AddedHidden were not in it either. They are from an answer set that shows it.
	AddedHidden []string `json:"addedHidden,omitempty"`
}

// A Violation is a ground rule whose body is true and whose head is false.
type Violation struct {
	Rule    cite.Rule `json:"rule"`
	Head    HeadKind  `json:"head"`
	HasBody bool      `json:"hasBody"`
	Chosen  []string  `json:"chosen,omitempty"` // the true atoms of a choice
}

// A HeadKind tells what a violated rule asks for.
type HeadKind string

// The kinds of head.
const (
	NoHead     HeadKind = "none"
	ChoiceHead HeadKind = "choice"
	PlainHead  HeadKind = "plain" // a literal or a disjunction
)

// An UnfoundedSet is true atoms that are supported only by way of themselves.
type UnfoundedSet struct {
	Loop
	// External are the rules that could support it from outside, and why each fails.
	External cite.List[Obstacle] `json:"external"`
}

// answerInSet answers a question with a set. Only a stable one is asked about an atom.
func (e *explainer) answerInSet(ctx context.Context, q question, result *Result) error {
	given, err := e.complete(ctx, q)
	if err != nil {
		return err
	}
	judgement := &Judgement{GivenSet: given.GivenSet}
	if given.isRefused {
		err := e.refuseLine(ctx, given.assumptions, judgement)
		if judgement.Verdict != "" {
			result.Set = judgement
		}
		return err
	}
	set := given.set
	t, err := e.try(ctx, set)
	if err != nil {
		return err
	}
	judgement.Verdict = t.verdict()
	if judgement.Verdict == Stable {
		if err := e.priceGiven(ctx, set, result); err != nil {
			return err
		}
	}
	if judgement.Verdict == Stable && q.subject != nil {
		result.Set = judgement
		result.Atom, err = e.membership(ctx, q, set, result.Costs)
		return err
	}
	if err := e.addGrounds(ctx, judgement, t); err != nil {
		return err
	}
	result.Set = judgement
	return nil
}

// addGrounds gives a verdict its reduct and its cause. These are of the ground program that
// the views show, whichever of its loops the set touches.
func (e *explainer) addGrounds(ctx context.Context, judgement *Judgement, t trial) error {
	wider, set, err := e.widenedFor(ctx, t.set)
	if err != nil {
		return err
	}
	if wider != e {
		if t, err = wider.try(ctx, set); err != nil {
			return err
		}
	}
	if judgement.Reduct, err = wider.reduct(ctx, t); err != nil {
		return err
	}
	wider.addCause(judgement, t)
	return nil
}

func (e *explainer) addCause(judgement *Judgement, t trial) {
	switch t.verdict() {
	case NotAModel:
		violations := cite.First(t.violated, e.rows.Or(cite.FewRows), func(rule ground.Rule) Violation {
			return e.violation(rule, t.set)
		})
		judgement.Violations = &violations
	case Unsupported:
		atoms := cite.Sorted(e.program, t.unsupported)
		judgement.Unsupported = cite.Each(atoms, e.atomText)
		for _, a := range atoms[:min(len(atoms), e.rows.Or(cite.FewRows))] {
			judgement.Blocked = append(judgement.Blocked, e.blocked(a, t.set))
		}
	case Unfounded:
		loop := e.unfoundedLoop(t)
		judgement.Unfounded = &UnfoundedSet{
			Loop:     e.loop(loop),
			External: e.obstacles(e.definitions.ExternalSupports(loop), t.set),
		}
	}
}

func (e *explainer) violation(rule ground.Rule, set semantics.Set) Violation {
	p := e.program
	v := Violation{Rule: e.instance(rule), Head: PlainHead, HasBody: len(rule.Body) > 0}
	switch {
	case len(rule.Head) == 0:
		v.Head = NoHead
	case textbook.IsChoice(p, rule):
		offered := textbook.Positive(p, p.Derivable(rule)...)
		v.Head = ChoiceHead
		v.Chosen = cite.Atoms(p, slices.DeleteFunc(offered, func(a ground.Atom) bool { return !set[a] }))
	}
	return v
}
