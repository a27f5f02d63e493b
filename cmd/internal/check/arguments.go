package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A column is what the possible atoms of a predicate have as one argument.
type column struct {
	numbers bool
	names   map[string]bool
}

// checkArguments finds a constant in a body atom that no atom has in that place.
// That may be the instance's doing, so it must also look like a slip.
func (c *checker) checkArguments() {
	possible := c.possibleAtoms()
	for _, p := range c.index.All {
		columns := map[int]column{}
		for _, o := range p.Occurrences {
			if o.Head || o.Atom.Contains(ast.Pool) {
				continue
			}
			for i, arg := range alternatives(o.Atom)[0].Args {
				if !isConstant(arg) {
					continue
				}
				if columns[i].names == nil {
					columns[i] = c.column(possible[p.Signature], i)
				}
				if !columns[i].names[arg.Name] && !c.hasValue[arg.Name] && !c.isBlamed(o.Rule) {
					c.reportArgument(p, o, arg, columns[i])
				}
			}
		}
	}
}

func (c *checker) possibleAtoms() map[ast.Signature][]ground.Atom {
	p, atoms := c.program, map[ast.Signature][]ground.Atom{}
	derivable := make([]bool, p.Atoms()+1)
	for rule := range p.Rules() {
		for _, l := range p.Derivable(rule) {
			derivable[l.Atom()] = true
		}
	}
	for _, a := range textbook.Atoms(p, func(a ground.Atom) bool { return derivable[a] || p.IsFact(a) }) {
		atoms[p.Signature(a)] = append(atoms[p.Signature(a)], a)
	}
	return atoms
}

func (c *checker) column(atoms []ground.Atom, i int) column {
	symbols, values := c.program.Symbols, column{names: map[string]bool{}}
	for _, a := range atoms {
		if _, args := symbols.Split(c.program.Symbol(a)); symbols.Kind(args[i]) == symbol.Number {
			values.numbers = true
		} else {
			values.names[symbols.Name(args[i])] = true
		}
	}
	return values
}

func (c *checker) reportArgument(p *predicates.Predicate, o predicates.Occurrence, arg *ast.Term, values column) {
	effect := "this rule never applies"
	if o.Sign == ast.Not {
		effect = "this literal always holds"
	} else if !slices.Contains(o.Rule.Body, ast.Part(o.Literal)) {
		effect = "this atom never holds"
	}
	d := source.Warningf(neverApplies, arg.Span, "%s: no %s has %s there", effect, p.Signature, arg.Name)
	variable := strings.ToUpper(arg.Name[:1]) + arg.Name[1:]
	isVariable := func(s site) bool { return s.Kind == ast.Variable && s.Name == variable }
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(values.names)), func(name string) bool { return name == "" || areSiblings(name, arg.Name) })
	switch meant, isNear := source.Nearest(arg.Name, names); {
	case len(values.names) == 0 && !values.numbers: // the predicate is empty, which has its own cause
	case slices.ContainsFunc(sites(o.Rule), isVariable):
		c.add(d.WithHint("did you mean the variable %s?", variable))
	case len(values.names) == 0:
		c.add(d.WithHint("only numbers stand there; did you mean the variable %s, or is a #const missing?", variable))
	case isNear:
		c.add(d.WithHint("did you mean %s?", meant))
	}
}
