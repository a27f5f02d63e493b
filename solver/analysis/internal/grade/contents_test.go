package grade

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

type texts = map[string]string

func prepared(t *testing.T, all texts, part *Part) *Part {
	t.Helper()
	if err := Prepare(context.Background(), open(all), part); err != nil {
		t.Fatal(err)
	}
	return part
}

// settled marks a submission as the command does, and returns its verdict, doubt and choice.
func settled(t *testing.T, all texts, r Request) (*Mark, string) {
	t.Helper()
	mark := run(t, all, r)
	if r.Files == nil {
		err := mark.Settle(r.Part, func(choice []string) (*Mark, error) {
			r.Files = choice
			return run(t, all, r), nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return mark, strings.TrimSpace(fmt.Sprint(mark.Verdict, " ", mark.Doubt, " ", strings.Join(mark.Choice, " ")))
}

func TestEachFileHasARoleAndNoVerdictRestsOnAGuess(t *testing.T) {
	part := prepared(t, files, part("free.lp", "wish.lp"))
	const strict = right + ":- pick(1). "
	for _, test := range []struct {
		files          texts
		roles, verdict string
	}{
		{texts{"a.lp": right, "b/p.lp": "item(1..9). wanted(7)."}, "program instance", "pass"},
		{texts{"a.lp": right, "p.lp": "#const n = 9. item(1..n)."}, "program instance", "pass"},
		{texts{"a.lp": right, "p.lp": "item(1..9). #show pick/1."}, "program instance", "pass"},
		{texts{"a.lp": guess, "rest.zip": ""}, "program other", "undecided files"},
		{texts{"a.lp": right, "run.lp": `#include "a.lp". wanted(1).`}, "program instance", "pass"},
		{texts{"a.lp": guess, "p.lp": "wanted(1)."}, "program instance", "fail"},
		{texts{"p.lp": "wanted(1)."}, "instance", "error"},
		{texts{"a.lp": "1 { pick(X) : item(X) } n. " + wish, "n.lp": "#const n = 2."}, "program part", "pass"},
		{texts{"a.lp": "#const n = 1. " + right, "z.zip/a.lp": "#const n = 1.\n" + right}, "program copy", "pass"},
		{texts{"a.ASP": guess, "b.lp.txt": wish, "notes.txt": "Done.", "x.py": wish}, "program part other other", "pass"},
		{texts{"a.txt": right, "out.txt": "pick(1)."}, "program other", "pass"},
		{texts{"a.lp": right, "old.txt": strict}, "program spare", "pass"},
		{texts{"a.lp": guess, "b.txt": wish}, "program spare", "undecided files a.lp b.txt"},
		{texts{"a.lp": guess + `#include "Lib\\B.lp".`, "lib/b.lp": `#include "c.in".`, "lib/c.in": wish}, "program included included", "pass"},
		{texts{"a.lp": right, "old.lp": strict}, "program program", "undecided files a.lp"},
		{texts{"a.lp": guess, "b.lp": right}, "program program", "undecided files b.lp"},
		{texts{"a.lp": right, "b.lp": right + "% again"}, "program program", "pass"},
		{texts{"a.lp": guess, "b.lp": wish, "old.lp": strict}, "program part program", "undecided files a.lp b.lp"},
		{texts{"a.lp": right, "scratch.lp": "p("}, "program part", "undecided files a.lp"},
		{texts{"a.lp": right, "p.lp": "wanted(1).", "run.lp": `#include "a.lp". #include "p.lp".`}, "included included program", "undecided files a.lp"},
		{texts{"a.lp": guess, "b.lp": ":- pick(1)."}, "program part", "fail"},
		{texts{"1.lp": guess, "2.lp": "b.", "3.lp": "c.", "4.lp": "d.", "5.lp": "e.", "6.lp": "f."}, "program part part part part part", "undecided files"},
	} {
		mark, verdict := settled(t, files, request(part, test.files))
		roles := strings.Join(cite.Each(mark.Contents, func(item Item) string { return string(item.Role) }), " ")
		if roles != test.roles || verdict != test.verdict {
			t.Errorf("%q\nhas %s: %s\nwant %s: %s", test.files, roles, verdict, test.roles, test.verdict)
		}
	}
}

func TestAWantedFileIsFoundUnderTheNamesThatSystemsGiveIt(t *testing.T) {
	part := prepared(t, files, part("wish.lp"))
	for _, test := range []struct {
		files      texts
		renumbered bool
		verdict    string
	}{
		{texts{"hw.lp": right, "old/hw.lp": guess, "HW.lp": guess}, false, "pass"},
		{texts{"hw.lp": guess, "rest.lp": wish}, false, "fail"},
		{texts{"hw.lp": guess + `#include "rest.lp".`, "rest.lp": wish}, false, "pass"},
		{texts{"hw.zip/src/HW.lp.txt": right, "hw.zip/src/old/hw.lp": guess}, false, "pass"},
		{texts{"hw-2.lp": guess + `#include "rest.lp".`, "rest-1.lp.txt": wish}, true, "pass"},
		{texts{"hw-2.lp": right}, false, "error"},
		{texts{"myhw.lp": right}, false, "error"},
		{texts{"new/hw.lp": guess + `#include "rest.lp".`, "new/rest.lp": wish, "rest.lp": ""}, false, "pass"},
		{texts{"a/hw.lp": right, "b/hw.lp": right}, false, "pass"},
		{texts{"a/src/hw.lp": right, "b/hw.lp": guess}, false, "undecided files"},
	} {
		r := request(part, test.files)
		r.Files = []string{"hw.lp"}
		r.Folder.Renumbered = test.renumbered
		if _, verdict := settled(t, files, r); verdict != test.verdict {
			t.Errorf("%q gets %s, want %s", test.files, verdict, test.verdict)
		}
	}
}

func TestAnIncludeReachesNothingOutsideTheFolder(t *testing.T) {
	for _, path := range []string{"../a.lp", "/b.lp", "secret.lp", "x/../../b.lp", "-"} {
		mark := run(t, files, request(part("wish.lp"), texts{"a.lp": right + `#include "` + path + `".`, "b.lp": ""}))
		if mark.Verdict != Error || !strings.Contains(mark.Errors[0].Message.Message, errAbsent.Error()) {
			t.Errorf("%s gives %s", path, encode(t, mark))
		}
	}
}

func TestAPassMustBeEarned(t *testing.T) {
	const (
		closure = "r(X,Y) :- e(X,Y). r(X,Z) :- r(X,Y), e(Y,Z). "
		shows   = "#show r/2. #show cyclic/0."
	)
	all := maps.Clone(files)
	all["path.lp"] = "e(1,2)."
	all["path.json"] = `{"Call": [{"Witnesses": [{"Value": ["r(1,2)"]}]}], "Result": "SATISFIABLE", "Models": {"Number": 1, "More": "no"}}`
	all["unshown.lp"] = "pool(X) :- item(X). 1 { pick(X) : pool(X) } 2. " + wish
	all["closure.lp"] = closure + "#show r/2."
	listed := func() *Part { return &Part{Instances: []string{"path.lp"}, Expected: []string{"path.json"}} }
	unshown := func() *Part { return &Part{Reference: "unshown.lp", Instances: []string{"wish.lp"}} }
	for _, test := range []struct {
		part       *Part
		text, want string
	}{
		{&Part{Reference: "closure.lp"}, "", "undecided vacuous"},
		{&Part{Reference: "closure.lp"}, closure, "undecided vacuous"},
		{&Part{Reference: "closure.lp"}, "r(1,1).", "fail"},
		{part("free.lp"), guess, "undecided untested"},
		{part("free.lp"), right, "pass"},
		{listed(), closure + "cyclic :- r(X,X). " + shows, "pass"},
		{listed(), closure + "cyclic :- r(X,Y). " + shows, "undecided unlisted"},
		{listed(), closure + "cyclic :- r(X,Y).", "undecided unlisted"},
		{listed(), closure + "#show r/2. #show cyclic : r(X,Y).", "undecided unlisted"},
		{listed(), "step(X,Y) :- e(X,Y). r(X,Y) :- step(X,Y).", "pass"},
		{unshown(), right, "undecided helpers"},
		{unshown(), guess, "fail"},
	} {
		mark, got := settled(t, all, request(prepared(t, all, test.part), texts{"a.lp": test.text}))
		if r := mark.First(Undecided); r != nil {
			got += " " + string(r.Doubt)
		}
		if got != test.want {
			t.Errorf("%s\ngets %s, want %s", test.text, got, test.want)
		}
	}
}

func TestWhenAListIsComplete(t *testing.T) {
	const (
		one     = `{"Value": ["pick(1)"], "Costs": [1]}`
		optimum = `"Result": "OPTIMUM FOUND", "Models": {"More": "no", "Optimum": "yes", "Costs": [1], `
	)
	for _, test := range []struct{ witnesses, summary, plain, complete string }{
		{`{"Costs": [3]}, {"Costs": [1]}, ` + one, optimum + `"Number": 3, "Optimal": 1}`, "all", "all"},
		{`{"Costs": [3]}, ` + one, optimum + `"Number": 2, "Optimal": 1}`, "some", "all"},
		{one, optimum + `"Number": 3, "Optimal": 1}`, "some", "all"},
		{one, optimum + `"Number": 3, "Optimal": 2}`, "some", "refused"},
		{`{"Value": ["a"]}`, `"Result": "SATISFIABLE", "Models": {"Number": 1, "More": "yes"}`, "some", "all"},
		{`{"Value": ["a"]}`, `"Result": "SATISFIABLE", "Models": {"Number": 2, "More": "no"}`, "some", "refused"},
		{`{"Value": ["a"]}`, `"Result": "SATISFIABLE", "Models": {"Number": 1, "More": "yes"}, "Shows": ["a/0"]`, "some", "refused"},
	} {
		w := open(texts{"a.json": `{"Call": [{"Witnesses": [` + test.witnesses + `]}], ` + test.summary + `}`})
		for isComplete, want := range map[bool]string{false: test.plain, true: test.complete} {
			got := "some"
			if e, err := readExpectation(w, "a.json", isComplete); err != nil {
				got = "refused"
			} else if e.Complete {
				got = "all"
			}
			if got != want {
				t.Errorf("%s with %s, said to be complete: %v, lists %s, want %s", test.witnesses, test.summary, isComplete, got, want)
			}
		}
	}
}
