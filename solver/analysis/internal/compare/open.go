package compare

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// inputPrefix starts the name of the instance's own copy of a predicate. No user can
// write it.
const inputPrefix = "#input "

// An openInstance is an instance that guesses. Each of its answers is an input, which both
// encodings are to get as facts. So that no encoding can steer the guess, the instance
// works on predicates of its own, and bridges pass their atoms on:
//
//	v(1..3).                #input v(1..3).
//	{ e(X) } :- v(X).       { #input e(X) } :- #input v(X).
//	                        v(X) :- #input v(X).
//	                        e(X) :- #input e(X).
//
// Then the input atoms are compared like shown ones. An encoding may derive more atoms
// of e/1, just as it may beside facts.
type openInstance struct {
	rest      file                 // the statements that take no part in the guess
	generator []ast.Statement      // the others, renamed, and the bridges
	spans     map[source.Span]bool // of the generator's rules
	inputs    []ast.Signature      // with the prefix
}

// guesses reports whether an instance may have more than one answer of its own.
func guesses(instance file) bool { return !predicates.Of(instance.tree).Stratified() }

// newOpenInstance takes the tree of instance apart, which is of no other use afterwards.
func newOpenInstance(instance file) *openInstance {
	o := &openInstance{spans: map[source.Span]bool{}}
	derived := map[ast.Signature]bool{}
	var bridges []ast.Statement
	for _, p := range predicates.Of(instance.tree).All {
		if p.IsInHead() {
			derived[p.Signature] = true
			o.inputs = append(o.inputs, asInput(p.Signature))
			bridges = append(bridges, bridge(p.Signature))
		}
	}
	rest := *instance.tree
	rest.Statements = nil
	inBase := true
	for _, s := range WithFactsAsRules(instance.tree.Statements) {
		if section, isSection := s.(*ast.Section); isSection {
			inBase = section.IsBase()
		}
		rule, isRule := s.(*ast.Rule)
		if !isRule || !inBase || !generates(rule, derived) {
			rest.Statements = append(rest.Statements, s)
			continue
		}
		rename(rule, derived)
		o.generator = append(o.generator, rule)
		o.spans[rule.Span] = true
	}
	o.generator = append(o.generator, bridges...)
	o.rest = file{path: instance.path, tree: &rest}
	return o
}

// WithFactsAsRules returns the statements with a rule for each plain fact.
func WithFactsAsRules(statements []ast.Statement) []ast.Statement {
	var spelled []ast.Statement
	for _, s := range statements {
		facts, isRun := s.(*ast.Facts)
		if !isRun {
			spelled = append(spelled, s)
			continue
		}
		for i := range facts.Rows {
			spelled = append(spelled, facts.Rule(i))
		}
	}
	return spelled
}

// generates reports whether a rule derives input atoms, or restricts them alone.
func generates(rule *ast.Rule, derived map[ast.Signature]bool) bool {
	if !isConstraint(rule) {
		return rule.Kind == ast.Plain || rule.Kind == ast.External
	}
	return !slices.ContainsFunc(atomsOf(rule), func(atom *ast.Term) bool {
		return slices.ContainsFunc(atom.Signatures(), func(s ast.Signature) bool { return !derived[s] })
	})
}

func atomsOf(rule *ast.Rule) []*ast.Term {
	var atoms []*ast.Term
	for node := range ast.Preorder(rule) {
		if l, isLiteral := node.(*ast.Literal); isLiteral && l.Atom != nil {
			atoms = append(atoms, l.Atom)
		}
	}
	return atoms
}

// rename puts the prefix before each atom of the derived predicates.
func rename(rule *ast.Rule, derived map[ast.Signature]bool) {
	for _, atom := range atomsOf(rule) {
		negated := false
		ast.Walk(atom, func(node ast.Node) bool {
			term := node.(*ast.Term)
			if term.Kind == ast.Unary {
				negated = !negated
			}
			if term.Kind != ast.Function {
				return true
			}
			if derived[ast.Signature{Name: term.Name, Arity: len(term.Args), Negated: negated}] {
				term.Name = inputPrefix + term.Name
			}
			return false
		})
	}
}

func asInput(signature ast.Signature) ast.Signature {
	signature.Name = inputPrefix + signature.Name
	return signature
}

func publicName(name string) string { return strings.TrimPrefix(name, inputPrefix) }

// bridge returns "p(X1,X2) :- #input p(X1,X2)."
func bridge(signature ast.Signature) *ast.Rule {
	literal := func(s ast.Signature) []ast.Part {
		atom := &ast.Term{Kind: ast.Function, Name: s.Name}
		for i := range s.Arity {
			atom.Args = append(atom.Args, &ast.Term{Kind: ast.Variable, Name: "X" + strings.Repeat("'", i)})
		}
		if s.Negated {
			atom = &ast.Term{Kind: ast.Unary, Operator: ast.Minus, Args: []*ast.Term{atom}}
		}
		return []ast.Part{&ast.Literal{Atom: atom}}
	}
	return &ast.Rule{Head: literal(signature), Body: literal(asInput(signature))}
}

// open returns the instance that generates all inputs.
func (o *openInstance) open() file {
	open := o.rest
	open.added = o.generator
	open.inputs = o.inputs
	return open
}

// closed returns the instance that has one input as facts.
func (o *openInstance) closed(in input) file {
	tree := *o.rest.tree
	facts := cite.Each(in, func(atom inputAtom) ast.Statement { return atom.fact })
	tree.Statements = slices.Concat(facts, tree.Statements)
	return file{path: o.rest.path, tree: &tree}
}
