package clingo

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// flagSet has clingo's flags and some of our own.
func flagSet() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	own := []Flag{{Name: "grid"}, {Name: "ground-limit"}, {Name: "profile", Traits: Alone}}
	for _, f := range slices.Concat(Flags, own) {
		set.String(f.Name, "", "")
		if f.Is(Alone) {
			set.Lookup(f.Name).NoOptDefVal = "yes"
		}
	}
	return set
}

// respelled takes and returns words with | between.
func respelled(name Name, line string) string {
	flags, words, err := Respell(name, flagSet(), strings.Split(line, "|"))
	if err != nil {
		return err.Error()
	}
	return strings.Join(slices.Concat(flags, words), "|")
}

func TestRespell(t *testing.T) {
	for line, want := range map[string]string{
		"-V0|-q1,2|-s|-n5|-q|0|--|-q1":   "--verbose=0|--quiet=1,2|--stats|--models=5|--quiet|0|-q1",
		"-n 0|-c n=3|-t 4|--const m = 2": "--models=0|--const=n=3|--parallel-mode=4|--const=m = 2",
		"-n=2|-qs|-qn|3|-":               "--models=2|--quiet|--stats|--quiet|--models=3|-",
		"--opt-m|optN|--time=3|--stats":  "--opt-mode=optN|--time-limit=3|--stats",
		"--models|-1|--models= 2":        "--models=-1|--models=2",
		"--no-proj|--no-nant|--no-g":     "--project=no|--nant=no|--no-gamma",
		"--eq|3|--mode|gringo":           "--eq=3|--mode=gringo",
		"--pro|--prof|--g=1|--gri|p/3":   "--project|--profile|--global-restarts=1|--grid=p/3",
		"-f|a.lp|--number=2":             "--models=2|a.lp",
		"--out-ifs= |--out-atomf| %0":    "--out-ifs= |--out-atomf= %0",
		"--gr":                           "--gr is ambiguous: it could be --grid, --ground-limit",
		"--mod=1":                        "--mod is ambiguous: it could be --mode, --models",
		"--no-text":                      "unknown flag: --no-text",
		"--no-nant=1":                    "unknown flag: --no-nant",
		"--=1":                           "unknown flag: --",
		"-é":                             "unknown flag: -é",
		"a.lp|-n":                        "--models needs a value",
	} {
		if got := respelled(Own, line); got != want {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
}

func TestGringoHasItsOwnFlags(t *testing.T) {
	for line, want := range map[string]string{
		"-t|a.lp":    "--text|a.lp",
		"--c|n=1":    "--const=n=1",
		"--models=0": "unknown flag: --models",
		"-n0":        "unknown flag: -n0",
	} {
		if got := respelled(Gringo, line); got != want {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
}

func TestOurFlagsSpoilNoAbbreviation(t *testing.T) {
	r := &reader{name: Own, set: flagSet()}
	for _, f := range Flags {
		for end := 1; end <= len(f.Name); end++ {
			typed := f.Name[:end]
			isRival := func(other Flag) bool { return other != f && strings.HasPrefix(other.Name, typed) }
			isAccepted := typed == f.Name || !slices.ContainsFunc(Flags, isRival)
			if got := r.matches(typed); isAccepted && !slices.Equal(got, []string{f.Name}) {
				t.Errorf("--%s stands for %v, want %s", typed, got, f.Name)
			}
		}
	}
}

func TestNameOf(t *testing.T) {
	for path, want := range map[string]Name{
		"/usr/bin/clingo":    Clingo,
		"Clingo.EXE":         Clingo,
		"./gringo":           Gringo,
		"clingo/gringo-lite": Own,
		"my-clingo":          Own,
	} {
		if got := NameOf(path); got != want {
			t.Errorf("%s runs as %s", path, got)
		}
	}
}

func TestOnlyGroundFormatsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"asp 1 0 0\n1 0 1 1 0 0\n0\n":              "aspif",
		"asp 1 0 0 incremental\n0\n":               "aspif",
		"1 2 0 0\n0\n2 a\n0\nB+\n0\nB-\n1\n0\n1\n": "smodels",
		"0\n0\nB+\n0\nB-\n0\n1\n":                  "smodels",
		"asp :- fun.":                              "",
		"1 { a }.\n%*\n0\nB+\n*%":                  "",
		"1 2 0 0\n0 0 3 4\n":                       "",
		"":                                         "",
	} {
		err := CheckLanguage(text)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
