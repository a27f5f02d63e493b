package grade

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/terms"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// An Output is what clingo prints with --outf=2, as far as it tells the answers.
type Output struct {
	Solver string
	Input  []string
	Call   []Call // one for each horizon of incmode
	Result string
	Models Models
	Calls  int
	// Shows is ours: the predicates that are required, also those of which no answer has
	// an atom. It is absent from clingo's own files.
	Shows []string `json:",omitempty"`
}

// A Call is one search.
type Call struct {
	Witnesses []Model `json:",omitempty"`
}

// A Model is one answer. Its Value is nil if only its costs were printed.
type Model struct {
	Value []string
	Costs []int64 `json:",omitempty"`
}

// Models is the summary of all calls.
type Models struct {
	Number   int
	More     string  // "no" if the search was exhausted
	Brave    string  `json:",omitempty"`
	Cautious string  `json:",omitempty"`
	Optimum  string  `json:",omitempty"` // "yes" if Costs are proved the least
	Optimal  int     `json:",omitempty"` // how many optimal answers were found
	Costs    []int64 `json:",omitempty"`
}

// The values of [Output.Result] that tell whether there is an answer.
const (
	satisfiable   = "SATISFIABLE"
	unsatisfiable = "UNSATISFIABLE"
	optimumFound  = "OPTIMUM FOUND"
)

// An expectation is the answers that a file lists for one instance.
type expectation struct {
	*compare.Listing
	// isGuessed says that the file does not name the required predicates. They are then
	// those that have an atom in any of the files, and there may be more.
	isGuessed bool
}

// readExpected returns the expectation for each instance, or nil if there is a reference.
func readExpected(w *workspace.Workspace, part *Part) ([]*expectation, error) {
	var expectations []*expectation
	var seen []ast.Signature
	var mistakes source.Diagnostics
	for _, path := range part.Expected {
		e, err := readExpectation(w, path, part.Complete)
		if workspace.IsInterrupt(err) {
			return nil, err
		}
		if err != nil {
			mistake := source.Errorf(source.Span{}, "cannot take the expected answers from %s: %v", path, err)
			record := source.Advice{Setting: source.Record, Phrase: "with %s, or "}
			mistakes = append(mistakes, mistake.WithID("expected").WithHint("write it %swith clingo --outf=2 --opt-mode=optN -n 0", record))
			continue
		}
		expectations = append(expectations, e)
		seen = append(seen, e.Predicates...)
	}
	if mistakes != nil {
		return nil, mistakes
	}
	for _, e := range expectations {
		if e.isGuessed {
			e.Predicates = seen
		}
	}
	return expectations, nil
}

func readExpectation(w *workspace.Workspace, path string, isComplete bool) (*expectation, error) {
	output, err := readOutput(w, path)
	if err != nil {
		return nil, err
	}
	listing, err := output.listing(isComplete)
	return &expectation{listing, output.Shows == nil}, err
}

func readOutput(w *workspace.Workspace, path string) (*Output, error) {
	file, err := w.Settings().Load(path, nil)
	if err != nil {
		return nil, err
	}
	var output Output
	err = json.Unmarshal([]byte(file.Text), &output)
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) {
		at := source.Span{File: file, Start: max(0, int(syntax.Offset)-1)}
		return nil, fmt.Errorf("line %d is not JSON: %w", at.Line(), err)
	}
	switch {
	case err != nil || len(output.Call) == 0 || output.Result == "":
		return nil, errors.New("it is not what clingo prints with --outf=2")
	case output.Models.Brave != "" || output.Models.Cautious != "":
		return nil, errors.New("it lists consequences, and these are no answers")
	case !slices.Contains([]string{satisfiable, unsatisfiable, optimumFound}, output.Result):
		return nil, fmt.Errorf("its result is %s, so the run that wrote it failed or was stopped", source.Brief(output.Result))
	}
	return &output, nil
}

// listing returns the answers of the last call. isComplete is the lecturer's word that
// they are all.
func (o *Output) listing(isComplete bool) (*compare.Listing, error) {
	l := &compare.Listing{Symbols: symbol.NewTable(), Satisfiable: o.Result != unsatisfiable}
	var models []Model
	printed := 0
	for _, call := range o.Call {
		models = slices.DeleteFunc(slices.Clone(call.Witnesses), func(m Model) bool { return m.Value == nil })
		printed += len(models)
	}
	if !l.Satisfiable && len(models) > 0 {
		return nil, errors.New("it says that there is no answer, but lists one")
	}
	answers, err := o.parse(l, models)
	if err != nil {
		return nil, err
	}
	l.Complete = !l.Satisfiable || o.Models.More == "no" && printed >= o.Models.Number && len(models) > 0
	l.Cost = leastCost(models)
	if l.Satisfiable && o.Models.Optimum != "" {
		l.Cost = o.Models.Costs
	}
	for i, m := range models {
		if slices.Equal(m.Costs, l.Cost) {
			l.Answers = append(l.Answers, answers[i])
		}
	}
	switch {
	case isComplete && l.Satisfiable:
		l.Complete = true
		return l, o.checkComplete(l, printed)
	case l.Cost != nil:
		o.weigh(l)
	}
	return l, nil
}

// checkComplete fails if the file itself shows that l lacks an answer.
func (o *Output) checkComplete(l *compare.Listing, printed int) error {
	isCutRecord := o.Shows != nil && o.Models.More == "yes"
	isCutList := o.Models.Optimum == "" && printed < o.Models.Number
	if isCutRecord || isCutList || len(l.Answers) < max(1, o.Models.Optimal) {
		return errors.New("it is said to be complete, but its run found answers that it does not list")
	}
	return nil
}

// weigh says what a run with costs has proved.
//
// With clingo's --opt-mode=enum there is no word of an optimum, and the least cost is the optimum
// if all answers are listed. The mode opt stops at the first optimal answer, while optN
// finds that one and then all. So only a second witness with that cost shows the list
// whole, even if the first has no atoms.
func (o *Output) weigh(l *compare.Listing) {
	switch {
	case o.Models.Optimum == "yes":
		optimal := slices.DeleteFunc(slices.Clone(o.Call[len(o.Call)-1].Witnesses), func(m Model) bool { return !slices.Equal(m.Costs, l.Cost) })
		l.Complete = o.Models.More == "no" && len(optimal) > 1 && len(l.Answers) >= max(1, o.Models.Optimal)
	case o.Models.Optimum != "" || !l.Complete:
		l.Complete = false
		l.Improvable = true
		l.Answers = nil
	}
}

func leastCost(models []Model) []int64 {
	if len(models) == 0 {
		return nil
	}
	return slices.MinFunc(models, func(a, b Model) int { return slices.Compare(a.Costs, b.Costs) }).Costs
}

// parse returns the terms of each model, and gives l its predicates.
func (o *Output) parse(l *compare.Listing, models []Model) ([][]symbol.Symbol, error) {
	for _, text := range o.Shows {
		predicate, isPredicate := parseSignature(text)
		if !isPredicate {
			return nil, fmt.Errorf("%q is not a predicate", source.Brief(text))
		}
		l.Predicates = append(l.Predicates, predicate)
	}
	known := map[string]symbol.Symbol{}
	answers := make([][]symbol.Symbol, len(models))
	for i, m := range models {
		for _, text := range m.Value {
			term, isTerm := known[text]
			if !isTerm {
				term, isTerm = terms.Parse(l.Symbols, text)
			}
			if !isTerm {
				return nil, fmt.Errorf("%q is not an atom", source.Brief(text))
			}
			known[text] = term
			answers[i] = append(answers[i], term)
			if predicate := compare.PredicateOf(l.Symbols, term); !slices.Contains(l.Predicates, predicate) {
				l.Predicates = append(l.Predicates, predicate)
			}
		}
	}
	return answers, nil
}

// parseSignature is the inverse of [ast.Signature.String].
func parseSignature(text string) (ast.Signature, bool) {
	name, digits, _ := strings.Cut(text, "/")
	name, negated := strings.CutPrefix(name, "-")
	arity, err := strconv.Atoi(digits)
	return ast.Signature{Name: name, Arity: arity, Negated: negated}, err == nil && arity >= 0
}
