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
	"github.com/gringo-lite/gringo-lite/cmd/internal/answers"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
)

// interpret checks the command line, and sets the options of r from it.
func (r *run) interpret(args []string, set *pflag.FlagSet) error {
	if err := r.interpretArguments(args); err != nil {
		return err
	}
	if err := r.interpretBound(); err != nil {
		return err
	}
	return cmp.Or( // the first of their errors
		r.interpretCosts(),
		r.interpretEnumeration(),
		r.interpretStyle(),
		r.checkTranslation(),
		r.interpretGrid(),
		r.noteClingoFlags(set),
	)
}

// interpretArguments takes a number for that of the answers, and other words for files.
func (r *run) interpretArguments(args []string) error {
	for _, arg := range args {
		n, err := strconv.Atoi(arg)
		switch {
		case err != nil:
			r.paths = append(r.paths, arg)
		case r.models >= 0:
			return errors.New("the number of answers is given twice")
		default:
			r.models = n
		}
	}
	if r.models < notGiven {
		return errors.New("the number of answers cannot be negative")
	}
	return nil
}

// interpretBound reads what follows the mode in --opt-mode=enum,3,7.
func (r *run) interpretBound() error {
	for _, text := range strings.Split(r.optMode, ",")[1:] {
		bound, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return fmt.Errorf("a bound in --opt-mode is an integer, not %q", text)
		}
		r.options.Bound = append(r.options.Bound, bound)
	}
	return nil
}

func (r *run) interpretCosts() error {
	modes := map[string]solver.CostMode{
		"opt":    solver.Optimum,
		"optN":   solver.AllOptimal,
		"enum":   solver.EveryCost,
		"ignore": solver.IgnoreCosts,
	}
	strategies := map[string]solver.Strategy{
		"":    solver.Automatic,
		"bb":  solver.ModelImproving,
		"usc": solver.CoreGuided,
	}
	mode, _, _ := strings.Cut(r.optMode, ",")
	strategy, _, _ := strings.Cut(r.strategy, ",") // clingo's tactics follow
	return cmp.Or(
		choose(&r.options.Costs, "opt-mode", mode, modes),
		choose(&r.options.Strategy, "opt-strategy", strategy, strategies),
	)
}

func (r *run) interpretEnumeration() error {
	modes := map[string]solver.Consequences{
		"":         solver.AnswerSets,
		"auto":     solver.AnswerSets,
		"bt":       solver.AnswerSets,
		"record":   solver.AnswerSets,
		"brave":    solver.Brave,
		"cautious": solver.Cautious,
	}
	projections := map[string]answers.Projection{
		"":        answers.NoProjection,
		"no":      answers.NoProjection,
		"auto":    answers.OnEither,
		"show":    answers.OnShown,
		"project": answers.OnProjectAtoms,
	}
	project, _, _ := strings.Cut(strings.ToLower(r.project), ",") // clingo's tactics follow
	return cmp.Or(
		choose(&r.options.Consequences, "enum-mode", r.enumMode, modes),
		choose(&r.projection, "project", project, projections),
	)
}

func (r *run) interpretStyle() error {
	printsAspif := map[string]bool{"": false, "clingo": false, "gringo": true}
	formats := map[string]output.Format{"0": output.Text, "2": output.JSON, "3": output.Silent}
	amounts := map[string]output.Amount{"0": output.All, "1": output.Last, "2": output.None}
	quiet := strings.Split(cmp.Or(r.quiet, "0"), ",")
	if len(quiet) == 1 { // one value is for the answers and for the costs
		quiet = append(quiet, quiet[0])
	}
	r.style.Terse = r.verbosity == 0
	r.style.Stats = r.stats > 0
	return cmp.Or(
		choose(&r.aspif, "mode", r.mode, printsAspif),
		choose(&r.style.Format, "outf", r.format, formats),
		choose(&r.style.Answers, "quiet", quiet[0], amounts),
		choose(&r.style.Costs, "quiet", quiet[1], amounts),
	)
}

func (r *run) checkTranslation() error {
	if r.dimacs && (r.text || r.aspif) {
		return errors.New("--dimacs cannot be combined with --text or --mode=gringo")
	}
	return nil
}

func (r *run) interpretGrid() error {
	name, arity, _ := strings.Cut(r.grid, "/")
	switch {
	case r.grid == "":
		return nil
	case name == "" || arity != "2" && arity != "3":
		return fmt.Errorf("--grid takes NAME/3 or NAME/2, such as sudoku/3, not %q", r.grid)
	case r.style.Format == output.JSON:
		return errors.New("--grid cannot be combined with --outf=2")
	}
	name, negated := strings.CutPrefix(name, "-")
	r.style.Grid = ast.Signature{Name: name, Arity: int(arity[0] - '0'), Negated: negated}
	return nil
}

// choose looks value up among the choices for a flag, in any case as clingo does.
func choose[T any](into *T, flag, value string, choices map[string]T) error {
	for name, choice := range choices {
		if strings.EqualFold(name, value) {
			*into = choice
			return nil
		}
	}
	names := slices.Sorted(maps.Keys(choices))
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	return fmt.Errorf("--%s takes one of %s, not %q", flag, strings.Join(names, ", "), value)
}
