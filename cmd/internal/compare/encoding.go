package compare

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
)

// A side is one of the two encodings, grounded with an instance.
type side struct {
	*ground.Program
	workspace *workspace.Workspace
	name      string
	shows     map[ast.Signature]bool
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
	terms = convert(textbook.Atoms(s.Program, s.IsShown), s.Symbol)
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

func positive(a ground.Atom) ground.Literal { return a.Literal(ast.Positive) }
