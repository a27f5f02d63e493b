package main

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cli"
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
		if own := runOurs("", append(c.args, c.path)...); len(c.warnings) == 0 && o.stderr+own.stderr != "" {
			t.Errorf("clingo is silent, and we say:\n%s%s", o.stderr, own.stderr)
		}
	})
}

// unlikeClingo are the parts of a run that we do not imitate.
var unlikeClingo = regexp.MustCompile(`\d+\.\d{2,3}|, expecting .*`)

func TestWholeRunsAreClingos(t *testing.T) {
	needPeer(t, "clingo")
	needPeer(t, "gringo")
	const costs = "a. :~ a. [1@1] :~ a. [2]"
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
