package gradebook

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// fill gives 7.5 points to each submission, which is written as "name_id".
func fill(t *testing.T, text string, platform handin.Platform, names ...string) (string, error) {
	path := filepath.Join(t.TempDir(), "grades.csv")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	book, err := Read(path, analysis.PointsOf(10), "", func(source.Diagnostic) {})
	if err != nil {
		return "", err
	}
	var submissions []*handin.Submission
	for _, text := range names {
		name, id, _ := strings.Cut(text, "_")
		submissions = append(submissions, &handin.Submission{Student: analysis.Student{ID: id, Name: name}, Platform: platform})
	}
	if err := book.Match(submissions); err != nil {
		return "", err
	}
	points := analysis.PointsOf(7.5)
	return book.Filled(func(int) *analysis.Points { return &points }), nil
}

// In each book, @ stands where the points go.
func TestOnlyTheGradesChange(t *testing.T) {
	for name, c := range map[string]struct {
		book, points string
		platform     handin.Platform
		names        []string
	}{
		"comments over several lines": {"\uFEFFIdentifier,Full name,Status,Grade,Maximum grade,Feedback comments\r\n" +
			"\"Participant 1\",\"Stüdent O'A\",x,@,10.00,\"a,\"\"\r\nb\nc\"\r\nParticipant 2,Student B,x,@,10.00,=1\r\n", "7.50", handin.Moodle, []string{"Student B_2", "Stüdent OA_1"}},
		"in German": {"ID,Vollständiger Name,ID-Nummer,Status,Bewertung,Bestwertung,Bewertung kann geändert werden\n" +
			"Teilnehmer/in1,Student A,007,x,@,\"10,00\",Ja\nTeilnehmer/in2,Student B,008,x,,\"10,00\",Ja", `"7,50"`, handin.Moodle, []string{"Student A_1"}},
		"anonymous": {"Identifier,Status,Grade,Maximum grade\nParticipant 1,x,,10\nParticipant 2,x,@,10\n", "7.50", handin.Moodle, []string{"Participant_2"}},
		"a group with the number of a student": {"Identifier,Full name,Status,Group,Grade,Maximum grade\nParticipant 1,Student A,x,Team 2,,10\n" +
			"Participant 2,Student B,x,Team 1,@,10\nParticipant 3,Student C,x,Team 1,@,10\n", "7.50", handin.Moodle, []string{"Team 1_1"}},
		"a group that is named like a student's number": {"Identifier,Full name,ID number,Status,Group,Grade,Maximum grade\n" +
			"Participant 1,Student A,5,x,4,,10\nParticipant 2,Student B,6,x,5,@,10\n", "7.50", handin.Moodle, []string{"5_9"}},
		"a group with several markers": {"Identifier,Full name,Status,Group,Marker 1,Marker 2,Grade,Maximum grade\n" +
			"Participant 1,Student A,x,4,5,5,,10\nParticipant 2,Student B,x,5,3,3,@,10\n", "7.50", handin.Moodle, []string{"5_9"}},
		"namesakes, and the number of another assignment": {"Identifier,Full name,Status,Grade,Maximum grade\nParticipant 1,Student A,x,,10\n" +
			"Participant 2,Student A,x,@,10\nParticipant 3,Student B,x,,10\n", "7.50", handin.Moodle, []string{"Student A_2", "Student C_3"}},
		"the one column that fits": {"Student,ID,Section,A (1),B (2),C (3),Current Score (2026)\nPoints Possible,,,20.00,10.00,5.00,(read only)\n" +
			"\"A, Student\",11,s,3.00,@,,\n", "7.50", handin.Canvas, []string{"astudent_11"}},
		"semicolons and split names": {"LastName;FirstName;ID;Section;A (1)\n    Points Possible;;;;10,00\nA;Student;11;s;@\n", "7,50", handin.Canvas, []string{"astudent_11"}},
	} {
		got, err := fill(t, strings.ReplaceAll(c.book, "@", ""), c.platform, c.names...)
		if got != strings.ReplaceAll(c.book, "@", c.points) {
			t.Errorf("%s gives %v\n%s", name, err, got)
		}
	}
}

func TestAMistakeStandsAtItsLine(t *testing.T) {
	const moodle = "Identifier,Full name,Status,Grade,Maximum grade\n"
	for book, want := range map[string]struct {
		line    int
		message string
	}{
		moodle + "Participant 1,A,x,,10\nParticipant 2,B,x,10":          {3, "this row has 4 cells"},
		moodle + "Participant 1,\"A,x,,10":                              {2, "a quote in this row"},
		moodle + "Participant 1,A,x,good,10":                            {2, "not a number"},
		moodle + "Participant 1,A,x,,5":                                 {2, "Moodle would drop each grade above 5"},
		moodle + "Participant 1,M\xfcller,x,,10":                        {2, "not UTF-8"},
		moodle + "Participant 1,B,x,,10":                                {1, "no submission has the id and the name"},
		"Identifier,Full name,Status,Grade,Scale\nParticipant 1,A,x,,a": {1, "no column has grades in points"},
		"name,mark\nA,3":                     {2, "a row of Moodle's begins like"},
		"Student,ID,Section,A (1)\nA,1e3,s,": {2, "not a whole number"},
		"Student,ID,Section,A (1),B (2)\nPoints Possible,,,10,10\nA,1,,,": {1, "not clear which column"},
		// A may be this homework's, with a 0 for one who has not handed in.
		"Student,ID,Section,A (1),B (2)\nPoints Possible,,,10,10\nA,1,,0,": {1, "not clear which column"},
	} {
		_, err := fill(t, book, handin.Moodle, "A_1")
		var mistakes source.Diagnostics
		if !errors.As(err, &mistakes) || mistakes[0].Span.Line() != want.line || !strings.Contains(mistakes[0].Message, want.message) {
			t.Errorf("%s\ngives %v", book, err)
		}
	}
}
