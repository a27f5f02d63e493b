package explain

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// questionID is the kind of the errors in what was asked.
const questionID = "question"

// A question is a request with its atoms parsed.
type question struct {
	hasModel bool
	isExact  bool
	model    []*ast.Term // a set, or an answer line with its shown terms
	subject  []*ast.Term // the atoms of Why or WhyNot, which may have _
	whyNot   bool
	budget   int64
	rows     cite.Rows
}

func readQuestion(ctx context.Context, w *workspace.Workspace, request Request) (q question, err error) {
	q.budget = cmp.Or(request.Budget, conflict.DefaultBudget)
	q.rows = cite.RowsOf(request.Rows)
	if request.Model != nil {
		q.hasModel = true
		q.isExact = request.Exact
		if q.model, err = readSet(ctx, w, *request.Model); err != nil {
			return q, err
		}
	}
	switch {
	case request.Why != "":
		q.subject, err = readSubject(source.Why, request.Why)
	case request.WhyNot != "":
		q.whyNot = true
		q.subject, err = readSubject(source.WhyNot, request.WhyNot)
	}
	return q, err
}

// explainer grounds the program with the atoms of q, and checks how those are spelt.
func (q question) explainer(ctx context.Context, w *workspace.Workspace) (*explainer, error) {
	e, err := newExplainer(ctx, w, grounder.Options{Atoms: slices.Concat(q.model, slices.DeleteFunc(slices.Clone(q.subject), isPattern))})
	if err != nil {
		return nil, err
	}
	e.budget = q.budget
	e.rows = q.rows
	return e, e.checkSpelling(q)
}

// valueOf returns the text of a setting as a file, into which messages can point.
func valueOf(setting source.Setting, text string) *source.File {
	return withText(&source.File{Name: "<" + string(setting) + ">", Setting: setting}, text)
}

// withText returns a file that messages name as they do file.
func withText(file *source.File, text string) *source.File {
	changed := source.NewFile(file.Name, text)
	changed.Setting = file.Setting
	return changed
}

func readSubject(name source.Setting, text string) ([]*ast.Term, error) {
	file := bare(valueOf(name, text))
	terms, err := parser.ParsePatterns(source.Span{File: file, End: len(file.Text)})
	if err != nil {
		return nil, err
	}
	if len(terms) == 0 || slices.ContainsFunc(terms, func(t *ast.Term) bool { return t.Signatures() == nil }) {
		return nil, mistakef(source.Span{}, "%s takes atoms, such as p(1) or q(a,_), not %q", name, text)
	}
	return terms, checkValues(slices.DeleteFunc(slices.Clone(terms), isPattern))
}

func isPattern(t *ast.Term) bool { return t.Contains(ast.Variable) }

// bare drops the braces around a set, as explain prints it, and the dot after an atom.
func bare(file *source.File) *source.File {
	return withText(file, strings.TrimLeft(strings.TrimRight(file.Text, "{}. \r\n"), "{}. ")) // lines keep their numbers
}

func parseTerms(file *source.File) ([]*ast.Term, error) {
	terms, err := parser.ParseTerms(bare(file))
	if err != nil {
		return nil, err
	}
	return terms, checkValues(terms)
}

func checkValues(terms []*ast.Term) error {
	scratch := symbol.NewTable()
	for _, term := range terms {
		if _, defined := reference.Evaluate(scratch, term, nil); !defined {
			return mistakef(term.Span, "this has no value: write it as an answer shows it")
		}
	}
	return nil
}

// value returns what a term of the question stands for.
func (e *explainer) value(t *ast.Term) symbol.Symbol { return e.matcher.Atom(t) }

// atom returns the atom that a term of the question names, or 0 if it is no atom.
func (e *explainer) atom(t *ast.Term) ground.Atom {
	if t.Signatures() == nil || isPattern(t) {
		return 0
	}
	return e.program.Lookup(e.value(t))
}

// checkSpelling refuses atoms of a predicate that the program lacks, and warns of a
// name inside an atom that is nearly one of the program's.
func (e *explainer) checkSpelling(q question) error {
	shown := e.shownTerms()
	isShownTerm := func(t *ast.Term) bool { return !q.isExact && shown[e.value(t)] != nil }
	atoms := slices.Concat(slices.DeleteFunc(slices.Clone(q.model), isShownTerm), q.subject)
	var mistakes source.Diagnostics
	var underivable []*ast.Term
	unknown := map[ast.Signature]bool{}
	for _, atom := range atoms {
		signatures := atom.Signatures()
		switch {
		case signatures == nil && q.isExact:
			mistake := source.Errorf(atom.Span, "this is no atom%s", source.Advice{Setting: source.Exact, Phrase: ", and %s takes only atoms"})
			mistakes = append(mistakes, mistake.WithID(questionID))
		case signatures == nil || e.atom(atom) == 0 && !isPattern(atom):
			mistake := source.Errorf(atom.Span, "this is no atom, and no term that the program shows")
			mistakes = append(mistakes, mistake.WithID(questionID))
		case shown[e.value(atom)] != nil && e.index.Find(signatures[0]) == nil:
			mistakes = append(mistakes, e.notAnAtom(atom, shown[e.value(atom)][0]))
		case unknown[signatures[0]]: // one message is enough
		case e.index.Find(signatures[0]) == nil:
			unknown[signatures[0]] = true
			mistakes = append(mistakes, unknownPredicate(e.index, atom))
		case e.matches(atom) == nil:
			underivable = append(underivable, atom)
		}
	}
	e.warnOfNearNames(underivable)
	if mistakes != nil {
		return mistakes
	}
	return nil
}

// notAnAtom refuses a term that "#show term : body." puts into answers.
func (e *explainer) notAnAtom(term *ast.Term, body []ground.Literal) source.Diagnostic {
	mistake := source.Errorf(term.Span, "this is a term that #show prints, and no atom").WithID(questionID)
	if atoms := textbook.Mentioned(e.program, body...); len(atoms) > 0 {
		return mistake.WithHint("ask about an atom in its condition, such as %s", e.atomText(atoms[0]))
	}
	return mistake
}

func unknownPredicate(index *predicates.Index, atom *ast.Term) source.Diagnostic {
	signature := atom.Signatures()[0]
	mistake := source.Errorf(atom.Span, "the program has no predicate %s", signature).WithID(questionID)
	near := index.Near(signature)
	switch {
	case len(near) > 0:
		return mistake.WithHint("did you mean %s?", somePredicates(near, " or "))
	case len(index.All) > 0:
		return mistake.WithHint("it has %s", somePredicates(index.All, ", "))
	}
	return mistake
}

// maxHinted is how many predicates fit into the line of a hint.
const maxHinted = 10

func somePredicates(list []*predicates.Predicate, separator string) string {
	some := cite.First(list, maxHinted, (*predicates.Predicate).String)
	if some.Omitted() > 0 {
		some.Items = append(some.Items, "...")
	}
	return strings.Join(some.Items, separator)
}

func (e *explainer) warnOfNearNames(atoms []*ast.Term) {
	if len(atoms) == 0 {
		return
	}
	known := map[string]bool{}
	for _, statement := range e.index.Tree.Statements {
		addNames(known, statement)
	}
	candidates := slices.Sorted(maps.Keys(known))
	for _, atom := range atoms {
		for t := range atom.Subterms() {
			if t.Name == "" || t.Kind == ast.Variable || known[t.Name] {
				continue
			}
			if near, found := source.Nearest(t.Name, candidates); found {
				warning := source.Warningf(source.IDOther, t.Span, "the program never mentions %s", t.Name)
				e.workspace.Warn(warning.WithHint("did you mean %s?", near))
			}
		}
	}
}

// addNames adds the constants, function names and strings in a statement.
func addNames(names map[string]bool, statement ast.Statement) {
	for node := range ast.Preorder(statement) {
		switch n := node.(type) {
		case *ast.Facts:
			for _, name := range n.Names {
				names[name] = true
			}
		case *ast.Term:
			if n.Kind != ast.Variable {
				names[n.Name] = true
			}
		}
	}
}
