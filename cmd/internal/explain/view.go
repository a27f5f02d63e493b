package explain

import (
	"context"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A view shows a program as one lecture does, whether or not it has an answer set.
type view struct {
	name string
	// fill sets the view's field of the result.
	fill func(context.Context, *workspace.Workspace, question, *Result) error
}

// views are in the order of a course.
var views = []view{
	{"completion", showCompletion},
}

// Views returns the names that [Request.View] may have.
func Views() []string { return cite.Each(views, func(v view) string { return v.name }) }

func show(ctx context.Context, w *workspace.Workspace, name string, q question, result *Result) error {
	for _, v := range views {
		if v.name == name {
			return v.fill(ctx, w, q, result)
		}
	}
	return source.Diagnostics{source.Errorf(source.Span{}, "there is no view %q", name).WithID(questionID)}
}
