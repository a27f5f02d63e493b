package compare

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/predicates"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A side is one of the two encodings, grounded with an instance.
type side struct {
	*ground.Program
	name  string
	shows map[ast.Signature]bool
	// visible are the atoms compared. Those of the two sides match by position.
	visible []ground.Atom
	facts   []ground.Atom // compared too, but true on both sides
	solver  *solver.Solver

	cost       []int64 // the optimum, if there are costs and answers
	byPriority map[int32]int64
}

// otherTerms stands for the shown terms that have no name: numbers, strings, tuples.
var otherTerms = ast.Signature{}

// shownName makes the atom that says "this term is shown". No user can write it.
const shownName = "#shown"

// join returns encoding with instance. A file that both include counts once.
func join(encoding, instance *ast.Program) *ast.Program {
	added := slices.DeleteFunc(slices.Clone(instance.Statements), func(s ast.Statement) bool {
		file := s.Where().File
		return file != nil && slices.ContainsFunc(encoding.Files, func(f *source.File) bool { return f.Name == file.Name })
	})
	return &ast.Program{Files: slices.Concat(encoding.Files, instance.Files), Statements: slices.Concat(encoding.Statements, added)}
}

// shownPredicates returns what an encoding shows. Without #show that includes the
// facts of the instance, but to agree on these would prove nothing.
func shownPredicates(encoding, joined *ast.Program, program *ground.Program) map[ast.Signature]bool {
	shows, own := map[ast.Signature]bool{}, predicates.Of(encoding)
	for _, p := range predicates.Of(joined).All {
		if mine := own.Find(p.Signature); p.Shown && (!program.ShowAll || mine != nil && mine.Derived == p.Derived) {
			shows[p.Signature] = true
		}
	}
	for _, statement := range joined.Statements {
		if r, isRule := statement.(*ast.Rule); isRule && r.Kind == ast.ShowTerm {
			for _, signature := range r.Terms[0].Signatures() {
				shows[signature] = true // even if it has no instance
			}
		}
	}
	for _, shown := range program.Terms {
		shows[signatureOf(program.Symbols, shown.Term)] = true
	}
	return shows
}

func signatureOf(symbols *symbol.Table, term symbol.Symbol) ast.Signature {
	if symbols.Kind(term) != symbol.Function || symbols.Name(term) == "" {
		return otherTerms
	}
	functor, args := symbols.Split(term)
	return ast.Signature{Name: symbols.Name(term), Arity: len(args), Negated: functor.Negated()}
}

// defineShown turns each "#show term : body." into a rule, so that every shown
// term has one atom. It returns the terms that an answer may show.
func (s *side) defineShown() (terms []symbol.Symbol) {
	for a := ground.Atom(1); int(a) <= s.Atoms(); a++ {
		if s.IsShown(a) {
			terms = append(terms, s.Symbol(a))
		}
	}
	for _, shown := range s.Terms {
		before := s.atomFor(shown.Term)
		head := []ground.Literal{positive(s.shownAtom(shown.Term))}
		if before != head[0].Atom() {
			s.AddRule(ground.Rule{Head: head, Body: []ground.Literal{positive(before)}})
		}
		s.AddRule(ground.Rule{Head: head, Body: shown.Body})
		terms = append(terms, shown.Term)
	}
	return terms
}

func (s *side) shownAtom(term symbol.Symbol) ground.Atom {
	return s.Intern(s.Symbols.Function(s.Symbols.Functor(shownName), term))
}

// atomFor returns the atom that holds in the answers that show term.
func (s *side) atomFor(term symbol.Symbol) ground.Atom {
	if s.Symbols.Kind(term) == symbol.Function && s.Symbols.Find(s.Symbols.Functor(shownName), term) == symbol.None {
		if a := s.Lookup(term); a != 0 && s.IsShown(a) {
			return a
		}
	}
	return s.shownAtom(term)
}

// terms is the inverse of atomFor, as text in the order of terms.
func (s *side) terms(atoms []ground.Atom) []string {
	terms := convert(atoms, s.Symbol)
	for i, term := range terms {
		if _, args := s.Symbols.Split(term); s.Symbols.Name(term) == shownName {
			terms[i] = args[0]
		}
	}
	slices.SortFunc(terms, s.Symbols.Compare)
	return convert(terms, s.Symbols.Text)
}

// prepare makes the solver, whose answers are the optimal ones.
func (s *side) prepare(ctx context.Context, budget int64) (err error) {
	ctx, cancel := solver.WithBudget(ctx, budget)
	defer cancel()
	// With the atom 0, which is never true, the list is never empty and so never "all".
	s.Projected = append([]ground.Atom{0}, s.visible...)
	if len(s.Costs) > 0 {
		optimizer, err := solver.New(ctx, s.Program, solver.Options{})
		if err != nil {
			return err
		}
		for model, err := range optimizer.Models(ctx) {
			if err != nil {
				return err
			}
			s.cost = model.Cost
		}
		s.forbidWorse()
	}
	s.solver, err = solver.New(ctx, s.Program, solver.Options{Project: true})
	return err
}

// forbidWorse replaces the costs by a constraint for each priority, so that to be
// suboptimal is to break a rule like any other.
func (s *side) forbidWorse() {
	elements, origins := map[int32][]ground.Element{}, map[int32]ground.Origin{}
	for _, cost := range s.Costs {
		_, priority := s.Charge(cost)
		elements[priority] = append(elements[priority], ground.Element{Tuple: cost.Tuple, Condition: cost.Body})
		origins[priority] = cost.Origin
	}
	s.Costs, s.byPriority = nil, map[int32]int64{}
	priorities := slices.Sorted(maps.Keys(elements))
	slices.Reverse(priorities)
	for i, cost := range s.cost {
		if cost != 0 {
			s.byPriority[priorities[i]] = cost
		}
		// A guard has 32 bits and a cost 64, so the cost is subtracted in parts.
		sum := elements[priorities[i]]
		for cost != 0 {
			part := max(-1<<30, min(cost, 1<<30))
			tuple := s.Symbols.Function(s.Symbols.Functor("#part"), s.Symbols.Number(int32(-part)), s.Symbols.Number(int32(len(sum))))
			sum, cost = append(sum, ground.Element{Tuple: tuple}), cost-part
		}
		above := ground.Formula{Function: ast.Sum, Elements: sum, Guards: []ground.Guard{{Relation: ast.Greater, Bound: s.Symbols.Number(0)}}}
		s.AddRule(ground.Rule{Origin: origins[priorities[i]], Body: []ground.Literal{positive(s.AddFormula(above))}})
	}
}

func positive(a ground.Atom) ground.Literal { return a.Literal(ast.Positive) }
