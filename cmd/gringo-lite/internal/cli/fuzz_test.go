package cli

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
)

type outcome struct {
	code           int
	stdout, stderr string
}

// runSmall runs program under a small budget.
func runSmall(program string, args ...string) outcome {
	var stdout, stderr strings.Builder
	args = append(args, "--ground-limit=3000", "--time-limit=1")
	code := Run(context.Background(), args, strings.NewReader(program), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

// optimalAnswers returns them sorted, and whether the list is complete.
func optimalAnswers(program string) ([]string, bool) {
	o := runSmall(program, "-V0", "--opt-mode=optN", "--quiet=0,2", "40")
	lines := strings.Split(o.stdout, "\n")
	if strings.HasSuffix(o.stdout, "OPTIMUM FOUND\n") {
		lines = strings.Split(runSmall(program, "-V0", "--opt-mode=optN", "--quiet=1", "40").stdout, "\n")
	}
	slices.Sort(lines)
	return lines, (o.code == 20 || o.code == 30) && len(lines) > 1
}

// FuzzPipeline holds that any text ends in a known exit code, valid JSON and
// printable messages, and that its ground program has the same answers.
func FuzzPipeline(f *testing.F) {
	for _, seed := range []string{
		"a :- not b. b :- not a. c :- a. c :- d. d :- c. -e :- not not c.",
		"#const n=3. v(1..n). 1 { p(X,Y) : v(Y) } 1 :- v(X). :- p(X,Y), p(Z,Y), X != Z. #show p/2.",
		"{ w(1;2;-3) }. s(S) :- S = #sum { X : w(X) }. m(M) :- M = #max { X,a : w(X) }, not w(_).",
		"a ; b : c ; d. { c }. a :- d. d :- a. e :- a : c; #count { 1 : e; 2 : a } != 1.",
		"{ a; b }. :~ a. [1@2,x] #maximize { 2 : b; 1,y : not a }. #show f(X) : X = 1..2, b.",
		"1 #sum+ { 2,X : p(X) : X = (1;2) } 3. #external q(1..2). [free] #project p/1. #defined r/0.",
		"p(\"\x1b\\n\",(1,),-f(a),#inf). q(2*X+1,|X|**2/0) :- p(X,_,_,_). r(X) :- 0 < X < 4, X\\2 = 1.",
		"no(_) :- not #true. big(X); X < 3 :- n(X) : a; #false.",
		"n(0). n(X+1) :- n(X).",
		"t(a). t(f(X,X)) :- t(X).",
		"t(a,0). t(f(X,X),N+1) :- t(X,N), N < 40.",
		"e(1,2). e(2,3). { e(3,1) }. r(X,Y) :- e(X,Y). r(X,Z) :- r(X,Y), r(Y,Z). p(2147483647+0).",
	} {
		f.Add(seed)
	}
	f.Fuzz(checkPipeline)
}

func checkPipeline(t *testing.T, program string) {
	if strings.Contains(strings.ReplaceAll(program, "\x00", ""), "#include") {
		t.Skip("it would read the disk")
	}
	o := runSmall(program, "--outf=2", "3")
	if !slices.Contains([]int{1, 10, 11, 20, 30, 65}, o.code) || !json.Valid([]byte(o.stdout)) {
		t.Fatalf("exit code %d with the output\n%s", o.code, o.stdout)
	}
	if o.code == 65 && !strings.Contains(o.stderr, "error: ") ||
		strings.ContainsFunc(o.stderr, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("exit code %d with the messages %q", o.code, o.stderr)
	}
	if o.code == 65 || o.code%10 == 1 {
		return
	}
	ground := runSmall(program, "--text")
	if again := runSmall(ground.stdout, "--text"); again.code == 65 && !strings.Contains(again.stderr, "limit") && ground.code == 0 {
		t.Fatalf("the ground program\n%s\nis refused:\n%s", ground.stdout, again.stderr)
	}
	want, complete := optimalAnswers(program)
	if got, alsoComplete := optimalAnswers(ground.stdout); ground.code == 0 && complete && alsoComplete && !slices.Equal(got, want) {
		t.Fatalf("the ground program\n%s\nhas the answers %q, not %q", ground.stdout, got, want)
	}
}
