package grade

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// The homework is to pick one or two items, among them each wanted one. All that is the
// reference's own has "secret" in it.
var files = map[string]string{
	"secret.lp": `#include "secret-part.lp".
		secret_item(X) :- item(X).
		%! means: one or two are picked
		1 { pick(X) : secret_item(X) } 2.
		%! means: {X} is a secret loss
		secret_lost :- wanted(X), not pick(X).
		#show pick/1.`,
	"secret-part.lp": "%! means: all wanted are picked\n:- secret_lost.",
	"free.lp":        "item(1..3).",
	"wish.lp":        "item(1..3). wanted(2).",
	"greedy.lp":      "item(1..3). wanted(1..3).",
	"open.lp":        "item(1..3). { wanted(X) } :- item(X).",
}

const (
	guess = "1 { pick(X) : item(X) } 2. "
	wish  = ":- wanted(X), not pick(X). "
	right = guess + wish + "#show pick/1. "
)

func part(instances ...string) *Part {
	return &Part{Reference: "secret.lp", Instances: instances}
}

func open(texts map[string]string) *workspace.Workspace {
	return workspace.New(workspace.Settings{Load: workspace.Memory(texts), Limit: 10_000})
}

// request asks to mark a submission with these files.
func request(part *Part, texts map[string]string) Request {
	folder := &Folder{}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		folder.Files = append(folder.Files, File{Name: name, Text: texts[name]})
		if strings.HasSuffix(name, ".zip") {
			folder.Files[len(folder.Files)-1] = File{Name: name, Problem: "damaged", IsSealed: true}
		}
	}
	return Request{Part: part, Folder: folder, Review: func(string) bool { return true }}
}

func run(t *testing.T, texts map[string]string, r Request) *Mark {
	t.Helper()
	mark, err := Run(context.Background(), open(texts), r)
	if err != nil {
		t.Fatal(err)
	}
	return mark
}

func verdicts(m *Mark) string {
	return string(m.Verdict) + ": " + strings.Join(cite.Each(m.Results, func(r *Result) string { return string(r.Verdict) }), " ")
}

// submissions has the verdicts of each on free.lp, wish.lp, greedy.lp and open.lp.
var submissions = map[string]string{
	right:        "pass: pass pass pass pass",
	guess + wish: "pass: pass pass pass pass",
	"":           "fail: fail fail fail fail",
	guess:        "fail: pass fail fail fail",
	"1 { p(X) : item(X) } 2. :- wanted(X), not p(X). #show. #show pick(X) : p(X).": "pass: pass pass pass pass",
	guess + wish + "#show item/1.":               "fail: fail fail pass fail",
	right + "#project item/1. #show wanted/1.":   "pass: pass pass pass pass",
	right + "wanted(X) :- pick(X).":              "pass: pass pass pass pass",
	right + "wanted(2).":                         "fail: fail pass pass fail",
	right + "item(4).":                           "fail: fail fail pass fail",
	right + "secret_lost. secret_item(7).":       "pass: pass pass pass pass",
	"#program other. " + right:                   "fail: fail fail fail fail",
	right + ":- pick(1), pick(3).":               "fail: fail pass pass fail",
	right + ":~ . [1]":                           "fail: fail fail pass fail",
	right + "n(0) :- wanted(2). n(X+1) :- n(X).": "error: pass error error error",
	guess + "n(0) :- wanted(3). n(X+1) :- n(X).": "fail: pass fail error error",
	right + "#external wanted(1). [true]":        "fail: fail fail pass fail",
	right + "p(X).":                              "error: ",
	right + "p(":                                 "error: ",
	right + `#include "secret.lp".`:              "error: ",
}

func TestVerdicts(t *testing.T) {
	part := part("free.lp", "wish.lp", "greedy.lp", "open.lp")
	for text, want := range submissions {
		if got := verdicts(run(t, files, request(part, map[string]string{"a.lp": text}))); got != want {
			t.Errorf("%s\ngets %q, want %q", text, got, want)
		}
	}
}

func TestAMarkHoldsNothingOfTheReferenceUnlessRevealed(t *testing.T) {
	part := part("free.lp", "wish.lp", "greedy.lp", "open.lp")
	revealed := 0
	for text := range submissions {
		if strings.Contains(text, "secret") {
			continue
		}
		r := request(part, map[string]string{"a.lp": text})
		if kept := encode(t, run(t, files, r)); strings.Contains(kept, "secret") {
			t.Errorf("%s\nleaks in %s", text, kept)
		}
		r.Reveal = true
		revealed += strings.Count(encode(t, run(t, files, r)), ":- secret_lost.")
	}
	if revealed == 0 {
		t.Error("no mark would have had a rule of the reference anyway")
	}
}

func encode[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestRecordedAnswersGiveTheVerdictsOfTheReference(t *testing.T) {
	part := part("free.lp", "wish.lp", "greedy.lp", "open.lp")
	texts := maps.Clone(files)
	recorded := &Part{Instances: part.Instances}
	for i, instance := range part.Instances {
		output, err := Record(context.Background(), open(files), part, i)
		if err != nil {
			t.Fatal(err)
		}
		texts[instance+".json"] = encode(t, output)
		recorded.Expected = append(recorded.Expected, instance+".json")
		if strings.Contains(encode(t, output), "secret") {
			t.Errorf("the answers of %s leak", instance)
		}
	}
	for text := range submissions {
		want := run(t, texts, request(part, map[string]string{"a.lp": text})).Results
		got := run(t, texts, request(recorded, map[string]string{"a.lp": text})).Results
		if len(got) != len(want) {
			t.Fatalf("%s\nhas %d results, want %d", text, len(got), len(want))
		}
		for i, r := range got {
			isOpen := r.Instance == "open.lp"
			if r.Verdict != want[i].Verdict && (!isOpen || r.Doubt != PooledList) || isOpen && r.Verdict == Pass {
				t.Errorf("%s\non %s gets %s, but %s by the reference", text, r.Instance, r.Verdict, want[i].Verdict)
			}
		}
	}
}

func TestTheFilesOfASubmissionAreOneProgram(t *testing.T) {
	for name, texts := range map[string]map[string]string{
		"side by side":             {"a.lp": guess, "b.lp": wish},
		"included in another part": {"a.lp": ":- pick(1).", "b.lp": right + `#program unused. #include "a.lp".`},
		"including each other":     {"a.lp": guess + `#include "b.lp".`, "b.lp": wish + `#include "a.lp".`},
		"a copy of an instance":    {"a.lp": right, "test.lp": files["wish.lp"] + "\n"},
		"a copy saved on Windows":  {"a.lp": right, "test.lp": "item(1..3).\r\nwanted(2).\r\n"},
		"named like an instance":   {"wish.lp": right},
	} {
		if got := verdicts(run(t, files, request(part("free.lp", "wish.lp"), texts))); got != "pass: pass pass" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestAClashWithTheInstanceIsNamedAtTheStudentsLine(t *testing.T) {
	texts := maps.Clone(files)
	texts["sized.lp"] = "#const n = 3. item(1..n)."
	mark := run(t, texts, request(part("sized.lp"), map[string]string{"a.lp": right + "\n#const n = 2."}))
	if e := mark.Results[0].Errors[0]; e.File != "a.lp" || e.Line != 2 || !strings.Contains(e.Hint, "sized.lp:1") {
		t.Errorf("a constant gives %s", encode(t, e))
	}
	for addition, want := range map[string]bool{
		"item(4).":                       true,
		"item(1..4).":                    true,
		"item(1).":                       false, // it passes
		"{ item(4) }.":                   false,
		"item(X+1) :- item(X), X < 4.":   false,
		"pick(1). most(2). :- most(-1).": false,
	} {
		mark := run(t, files, request(part("free.lp"), map[string]string{"a.lp": right + "\n" + addition}))
		isNoted := slices.ContainsFunc(mark.Findings, func(f Message) bool { return f.Line == 2 && strings.Contains(f.Hint, "test data") })
		if isNoted != want {
			t.Errorf("%s gives %s", addition, encode(t, mark.Findings))
		}
	}
}

func TestAReasonHasTheHorizonOfTheSubmissionAlone(t *testing.T) {
	const steps = "#include <incmode>. #show go/1. #program step(t). go(t). #program check(t). "
	texts := map[string]string{"r.lp": steps + ":- query(t), t < 3."}
	mark := run(t, texts, request(&Part{Reference: "r.lp"}, map[string]string{"a.lp": steps + ":- query(t), t < 2."}))
	r := mark.Results[0]
	if horizon := r.Rejected.Reason.Horizon; horizon == nil || *horizon != 2 || r.Accepted.Reason.Horizon != nil {
		t.Errorf("got %s", encode(t, r))
	}
}

func TestAnotherRunTakesUpTheRest(t *testing.T) {
	part := part("free.lp", "greedy.lp", "wish.lp")
	mark := &Mark{}
	r := request(part, map[string]string{"a.lp": guess})
	r.Report = func(piece *Mark) {
		if len(mark.Results) == 0 { // the process dies on the second instance
			mark.Add(piece)
		}
	}
	run(t, files, r)
	mark.BreakDown(part, source.Errorf(source.Span{}, "crash"))
	r.Skip = len(mark.Results)
	r.Report = mark.Add
	run(t, files, r)
	mark.Close(part)
	if got := verdicts(mark); got != "fail: pass error fail" {
		t.Error(got)
	}
}

func TestTheEndOfTimeIsNoPass(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	r := request(part("free.lp", "wish.lp"), map[string]string{"a.lp": right})
	r.Report = func(piece *Mark) {
		if piece.Results != nil {
			cancel()
		}
	}
	mark, err := Run(ctx, open(files), r)
	if err != nil || verdicts(mark) != "undecided: pass undecided" || mark.Results[1].Doubt != OutOfTime {
		t.Errorf("got %s, %v", encode(t, mark), err)
	}
}

func TestPrepare(t *testing.T) {
	for _, test := range []struct{ reference, instance, want string }{
		{right, "item(1). wanted(1).", ""},
		{right, "item(", "error: syntax"},
		{right, "item(X).", "error: variable X is unsafe"},
		{right, `#include "r.lp".`, "error: the instance i.lp is the reference, or includes it"},
		{"% to do", "item(1).", "error: the reference r.lp has no rule"},
		{"n(0). n(X+1) :- n(X).", "", "error: grounding stopped"},
		{right + "p(1/0).", "item(1). wanted(1).", "the reference has a warning of the kind operation-undefined"},
		{right, "item(1).", "no instance has facts for wanted/1"},
		{guess + wish, "item(1). wanted(1).", "the reference has no #show"},
		{guess + wish + "#show.", "item(1). wanted(1).", "no instance tests anything"},
		{right, "item(1). wanted(2).", "there is no answer on any instance"},
	} {
		var messages source.Diagnostics
		settings := open(map[string]string{"r.lp": test.reference, "i.lp": test.instance}).Settings()
		settings.Warn = func(d source.Diagnostic) { messages = append(messages, d) }
		err := Prepare(context.Background(), workspace.New(settings), &Part{Reference: "r.lp", Instances: []string{"i.lp"}})
		got := errors.Join(messages, err).Error()
		if !strings.Contains(got, test.want) || test.want == "" && got != "" || (err != nil) != strings.HasPrefix(test.want, "error") {
			t.Errorf("%s with %s:\ngot %q, want %q", test.reference, test.instance, got, test.want)
		}
	}
}

func TestAnInstanceNeedsNoPlanOfItsOwn(t *testing.T) {
	w := open(map[string]string{
		"i.lp":   "#include <incmode>. #program check(t). :- query(t), not arrived(t).",
		"i.json": `{"Call": [{}], "Result": "UNSATISFIABLE"}`,
	})
	if err := Prepare(context.Background(), w, &Part{Instances: []string{"i.lp"}, Expected: []string{"i.json"}}); err != nil {
		t.Error(err)
	}
}

func TestOnlyAFilledRectangleIsAGrid(t *testing.T) {
	for reference, want := range map[string]ast.Signature{
		"c(1..2,1..3,a).":                     {Name: "c", Arity: 3},
		"b(1,2,5). b(2,1,5). c(1..2,1..2,a).": {Name: "c", Arity: 3},
		"at(1..2,1..2,0..1).":                 {},
		"move((a;b),1..2,0).":                 {},
		"q(1..2,1..2).":                       {},
	} {
		part := &Part{Reference: "r.lp"}
		if err := Prepare(context.Background(), open(map[string]string{"r.lp": reference}), part); err != nil || part.Grid != want {
			t.Errorf("%s is drawn by %s, %v", reference, part.Grid, err)
		}
	}
}
