package ast

import (
	"iter"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// TermKind tells which fields of a [Term] are in use.
type TermKind uint8

// The kinds of term.
const (
	Number   TermKind = iota // Value
	String                   // Name holds the text, without quotes or escapes
	Variable                 // Name
	Function                 // Name(Args...): a constant has no Args, a tuple no Name
	Infimum                  // #inf
	Supremum                 // #sup
	Unary                    // Operator Args[0]
	Binary                   // Args[0] Operator Args[1]
	Interval                 // Args[0]..Args[1]
	Pool                     // any one of Args; f(a;b) is the pool of f(a) and f(b)
)

// Operator is an arithmetic operator, spelled as in programs.
type Operator byte

// The operators.
const (
	Plus       Operator = '+'
	Minus      Operator = '-' // also unary
	Times      Operator = '*'
	Divide     Operator = '/'
	Modulo     Operator = '\\'
	Power      Operator = 'p' // spelled **
	And        Operator = '&'
	Or         Operator = '?'
	Xor        Operator = '^'
	Complement Operator = '~' // unary
	Absolute   Operator = '|' // unary
)

// String returns the operator as it is written.
func (o Operator) String() string {
	if o == Power {
		return "**"
	}
	return string(rune(o))
}

// Anonymous is the name of the variable that is a new one each time it occurs.
const Anonymous = "_"

// A Term is a node of a term's tree. An atom is a Function with a name, a Pool
// of these, or the Unary Minus of either: its classical negation.
type Term struct {
	source.Span
	Kind     TermKind
	Operator Operator
	Value    int32
	Name     string
	Args     []*Term
}

// Subterms yields t and all terms inside it, in the order of the text.
func (t *Term) Subterms() iter.Seq[*Term] {
	return func(yield func(*Term) bool) { t.all(yield) }
}

// Contains reports whether t or a term inside it has the given kind.
func (t *Term) Contains(kind TermKind) bool {
	return !t.all(func(sub *Term) bool { return sub.Kind != kind })
}

// all reports whether holds is true of every subterm, and stops at the first of which
// it is not. It does without [Walk], whose interfaces cost time in inner loops.
func (t *Term) all(holds func(*Term) bool) bool {
	if !holds(t) {
		return false
	}
	for _, arg := range t.Args {
		if !arg.all(holds) {
			return false
		}
	}
	return true
}

// Signatures returns the predicates of the atom t: several if it is a pool,
// none if t is no atom.
func (t *Term) Signatures() []Signature {
	atom := t
	negated := t.Kind == Unary && t.Operator == Minus
	if negated {
		atom = t.Args[0]
	}
	if atom.Name == "" || atom.Kind != Function && atom.Kind != Pool {
		return nil
	}
	if atom.Kind == Function {
		return []Signature{{atom.Name, len(atom.Args), negated}}
	}
	var all []Signature
	for _, alternative := range atom.Args {
		all = append(all, Signature{atom.Name, len(alternative.Args), negated})
	}
	return all
}
