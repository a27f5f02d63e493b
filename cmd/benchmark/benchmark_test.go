package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gringo-lite/gringo-lite/parser"
)

// TestMain lets the test binary serve as the launcher.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == launchWord {
		main()
		return
	}
	os.Exit(m.Run())
}

func TestWorkloadsParseAndFollowTheSeed(t *testing.T) {
	if testing.Short() {
		t.Skip("it generates each instance three times")
	}
	for _, w := range workloads {
		text := w.generate(1)
		if random := strings.Contains(text, "(") && !strings.HasPrefix(text, "% args"); text != w.generate(1) || random && text == w.generate(2) {
			t.Errorf("%s does not follow the seed", w.name)
		}
		const enough = 10_000 // bytes: the lines of an instance are alike
		text = text[:strings.LastIndex(text[:min(len(text), enough)], "\n")+1]
		for _, path := range strings.Fields(w.files) {
			text += `#include "../../` + path + `".`
		}
		if _, err := parser.ParseString(context.Background(), w.name, text); err != nil {
			t.Error(err)
		}
	}
}

func TestChoose(t *testing.T) {
	if chosen, _ := choose([]string{"tour", "enumerate"}); len(chosen) != 3 || chosen[2].name != "tour" {
		t.Errorf("got %v", chosen)
	}
	if _, err := choose([]string{"tour", "detour"}); err == nil {
		t.Error("an unknown name is accepted")
	}
}

func TestProgramsBringTheirFlags(t *testing.T) {
	for name, want := range map[string]string{"all-trees": "-c seed=7 -q 0", "join-crypt": "", "assigned-sum": "-q -c n=100"} {
		chosen, err := choose([]string{name})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(chosen[0].args(7), " "); got != want {
			t.Errorf("%s has the flags %q, want %q", name, got, want)
		}
	}
}

func TestAFolderOfProgramsIsAGroup(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "my course")
	if _, err := givenPrograms(folder); err == nil {
		t.Error("a missing folder is accepted")
	}
	files := fstest.MapFS{"a b.lp": {Data: []byte("p(1).\n")}, "c.lp": {Data: []byte("% args: -q 0\r\n{ c }.")}, "notes.txt": {}}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	list, err := givenPrograms(folder)
	if err != nil || len(list) != 2 {
		t.Fatalf("got %v, %v", list, err)
	}
	if list[0].group != "my course" || len(list[0].args(1)) != 0 || list[0].generate(1) != "p(1).\n" || strings.Join(list[1].args(1), "|") != "-q|0" {
		t.Errorf("got %+v", list)
	}
}

func TestDisagreement(t *testing.T) {
	const answer = "Answer: 1\na b\n"
	one := measurement{ExitCode: 10, output: answer + "SATISFIABLE\nModels  : 1+\n"}
	two := measurement{ExitCode: 30, output: answer + "SATISFIABLE\nModels  : 2\n"}
	none := measurement{ExitCode: 20, output: "UNSATISFIABLE\n"}
	optimum := func(cost string) measurement {
		return measurement{ExitCode: 30, output: answer + "OPTIMUM FOUND\nOptimization : " + cost + "\n"}
	}
	for i, c := range []struct {
		ours, clingo measurement
		flag         string
		agree        bool
	}{
		{one, two, "", true},
		{one, two, "0", false},
		{none, none, "", true},
		{none, one, "", false},
		{optimum("-3"), optimum("-3"), "", true},
		{optimum("4"), optimum("3"), "", false},
		{one, measurement{TimedOut: true}, "", true},
		{none, measurement{TimedOut: true}, "", false},
		{measurement{ExitCode: 65}, measurement{ExitCode: 65}, "", false},
		{measurement{ExitCode: 10, output: "SATISFIABLE\n"}, one, "", false},
	} {
		if fault := disagreement(c.ours, c.clingo, []string{c.flag}); (fault == "") != c.agree {
			t.Errorf("case %d: the fault is %q", i, fault)
		}
	}
}

func TestTable(t *testing.T) {
	var out strings.Builder
	table := newTable(&out, "")
	second := measurement{Time: time.Second, Peak: 3 << 20}
	stopped := measurement{Time: 8 * time.Second, TimedOut: true}
	table.add(result{workload: workload{group: "g", name: "a"}, clingo: measurement{Time: 2 * time.Second}, ours: second})
	table.add(result{workload: workload{group: "g", name: "b"}, flagsUsed: []string{"-q", "0"}, clingo: stopped, ours: second})
	table.add(result{workload: workload{group: "h", name: "c"}, clingo: second, ours: second, fault: "wrong"})
	if err := table.finish(); err == nil || err.Error() != "c: wrong" {
		t.Errorf("the error is %v", err)
	}
	for _, want := range []string{"| g | b | `-q 0` | > 8 | 1.000 | > 8.00 | unknown | 3 |\n", "| g | > 4.00 |\n| h | unconfirmed |\n"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("want %s in\n%s", want, &out)
		}
	}
}

func TestClingoConfirmsOnlyAnswers(t *testing.T) {
	if _, err := exec.LookPath("clingo"); err != nil {
		t.Skip("clingo is not on the PATH")
	}
	b := &benchmark{limit: time.Minute, scratch: t.TempDir()}
	for atoms, right := range map[string]bool{
		"queen(1,2) queen(2,4) queen(3,1) queen(4,3)": true,
		"queen(1,2) queen(2,4) queen(3,1)":            false,
		"queen(1,1) queen(2,4) queen(3,2) queen(4,3)": false,
	} {
		fault, err := b.confirm(context.Background(), outcome{answers: 1, atoms: strings.Fields(atoms)},
			[]string{filepath.Join("..", "..", classic, "queens.lp"), "-c", "n=4"})
		if err != nil || (fault == "") != right {
			t.Errorf("%s: the fault is %q, the error %v", atoms, fault, err)
		}
	}
}

func TestClingoConfirmsAnAnswerInsideAnother(t *testing.T) {
	if _, err := exec.LookPath("clingo"); err != nil {
		t.Skip("clingo is not on the PATH")
	}
	b := &benchmark{limit: time.Minute, scratch: t.TempDir()}
	path := filepath.Join(b.scratch, "subsets.lp")
	if err := os.WriteFile(path, []byte("{ out(1..3); off }. in(X) :- X = 1..3, not out(X). on :- not off. #show in/1. #show on/0."), 0o600); err != nil {
		t.Fatal(err)
	}
	if fault, err := b.confirm(context.Background(), outcome{answers: 1, atoms: []string{"in(2)"}}, []string{path}); fault != "" || err != nil {
		t.Errorf("the fault is %q, the error %v", fault, err)
	}
}

func TestAgreementOnAPuzzle(t *testing.T) {
	one := outcome{verdict: "SATISFIABLE", models: "1", answers: 1, atoms: []string{"sudoku(1,1,4)", "sudoku(2,1,7)"}}
	two := outcome{verdict: "SATISFIABLE", models: "2+", answers: 2, atoms: one.atoms}
	none := outcome{verdict: "UNSATISFIABLE", models: "0"}
	for i, c := range []struct {
		ours   string
		theirs outcome
		agree  bool
	}{
		{"4........7 unique", one, true},
		{"4........8 unique", one, false},
		{"4........7 unique", two, false},
		{"4........7 several", two, true},
		{"4........7 several", one, false},
		{"- none", none, true},
		{"- none", one, false},
		{"- error", none, false},
	} {
		if agreesOnPuzzle(c.ours, c.theirs) != c.agree {
			t.Errorf("case %d", i)
		}
	}
}
