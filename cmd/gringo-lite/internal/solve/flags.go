package solve

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/output"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// flags are those of the main command, as they were typed.
type flags struct {
	models                                                 int // negative if not given
	quiet, format, optMode, strategy, enumMode, mode, grid string
	project                                                string
	verbosity, stats                                       uint
	text, dimacs, exitZero                                 bool
}

func addFlags(set *pflag.FlagSet) *flags {
	f := &flags{}
	set.IntVarP(&f.models, "models", "n", -1, "print at most `N` answers; 0 is all")
	set.Lookup("models").DefValue = "1, or 0 when optimising"
	set.StringVarP(&f.quiet, "quiet", "q", "", "print all (0), the last (1) or none (2) of the `answers[,costs]`")
	set.UintVarP(&f.verbosity, "verbose", "V", 1, "-V0 prints only the answers and the result")
	set.StringVar(&f.format, "outf", "0", "output `format`: 0 text, 2 JSON, 3 none")
	set.StringVar(&f.grid, "grid", "", "draw `NAME/3` (row, column, value) or NAME/2 as a table")
	set.UintVarP(&f.stats, "stats", "s", 0, "print statistics")
	set.BoolVar(&f.exitZero, "exit-zero", false, "exit with 0 in place of 10, 20 and 30")
	set.StringVar(&f.optMode, "opt-mode", "opt", "`mode` for costs: opt, optN, enum or ignore; may end in ,bound")
	set.StringVar(&f.strategy, "opt-strategy", "", "optimise by `bb|usc`: better models, or cores")
	set.StringVarP(&f.enumMode, "enum-mode", "e", "", "print `brave|cautious` consequences")
	set.StringVar(&f.project, "project", "", "print only answers that differ in #project or shown atoms")
	set.BoolVar(&f.text, "text", false, "print the ground program as rules")
	set.StringVar(&f.mode, "mode", "", "with `gringo`, print the ground program as aspif")
	set.BoolVar(&f.dimacs, "dimacs", false, "print the clauses for the SAT solver")
	for name, value := range map[string]string{"quiet": "2", "verbose": "2", "stats": "1", "project": "auto"} {
		set.Lookup(name).NoOptDefVal = value
	}
	return f
}

// Respell writes clingo's -V0, -q1 and -s2 in a way that pflag can read.
func Respell(args []string) []string {
	respelled := append([]string{}, args...)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if len(arg) > 2 && arg[0] == '-' && strings.IndexByte("Vqs", arg[1]) >= 0 && '0' <= arg[2] && arg[2] <= '9' {
			respelled[i] = arg[:2] + "=" + arg[2:]
		}
	}
	return respelled
}

// choose looks value up among the choices for a flag, in any case as clingo does.
func choose[T any](into *T, flag, value string, choices map[string]T) error {
	for name, choice := range choices {
		if strings.EqualFold(name, value) {
			*into = choice
			return nil
		}
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(choices)), func(name string) bool { return name == "" })
	return fmt.Errorf("--%s takes one of %s, not %q", flag, strings.Join(names, ", "), value)
}

// interpret checks the flags, and sets the options of r from them.
func (r *run) interpret(set *pflag.FlagSet) error {
	if r.models < -1 {
		return errors.New("the number of answers cannot be negative")
	}
	optMode, bounds, bounded := strings.Cut(r.optMode, ",")
	for _, text := range strings.Split(bounds, ",") {
		if bound, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64); err == nil {
			r.options.Bound = append(r.options.Bound, bound)
		} else if bounded {
			return fmt.Errorf("a bound in --opt-mode is an integer, not %q", text)
		}
	}
	strategy, _, _ := strings.Cut(r.strategy, ",") // clingo's tactics follow
	r.project, _, _ = strings.Cut(strings.ToLower(r.project), ",")
	quiet := strings.Split(cmp.Or(r.quiet, "0"), ",")
	amounts := map[string]output.Amount{"0": output.All, "1": output.Last, "2": output.None}
	r.style.Terse, r.style.Stats = r.verbosity == 0, r.stats > 0
	return cmp.Or(
		choose(&r.options.Costs, "opt-mode", optMode, map[string]solver.CostMode{
			"opt": solver.Optimum, "optN": solver.AllOptimal, "enum": solver.EveryCost, "ignore": solver.IgnoreCosts,
		}),
		choose(&r.options.Strategy, "opt-strategy", strategy, map[string]solver.Strategy{
			"": solver.Automatic, "bb": solver.ModelImproving, "usc": solver.CoreGuided,
		}),
		choose(&r.options.Consequences, "enum-mode", r.enumMode, map[string]solver.Consequences{
			"": solver.AnswerSets, "auto": solver.AnswerSets, "bt": solver.AnswerSets, "record": solver.AnswerSets,
			"brave": solver.Brave, "cautious": solver.Cautious,
		}),
		choose(&r.options.Project, "project", r.project, map[string]bool{"": false, "no": false, "auto": true, "show": true, "project": true}),
		choose(&r.aspif, "mode", r.mode, map[string]bool{"": false, "clingo": false, "gringo": true}),
		choose(&r.style.Format, "outf", r.format, map[string]output.Format{"0": output.Text, "2": output.JSON, "3": output.Silent}),
		choose(&r.style.Answers, "quiet", quiet[0], amounts),
		choose(&r.style.Costs, "quiet", quiet[min(1, len(quiet)-1)], amounts),
		r.interpretGrid(),
		r.noteClingoFlags(set),
	)
}

func (r *run) interpretGrid() error {
	if r.dimacs && (r.text || r.aspif) {
		return errors.New("--dimacs cannot be combined with --text or --mode=gringo")
	}
	name, arity, _ := strings.Cut(r.grid, "/")
	switch {
	case r.grid == "":
		return nil
	case name == "" || arity != "2" && arity != "3":
		return fmt.Errorf("--grid takes NAME/3 or NAME/2, such as sudoku/3, not %q", r.grid)
	case r.style.Format == output.JSON:
		return errors.New("--grid cannot be combined with --outf=2")
	}
	r.style.Grid = ast.Signature{Name: strings.TrimPrefix(name, "-"), Arity: int(arity[0] - '0'), Negated: name[0] == '-'}
	return nil
}
