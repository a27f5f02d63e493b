package explain

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A question is what the flags ask.
type question struct {
	hasModel bool
	model    []*ast.Term // a set, or an answer line with its shown terms
	subject  []*ast.Term // the one atom of --why or --why-not, if any
	whyNot   bool
}

func readQuestion(flags *pflag.FlagSet) (q question, err error) {
	q.hasModel, q.whyNot = flags.Changed("model"), flags.Changed("why-not")
	if q.model, err = readTerms(flags.Lookup("model")); err != nil {
		return q, err
	}
	flag := flags.Lookup("why")
	if q.whyNot {
		flag = flags.Lookup("why-not")
	}
	if q.subject, err = readTerms(flag); err == nil && flag.Changed && (len(q.subject) != 1 || q.subject[0].Signatures() == nil) {
		err = source.Diagnostics{source.Errorf(source.Span{}, "--%s takes one atom, such as p(1), not %q", flag.Name, flag.Value)}
	}
	return q, err
}

// readTerms also takes a set in braces, as explain prints it, and an atom with a dot.
func readTerms(flag *pflag.Flag) ([]*ast.Term, error) {
	terms, err := parser.ParseTerms(source.NewFile("<--"+flag.Name+">", strings.Trim(flag.Value.String(), "{}. \r\n")))
	scratch := symbol.NewTable()
	for _, term := range terms {
		if value(scratch, term) == symbol.None {
			return nil, source.Diagnostics{source.Errorf(term.Span, "write this as an answer shows it, with values and no operators")}
		}
	}
	return terms, err
}

// value returns the term that t writes out, or None if it has to be computed.
func value(symbols *symbol.Table, t *ast.Term) symbol.Symbol {
	args := make([]symbol.Symbol, len(t.Args))
	for i, arg := range t.Args {
		args[i] = value(symbols, arg)
	}
	switch isMinus := t.Kind == ast.Unary && t.Operator == ast.Minus; {
	case slices.Contains(args, symbol.None):
	case t.Kind == ast.Number:
		return symbols.Number(t.Value)
	case t.Kind == ast.String:
		return symbols.String(t.Name)
	case t.Kind == ast.Infimum:
		return symbol.Infimum
	case t.Kind == ast.Supremum:
		return symbol.Supremum
	case t.Kind == ast.Function:
		return symbols.Function(symbols.Functor(t.Name), args...)
	case isMinus && symbols.Kind(args[0]) == symbol.Function:
		functor, inner := symbols.Split(args[0])
		return symbols.Function(functor.Negate(), inner...)
	case isMinus && t.Args[0].Kind == ast.Number:
		return symbols.Number(-t.Args[0].Value)
	}
	return symbol.None
}

// atom returns the atom that a term of the question names, or 0 if it is no atom.
func (e *explainer) atom(t *ast.Term) ground.Atom {
	if t.Signatures() == nil {
		return 0
	}
	return e.program.Lookup(value(e.program.Symbols, t))
}

// checkSpelling refuses atoms of a predicate that the program lacks, and warns of a
// name inside an atom that is nearly one of the program's.
func (e *explainer) checkSpelling(q question) error {
	index, shown := predicates.Of(e.written), e.shownTerms()
	var mistakes source.Diagnostics
	var names []string
	for i, term := range slices.Concat(q.model, q.subject) {
		switch signatures := term.Signatures(); {
		case i < len(q.model) && shown[value(e.program.Symbols, term)] != nil:
		case signatures == nil:
			mistakes = append(mistakes, source.Errorf(term.Span, "this is no atom, and no term that the program shows"))
		case index.Find(signatures[0]) == nil:
			mistake := unknownPredicate(index, term)
			if !slices.ContainsFunc(mistakes, func(d source.Diagnostic) bool { return d.Message == mistake.Message }) {
				mistakes = append(mistakes, mistake)
			}
		case e.Supports(e.atom(term)) == nil:
			if names == nil {
				names = e.names()
			}
			for sub := range term.Subterms() {
				if near, found := source.Nearest(sub.Name, names); found && !slices.Contains(names, sub.Name) {
					e.env.Report(source.Warningf("other", sub.Span, "the program never mentions %s", sub.Name).WithHint("did you mean %s?", near))
				}
			}
		}
	}
	if mistakes != nil {
		return mistakes
	}
	return nil
}

func unknownPredicate(index *predicates.Index, atom *ast.Term) source.Diagnostic {
	signature := atom.Signatures()[0]
	mistake := source.Errorf(atom.Span, "the program has no predicate %s", signature)
	if near := index.Near(signature); len(near) > 0 {
		return mistake.WithHint("did you mean %s?", cite.List(near, " or ", (*predicates.Predicate).String))
	} else if len(index.All) > 0 {
		return mistake.WithHint("it has %s", cite.List(index.All, ", ", (*predicates.Predicate).String))
	}
	return mistake
}

// names returns the constants, function names and strings in the written rules.
func (e *explainer) names() []string {
	names := []string{""}
	for rule := range e.written.Rules() {
		for _, part := range slices.Concat(rule.Head, rule.Body) {
			for l := range part.Literals() {
				for sub := range (&ast.Term{Args: l.Operands()}).Subterms() {
					if sub.Kind != ast.Variable {
						names = append(names, sub.Name)
					}
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
