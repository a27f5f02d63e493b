package puzzles

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/gringo-lite/gringo-lite/cmd/internal/table"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A frame is what the encoding tells of its tables before it has seen one.
type frame struct {
	shape   shape         // of the solution without clues; zero if there is none
	values  []table.Value // that this solution may have, apart from 0
	hasZero bool
	// hasCells says that the clues stand in the cells of the solution, and hasValues that
	// they also have its values.
	hasCells, hasValues bool
	// isFixed reports whether clues leave the shape as it is. That takes a grounding, so
	// it is asked last.
	isFixed func() bool
}

func (e *Encoding) newFrame(ctx context.Context, rules []*ast.Rule) *frame {
	p := e.blank.program
	terms := possible(p)
	size, err := extent(p.Symbols, terms, shape{})
	if err != nil || len(terms) == 0 {
		return &frame{}
	}
	f := &frame{shape: size}
	for _, term := range terms {
		_, _, content := split(p.Symbols, term)
		text := cellText(p.Symbols, content)
		f.hasZero = f.hasZero || text == "0"
		if value, isBlank := table.ParseValue(text); !isBlank && !slices.Contains(f.values, value) {
			f.values = append(f.values, value)
		}
	}
	sameCells := aligned(rules, e.given, 2, true)
	f.hasCells = sameCells[e.solution.Name] && staysInside(p, sameCells, size)
	f.hasValues = aligned(rules, e.given, 3, false)[e.solution.Name]
	f.isFixed = sync.OnceValue(func() bool { return e.keepsShape(ctx, f) })
	return f
}

// Expects reports whether the solution is a square of this side, whatever the clues are.
func (e *Encoding) Expects(side int) bool {
	return side > 0 && e.frame.shape == shape{side, side} && e.frame.isFixed()
}

// check returns a [table.Mistake] if t surely does not fit the encoding.
func (f *frame) check(t *table.Table) error {
	if f.shape == (shape{t.Rows, t.Columns}) || !f.hasCells || !f.isFixed() {
		return nil
	}
	return &table.Mistake{
		Line:    t.Line,
		Message: fmt.Sprintf("the table is %d by %d, but the encoding's grid is %d by %d", t.Rows, t.Columns, f.shape.rows, f.shape.columns),
		Hint:    "if the table is right and a constant sets the size, change that with -c NAME=VALUE",
	}
}

// keepsShape tries clues in one cell outside f. An encoding whose size follows from the
// clues then spans another shape, even apart from that cell.
func (e *Encoding) keepsShape(ctx context.Context, f *frame) bool {
	outside := 2 * max(f.shape.rows, f.shape.columns)
	large, _ := table.ParseValue(fmt.Sprint(outside))
	probe := &table.Table{}
	for _, value := range append([]table.Value{large}, f.values[:min(1, len(f.values))]...) {
		probe.Cells = append(probe.Cells, table.Cell{Row: outside, Column: outside, Value: value})
	}
	p, err := e.ground(ctx, e.limitFor(e.blank.size()+int64(outside*outside)), probe.Facts(e.given))
	if err != nil {
		return false
	}
	var size shape
	for _, term := range possible(p) {
		if row, column, _ := split(p.Symbols, term); row != outside || column != outside {
			size = shape{max(size.rows, row), max(size.columns, column)}
		}
	}
	return size == f.shape
}

// aligned returns the predicates whose first n arguments mean what those of given do: a
// chain of rules joins them with the same variables, as in s(R,C,V) :- clue(R,C,V). With
// isStrict it returns none if a rule reads given in another way, as in clue(R+1,0,V).
func aligned(rules []*ast.Rule, given string, n int, isStrict bool) map[string]bool {
	var groups [][]string
	for _, rule := range rules {
		byVariables := map[string][]string{}
		for node := range ast.Preorder(rule) {
			term, isTerm := node.(*ast.Term)
			if !isTerm || term.Kind != ast.Function || len(term.Args) < n {
				continue
			}
			if key, isPlain := variables(term.Args[:n]); isPlain {
				byVariables[key] = append(byVariables[key], term.Name)
			} else if term.Name == given && isStrict {
				return nil
			}
		}
		for _, names := range byVariables {
			if slices.Equal(names, []string{given}) && isStrict {
				return nil
			}
			groups = append(groups, names)
		}
	}
	reached := map[string]bool{given: true}
	for before := 0; before < len(reached); {
		before = len(reached)
		for _, names := range groups {
			if slices.ContainsFunc(names, func(name string) bool { return reached[name] }) {
				for _, name := range names {
					reached[name] = true
				}
			}
		}
	}
	return reached
}

// variables returns the names of terms as one key, if all are variables with a name.
func variables(terms []*ast.Term) (key string, isPlain bool) {
	for _, term := range terms {
		if term.Kind != ast.Variable || term.Name == "_" {
			return "", false
		}
		key += term.Name + ","
	}
	return key, true
}

// staysInside reports whether no atom of the named predicates lies outside size. If one
// does, the solution shows only a part of the grid.
func staysInside(p *ground.Program, names map[string]bool, size shape) bool {
	for name := range names {
		wanted := p.Symbols.Functor(name)
		for a := ground.Atom(1); int(a) <= p.Atoms(); a++ {
			functor, args := p.Symbols.Split(p.Symbol(a))
			if functor != wanted || len(args) < 2 {
				continue
			}
			row, _ := p.Symbols.Int(args[0])
			column, _ := p.Symbols.Int(args[1])
			if int(row) > size.rows || int(column) > size.columns {
				return false
			}
		}
	}
	return true
}
