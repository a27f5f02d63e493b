package solve

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/solver"
)

func TestRespell(t *testing.T) {
	got := Respell(strings.Fields("-V0 -q1,2 -s -n5 -q 0 -- -q1"))
	if want := strings.Fields("-V=0 -q=1,2 -s -n5 -q 0 -- -q1"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func interpreted(line string) (*run, error) {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	r := &run{flags: addFlags(set)}
	addClingoFlags(set)
	if err := set.Parse(Respell(strings.Fields(line))); err != nil {
		return nil, err
	}
	return r, r.interpret(set.Args(), set)
}

func TestFlagsBecomeOptions(t *testing.T) {
	for line, want := range map[string]solver.Options{
		"":                            {},
		"--opt-mode=OPTN":             {Costs: solver.AllOptimal},
		"--opt-mode=enum,3,-7":        {Costs: solver.EveryCost, Bound: []int64{3, -7}},
		"--opt-strategy=usc,oll":      {Strategy: solver.CoreGuided},
		"-e cautious --project=show":  {Consequences: solver.Cautious},
		"--enum-mode=bt --project=no": {},
	} {
		r, err := interpreted("a.lp 2 b.lp " + line)
		if err != nil || !reflect.DeepEqual(r.options, want) || r.models != 2 || !slices.Equal(r.paths, []string{"a.lp", "b.lp"}) {
			t.Errorf("%q gives %+v, %v", line, r, err)
		}
	}
}

func TestBadUsageIsRefused(t *testing.T) {
	for _, line := range []string{"1 2", "-n 1 2", "-n -2", "--opt-mode=opt,x", "--outf=7", "--grid p/4", "--grid p/3 --outf=2", "--dimacs --text", "--lemma-out=x"} {
		if _, err := interpreted(line); err == nil {
			t.Errorf("%q is accepted", line)
		}
	}
}
