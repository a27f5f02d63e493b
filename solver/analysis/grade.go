package analysis

import (
	"context"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/grade"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

// The types of marking.
type (
	// A Homework is one or more Parts.
	Homework = grade.Homework
	// A Part is a Reference or Expected answers, the Instances, and what they are worth.
	Part = grade.Part
	// Points are those of a Part, or of a Homework.
	Points = grade.Points
	// A Credit is the way in which the Points of a Part are earned.
	Credit = grade.Credit
	// A Student is the author of a submission.
	Student = grade.Student
	// A Folder is all that one student has handed in, in memory.
	Folder = grade.Folder
	// A File is one text of a Folder.
	File = grade.File
	// A MarkRequest names a Part and a Folder, and says what is wanted.
	MarkRequest = grade.Request
	// A Mark is the verdict on one Part of a submission.
	Mark = grade.Mark
	// An Assessment is the Marks of one Student. Its Document is the feedback.
	Assessment = grade.Assessment
	// A Grading is the Assessments of a class. It gives their table and their gradebook.
	Grading = grade.Grading
)

const (
	// MarkingLimit is a ground limit that suits a class, in which some groundings never end.
	MarkingLimit = grade.DefaultLimit
	// FeedbackHeading opens each page of feedback, and so tells it from other files.
	FeedbackHeading = grade.FeedbackHeading
	// GradebookHeading opens each gradebook.
	GradebookHeading = grade.GradebookHeading
	// IDCrash is the id of an error for which a Mark is given no points yet.
	IDCrash = grade.IDCrash
	// OnePoint is the unit in which Points are written.
	OnePoint = grade.OnePoint
)

// The kinds of Credit.
const (
	AllOrNothing = grade.AllOrNothing
	PerInstance  = grade.PerInstance
)

// PointsOf rounds a number of points to hundredths.
func PointsOf(number float64) Points { return grade.PointsOf(number) }

// IsProgram reports whether a file is named like a program.
func IsProgram(name string) bool { return grade.IsProgram(name) }

// Stem returns name without the ending that makes it a program.
func Stem(name string) string { return grade.Stem(name) }

// Prepare checks a part of a homework once, so that no submission is blamed for a fault in it. Like
// [Compare], it takes all of s but its files.
func Prepare(ctx context.Context, s *session.Session, part *Part) error {
	if err := checkPart(part); err != nil {
		return err
	}
	return grade.Prepare(ctx, workspace.Of(ctx, s), part)
}

func checkPart(part *Part) error {
	switch {
	case part.Budget < 0:
		return errNegativeBudget
	case (part.Reference == "") == (part.Expected == nil):
		return refuse("a part has either a reference or expected answers")
	case part.Expected != nil && len(part.Expected) != len(part.Instances):
		return refuse("a part has one file of expected answers for each instance")
	case part.Complete && part.Expected == nil:
		return refuse("%s needs %s", source.Complete, source.Expected)
	}
	return nil
}

// Record returns the answers of the reference on instance i, which encode as clingo's JSON.
func Record(ctx context.Context, s *session.Session, part *Part, i int) (*grade.Output, error) {
	if part.Reference == "" || i < 0 || i >= len(part.Instances) {
		return nil, refuse("to record answers takes a reference and one of its instances")
	}
	return grade.Record(ctx, workspace.Of(ctx, s), part, i)
}

// Grade marks one submission against a prepared part. What is wrong with the submission is in
// the mark. If it has several files, the mark's method Settle finds out whether their choice matters.
func Grade(ctx context.Context, s *session.Session, request MarkRequest) (*Mark, error) {
	if request.Part == nil || request.Folder == nil {
		return nil, refuse("marking takes a part and a folder")
	}
	if err := checkPart(request.Part); err != nil {
		return nil, err
	}
	return grade.Run(ctx, workspace.Of(ctx, s), request)
}
