// Package grade marks a submission: it passes a [Part] of a [Homework] if it is proved to have
// the right answers on every instance. These are the answers of a reference encoding, or
// those in the files that clingo's --outf=2 writes.
//
// [Prepare] checks a part once, so that no submission is blamed for a fault in it.
// [Run] then marks one submission:
//
//  1. It finds the files of its [Folder] that make up the program (contents.go).
//  2. On each instance it runs a strict comparison (package compare), and takes all that
//     speaks of the reference's text out of the outcome (judge.go).
//  3. For the feedback, it runs package check on the submission (review.go), and finds
//     the requirements that a wrong one meets all the same (evidence.go).
//
// Each step is reported as soon as it is done, as a piece of the [Mark]. So a caller that
// runs this in a process of its own loses only one step if that process dies, and can
// have another take up the rest.
//
// [Mark.Settle] then asks whether another choice of the files would get another verdict.
//
// The marks of one student are an [Assessment], which gives the points and the feedback.
//
// [Record] writes the files of expected answers from a reference.
package grade

import (
	"context"
	"errors"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// DefaultLimit bounds each grounding: a quarter of the usual limit. A class has several
// programs whose grounding never ends, and each costs two seconds and 400 MB an instance.
const DefaultLimit = 5_000_000

// A Request names one submission, and says what is wanted of it.
type Request struct {
	Part *Part
	// Folder has the submission. The loader of the workspace serves only the homework.
	Folder *Folder
	// Files name those to mark. Without any, these are all programs in the folder.
	Files []string
	// VerdictOnly ends the marking at the first failure or error.
	VerdictOnly bool
	// Skip is the number of instances that have their results already.
	Skip int
	// Review asks for the findings of package check, of the kinds that it is true of.
	Review func(id string) bool
	// Reveal leaves the reference's rules and facts in the reasons.
	Reveal bool
	// Names are the front end's names of settings, for the messages in the mark.
	Names source.Names
	// Report, if set, is given each piece of the mark as soon as it is known.
	Report func(piece *Mark)
}

// A marker is what the steps of one run share.
type marker struct {
	request    Request
	mark       *Mark
	reader     *reader
	submission *submission
	workspace  *workspace.Workspace // reads the homework and the submission, and gives no warnings
	instances  *ast.Program         // all of them together, to tell their files
	listings   []*expectation       // by instance; nil if there is a reference
}

// Run marks one submission. It uses the settings of w, but not its files. Whatever is
// wrong with the submission is in the mark, and so is the end of the context. An error
// says that the homework is bad, which [Prepare] would have found.
func Run(ctx context.Context, w *workspace.Workspace, request Request) (*Mark, error) {
	m := &marker{request: request, mark: &Mark{}, reader: newReader(request.Folder)}
	if err := m.run(ctx, w); err != nil && !workspace.IsInterrupt(err) {
		return nil, err
	}
	m.mark.Close(request.Part)
	return m.mark, nil
}

func (m *marker) run(ctx context.Context, w *workspace.Workspace) error {
	part := m.request.Part
	settings := w.Quiet().Settings() // the warnings of the homework have been given, and may quote the reference
	var err error
	m.instances, err = workspace.New(settings, part.Instances...).Tree(ctx)
	if err != nil {
		return err
	}
	var mistakes source.Diagnostics
	err = m.read(ctx)
	if errors.As(err, &mistakes) {
		m.report(&Mark{Errors: cite.Each(mistakes, m.message)})
		return nil
	}
	if err != nil || m.submission == nil {
		return err
	}
	m.report(&Mark{Files: m.submission.names(), Doubt: part.doubtOf(m.submission.tree)})
	m.submission.renameApart(m.instances)
	settings.Load = m.submission.joinLoader(settings.Load, part.Reference)
	m.workspace = workspace.New(settings)
	m.listings, err = readExpected(w, part)
	if err != nil {
		return err
	}
	for i := m.request.Skip; i < len(part.instances()) && ctx.Err() == nil; i++ {
		result := m.judge(ctx, i)
		if i == 0 && result.Errors != nil && result.Errors[0].ID == source.IDUnsafe { // it would come again with each instance
			m.report(&Mark{Errors: result.Errors})
			break
		}
		m.report(&Mark{Results: []*Result{result}})
		if m.request.VerdictOnly && (result.Verdict == Fail || result.Verdict == Error) {
			break
		}
	}
	if m.request.Review != nil && ctx.Err() == nil {
		m.report(&Mark{Findings: m.review(ctx)})
		m.report(&Mark{Meets: m.meets(ctx)})
	}
	return nil
}

func (m *marker) report(piece *Mark) {
	m.mark.Add(piece)
	if m.request.Report != nil {
		m.request.Report(piece)
	}
}
