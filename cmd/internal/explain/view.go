package explain

import (
	"context"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A view shows a program as one lecture does, whether or not it has an answer set.
type view struct {
	name string
	fill filler
}

// A filler sets a view's field of the result.
type filler func(context.Context, *workspace.Workspace, question, *Result) error

// LeastView is the name of the only view that takes a set.
const LeastView = "least"

// views are in the order of a course.
var views = []view{
	{"grounding", showGrounding},
	{LeastView, showLeast},
	{"fitting", showFixpoint(textbook.Fitting)},
	{"wellfounded", showFixpoint(textbook.WellFounded)},
	{"completion", showCompletion},
	{"models", showModels},
	{"ht", showHereThere},
}

// Views returns the names that [Request.View] may have.
func Views() []string { return cite.Each(views, func(v view) string { return v.name }) }

func show(ctx context.Context, w *workspace.Workspace, name string, q question, result *Result) error {
	for _, v := range views {
		if v.name == name {
			result.View = name
			return v.fill(ctx, w, q, result)
		}
	}
	return source.Diagnostics{source.Errorf(source.Span{}, "there is no view %q", name).WithID(questionID)}
}
