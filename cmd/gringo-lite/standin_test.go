package main

import (
	"cmp"
	"context"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
)

func runAs(name, stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	code := cli.RunAs(context.Background(), name, args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

// clingoLine is any line that clingo writes to standard error.
var clingoLine = regexp.MustCompile(`^(\S+:\d+:\d+-(\d+:)?\d+: (error|warning|info|note): .+|  .*|\*\*\* ERROR: \(clingo\): .+|)$`)

func TestConformanceUnderClingosName(t *testing.T) {
	eachCase(t, func(t *testing.T, c conformanceCase) {
		o := runAs("clingo", "", append(c.args, c.path)...)
		for _, line := range strings.Split(o.stderr, "\n") {
			if !clingoLine.MatchString(line) {
				t.Errorf("clingo has no line like %q", line)
			}
		}
		if c.isError() {
			if o.code != 65 || !strings.Contains(o.stdout, "\nUNKNOWN\n") || !strings.Contains(o.stderr, "*** ERROR") {
				t.Errorf("got %+v", o)
			}
			return
		}
		c.expect(t, o)
		if len(c.warnings) == 0 && o.stderr != "" {
			t.Errorf("clingo is silent, and we say:\n%s", o.stderr)
		}
	})
}

// unlikeClingo are the parts of a run that we do not imitate.
var unlikeClingo = regexp.MustCompile(`\d+\.\d{2,3}|, expecting .*`)

func TestWholeRunsAreClingos(t *testing.T) {
	needPeer(t, "clingo")
	needPeer(t, "gringo")
	const costs = "a. :~ a. [1@1] :~ a. [2]"
	const steps = "#include <incmode>. #show c/1. #defined c/1. #program step(t). c(t). :~ c(t). [t] #program check(t). :- query(t), t < 2."
	for _, c := range []struct{ line, program string }{ // | stands between words
		{"clingo", "a :- b c.\nq(X Y).\nr(1 2).\nq(1"},
		{"clingo|--outf=2", "a\nb."},
		{"clingo|--outf=1", "a(\"é\") :- , b."},
		{"clingo|--text", "a(."},
		{"clingo|-V0", "a :- not not not b."},
		{"clingo|missing.lp", ""},
		{"clingo|-|missing.lp", ""},
		{"clingo", "#show. a :- not b(1, \"x y\")."},
		{"clingo", "#show z/2."},
		{"clingo", "p(1/0)."},
		{"clingo", "p(a..b)."},
		{"clingo", `p("a..b"+1).`},
		{"clingo", "#show. d(1). :- #count{ X : d(X) } = 3, d(X)."},
		{"clingo|-n 0|-c n=2|-t 1|--sign-def|pos|--no-sat-p", "p(n). #heuristic p(n). [1,true]"},
		{"clingo|-c|unused=1|--opt-m=OPTN|--quiet=1,2,2", costs},
		{"clingo|--outf=1", costs},
		{"clingo|--outf=1", "a. :- a."},
		{"clingo|--outf=1|-e|brave", "a."},
		{"clingo|--out-ifs=\\n|--out-atomf=<%s>%%", costs},
		{"clingo|--out-hide-aux|--show-preds=_x/0,a/0", "_x. a. b."},
		{"clingo|--solve-limit=0", "{ a }."},
		{"clingo|--solve-limit=0", "a. :- a."},
		{"clingo|--solve-limit=1|-q|0", "{ a(1..10) }."},
		{"clingo|--outf=3", "a."},
		{"clingo|--outf=2|-", costs + " b."},
		{"clingo|--outf=2", ""},
		{"clingo|--quiet=0,0,0", steps},
		{"clingo|--quiet=1,1,1|--outf=1", steps},
		{"clingo|--quiet=0,0,0|--outf=2", steps},
		{"clingo|--quiet=2,2,1|--outf=2", steps},
		{"clingo|--quiet=2,2,0|-V0", steps},
		{"clingo|--quiet=0,0,0", "a b."},
		{"clingo|--supp-models|--out-ifs=,|--opt-mode=optN|-e|brave", steps},
		{"clingo|./" + strings.Repeat("x", 40), ""},
		{"clingo|--nonsense", ""},
		{"clingo|-x", ""},
		{"clingo|--s", ""},
		{"clingo|-n", ""},
		{"clingo|-n|many", ""},
		{"clingo|1|2", ""},
		{"clingo|--opt-mode=best", ""},
		{"clingo|-W|loud", ""},
		{"gringo|-t", "a."},
		{"gringo", "a b."},
		{"gringo|0", ""},
		{"gringo|--models=0", ""},
	} {
		words := strings.Split(c.line, "|")
		ours := runAs(words[0], c.program, words[1:]...)
		theirs := runPeer(t, words[0], c.program, words[1:]...)
		for _, text := range []*string{&ours.stdout, &ours.stderr, &theirs.stdout, &theirs.stderr} {
			*text = unlikeClingo.ReplaceAllString(*text, "")
		}
		if ours != theirs {
			t.Errorf("%s on %q gives\n%+v\nand not\n%+v", c.line, c.program, ours, theirs)
		}
	}
}

// clingosFlags returns the words for each flag and value on record.
func clingosFlags(t *testing.T) (words []string) {
	text, err := os.ReadFile("testdata/flags.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, flag := range clingo.Flags {
		line := regexp.MustCompile(`(?m)^` + flag.Name + ` (.*)`).FindSubmatch(text)
		if line == nil && flag.Name != "file" {
			t.Errorf("--%s has no values on record", flag.Name)
		}
		if line == nil {
			continue
		}
		for _, value := range strings.Fields(string(line[1])) {
			bare := map[string]string{"-": "--" + flag.Name, "!": "--no-" + flag.Name}
			words = append(words, cmp.Or(bare[value], "--"+flag.Name+"="+value))
		}
	}
	return words
}

func TestEachFlagIsRefusedOrGivesClingosAnswers(t *testing.T) {
	needPeer(t, "clingo")
	page, err := os.ReadFile("../../docs/reference/clingo.md")
	if err != nil {
		t.Fatal(err)
	}
	_, refusals, _ := strings.Cut(string(page), "### Flags that are refused")
	for _, word := range clingosFlags(t) {
		name, _, _ := strings.Cut(word, "=")
		args := []string{word, "0"}
		if name == "--models" || name == "--number" {
			args = args[:1]
		}
		for _, program := range []string{
			"#const n=1. { a; b }. c(n) :- a. p :- q. q :- p. p :- b. _h :- a. #project a/0. #project b/0. #project p/0. #project q/0.",
			"1 { a; b; c(1) }. :~ a. [1@1] :~ b. [2] :~ c(1). [3]",
		} {
			ours := runAs("clingo", program, args...)
			if strings.Contains(ours.stderr, "is not supported") {
				if ours.code != 1 || !strings.Contains(ours.stderr, name) || !strings.Contains(refusals, "`"+name) {
					t.Errorf("%s is not refused by name, or the docs do not say so: %+v", word, ours)
				}
				continue
			}
			theirs := runPeer(t, "clingo", program, args...)
			meaning := []string{strings.Replace(word, "query", "cautious", 1)}
			got := comparableRows(ours, meaning)
			want := comparableRows(theirs, meaning)
			if !slices.Equal(got, want) || theirs.stderr == "" && ours.stderr != "" {
				t.Errorf("%s on %q gives %q, not %q\n%s", word, program, got, want, ours.stderr)
			}
		}
	}
}
