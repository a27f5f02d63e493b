package explain

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxHerbrandAtoms bounds the atoms of one predicate over the program's constants.
const maxHerbrandAtoms = 64

// withUnderivableLoops grounds a small program again so that the loops show that
// nothing leads into. A grounder drops these, and with them the difference between
// supported and stable models. It returns e itself if the result is not small.
func (e *explainer) withUnderivableLoops(ctx context.Context) (*explainer, error) {
	wide := e.assuming(ctx, e.herbrandBase())
	var looping []string
	for _, loop := range wide.Loops(wide.atoms(func(ground.Atom) bool { return true })) {
		for _, a := range loop {
			looping = append(looping, wide.program.Symbols.Brief(wide.program.Symbol(a)))
		}
	}
	if narrow := e.assuming(ctx, looping); len(narrow.rules) <= cite.MaxRows {
		e = narrow
	}
	return e, ctx.Err()
}

// assuming grounds the program with atoms taken as possible. It returns e itself if
// that fails: the extra atoms may overflow where the program's own do not.
func (e *explainer) assuming(ctx context.Context, atoms []string) *explainer {
	terms, err := parser.ParseTerms(source.NewFile("", strings.Join(atoms, ", ")))
	wider := &explainer{env: e.env, written: e.written}
	if err != nil || len(terms) == 0 || wider.ground(ctx, grounder.Options{Atoms: terms, Warn: func(source.Diagnostic) {}}) != nil {
		return e
	}
	return wider
}

// herbrandBase returns the atoms over the program's constants, for each predicate
// that has a rule with a positive body.
func (e *explainer) herbrandBase() (atoms []string) {
	var constants []string
	for _, a := range e.atoms(func(ground.Atom) bool { return true }) {
		_, args := e.program.Symbols.Split(e.program.Symbol(a))
		for _, arg := range args {
			constants = append(constants, e.program.Symbols.Brief(arg))
		}
	}
	slices.Sort(constants)
	constants = slices.Compact(constants)
	for _, edge := range predicates.Of(e.written).Edges {
		name, _, _ := strings.Cut(edge.To.String(), "/")
		prefixes := []string{name + "("}
		for i := 0; i < edge.To.Arity && len(prefixes) <= maxHerbrandAtoms; i++ {
			var longer []string
			for _, prefix := range prefixes {
				for _, constant := range constants {
					longer = append(longer, prefix+constant+",")
				}
			}
			prefixes = longer
		}
		for i := 0; !edge.Negative && len(prefixes) <= maxHerbrandAtoms && i < len(prefixes); i++ {
			atoms = append(atoms, strings.TrimSuffix(prefixes[i], ",")+")")
		}
	}
	return atoms
}
