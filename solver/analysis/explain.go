package analysis

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/explain"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// ExplainBudget is the usual [Question.Budget].
const ExplainBudget = conflict.DefaultBudget

// A Question is what to explain. The zero value asks for a minimal conflict if there is no
// answer set, and otherwise for an overview.
type Question struct {
	// Why and WhyNot each hold an atom, such as "p(1)", or several to ask about them together. One
	// with _ stands for any that matches. If the premise is wrong, the other is answered.
	Why, WhyNot string
	// Model, if set, is a set of atoms: as an answer shows them, as facts, or "@" and the path of
	// a file. The question is whether it is stable and, if it is, what Why or WhyNot asks of it.
	Model *string
	// Exact adds no facts and no hidden atoms to Model.
	Exact bool
	// View is one of [Views]. It shows the whole program as a lecture does, in place of a question.
	View View
	// Budget is the steps for a conflict, for the optimum, and for a second answer set. 0 is [ExplainBudget].
	Budget int64
	// Rows is how long a list may be. 0 is about one screen, and a negative value has no limit.
	Rows int
}

// An Explanation has a field for each part of the answer, and the method Document.
type Explanation = explain.Result

// Stable is the verdict on a set that is an answer set.
const Stable = explain.Stable

// A View is one of [Views].
type View = explain.View

// A Value is what the operator of a view makes of an atom.
type Value = explain.Value

// Views returns the names of the views, in the order of a course.
func Views() []string { return explain.Views() }

// Explain answers a question about the program of s. With an error, the explanation has the
// parts that were known by then.
func Explain(ctx context.Context, s *session.Session, q Question) (*Explanation, error) {
	if err := q.check(); err != nil {
		return &Explanation{}, err
	}
	w, err := open(ctx, s)
	if err != nil {
		return &Explanation{}, err
	}
	return explain.Run(ctx, w, explain.Request(q))
}

func (q Question) check() error {
	switch {
	case q.Budget < 0:
		return errNegativeBudget
	case q.Why != "" && q.WhyNot != "":
		return refuse("ask %s or %s, one at a time", source.Why, source.WhyNot)
	case q.View != "" && !slices.Contains(Views(), string(q.View)):
		return refuse("there is no view %q: the views are %s", q.View, strings.Join(Views(), ", "))
	case q.View != "" && q.Why+q.WhyNot != "":
		return refuse("a view shows the whole program: ask %s or %s without %s", source.Why, source.WhyNot, source.View)
	case q.View != "" && q.View != explain.LeastView && q.Model != nil:
		return refuse("the view %s takes no set: %s goes with %s least, or with no view", q.View, source.Model, source.View)
	case q.Exact && q.Model == nil:
		return refuse("%s says how to read a set: give one with %s", source.Exact, source.Model)
	}
	return nil
}

// A Vocabulary is the atoms from which a reader may put a set together: the Certain and the Open ones.
type Vocabulary = explain.Vocabulary

// VocabularyOf returns the atoms that the ground rules of s mention.
func VocabularyOf(ctx context.Context, s *session.Session) (*Vocabulary, error) {
	return explain.VocabularyOf(ctx, workspace.Of(ctx, s))
}
