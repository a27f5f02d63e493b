package strong

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The grounder evaluates terms for this file, in rules like
//
//	#value(p(X,X+1)) :- #constant(X).
const (
	valuePredicate    = "#value"
	constantPredicate = "#constant"
)

// namedConstants returns the ground terms that the programs, the instance and -c spell out,
// and the arguments of the atoms that they derive. Without variables, it returns none.
func (p *problem) namedConstants(ctx context.Context, symbols *symbol.Table) ([]symbol.Symbol, error) {
	found := map[symbol.Symbol]bool{}
	for _, s := range p.sides {
		derived, err := p.derivedValues(ctx, s, symbols)
		if err != nil {
			return nil, err
		}
		if p.constantsNeeded() == 0 {
			continue // the grounding has still checked the program
		}
		written, err := p.values(ctx, s, p.writtenValues(s), symbols)
		if err != nil {
			return nil, err
		}
		for _, value := range slices.Concat(derived, written) {
			addWithArguments(found, symbols, value)
		}
	}
	return slices.Collect(maps.Keys(found)), nil
}

const (
	// maxForVariables is the most constants that the variables of a rule ask for. Three tell
	// a transitive rule from its near misses, and each further one multiplies the instances.
	maxForVariables = 3
	// maxForBound is the most that the bound of an aggregate asks for. Larger bounds are
	// mostly on sums, which few constants reach.
	maxForBound = 6
)

// constantsNeeded returns how many constants it takes to put the rules to a test: one for
// each variable of a rule. The variable of an aggregate or a condition stands for several
// values at once, and a count must be able to pass its bound.
func (p *problem) constantsNeeded() int {
	needed := 0
	for _, r := range slices.Concat(p.sides[0].rules, p.sides[1].rules) {
		needed = max(needed, min(len(variablesOf(r)), maxForVariables))
		for node := range ast.Preorder(r) {
			if e, isElement := node.(*ast.Element); isElement && len(variablesOf(e)) > 0 {
				needed = max(needed, maxForVariables)
			}
			if a, isAggregate := node.(*ast.Aggregate); isAggregate && len(variablesOf(a)) > 0 {
				needed = max(needed, min(largestBound(a)+1, maxForBound))
			}
		}
	}
	return needed
}

// largestBound returns the largest number that is written in the guards of a, or 0.
func largestBound(a *ast.Aggregate) int {
	largest := 0
	ast.Walk(a, func(node ast.Node) bool {
		if t, isTerm := node.(*ast.Term); isTerm && t.Kind == ast.Number {
			largest = max(largest, int(t.Value))
		}
		_, isElement := node.(*ast.Element)
		return !isElement
	})
	return largest
}

// makeUp returns count constants that are not named. They are numbers, so that arithmetic
// is defined for them.
func makeUp(symbols *symbol.Table, named []symbol.Symbol, count int) (madeUp []symbol.Symbol) {
	for n := int32(1); len(madeUp) < count; n++ {
		if !slices.Contains(named, symbols.Number(n)) {
			madeUp = append(madeUp, symbols.Number(n))
		}
	}
	return madeUp
}

func addWithArguments(set map[symbol.Symbol]bool, symbols *symbol.Table, value symbol.Symbol) {
	if set[value] {
		return
	}
	set[value] = true
	_, args := symbols.Split(value)
	for _, arg := range args {
		addWithArguments(set, symbols, arg)
	}
}

// derivedValues returns the arguments of the atoms in a normal grounding. That also finds
// what is wrong with the program.
func (p *problem) derivedValues(ctx context.Context, s *side, symbols *symbol.Table) (values []symbol.Symbol, err error) {
	warn := func(d source.Diagnostic) {
		if d.ID != "atom-undefined" { // added rules may define it
			p.w.Warn(d)
		}
	}
	tree := &ast.Program{Statements: slices.Concat(s.whole, s.instance)}
	program, err := p.w.Adopt(tree).Ground(ctx, grounder.Options{Warn: warn})
	if err != nil {
		return nil, err
	}
	c := newTermCopier(program.Symbols, symbols)
	for _, a := range userAtoms(program) {
		_, args := program.Symbols.Split(program.Symbol(a))
		values = append(values, cite.Each(args, c.Term)...)
	}
	return values, nil
}

// writtenValues returns a rule for each greatest term without variables, and for -c.
func (p *problem) writtenValues(s *side) (rules []*ast.Rule) {
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		if l, isLiteral := node.(*ast.Literal); isLiteral && l.Atom != nil {
			changeFunctions(l.Atom, func(f *ast.Term) {
				for _, arg := range f.Args {
					ast.Walk(arg, visit)
				}
			})
			return false
		}
		t, isTerm := node.(*ast.Term)
		if isTerm && !t.Contains(ast.Variable) {
			rules = append(rules, fact(valuePredicate, t))
			return false
		}
		return true
	}
	for _, r := range slices.Concat(s.rules, plainRules(s.instance)) {
		ast.Walk(r, visit)
	}
	for _, name := range slices.Sorted(maps.Keys(p.w.Settings().Constants)) {
		rules = append(rules, fact(valuePredicate, &ast.Term{Kind: ast.Function, Name: name}))
	}
	return rules
}

// findReadAtoms returns the instances of the atoms that the rules read. For p(X+1) these
// are p(C+1) and also p(C) for each constant C, since an added p(C) matches it too.
func (p *problem) findReadAtoms(ctx context.Context, symbols *symbol.Table, universe []symbol.Symbol) (atoms []symbol.Symbol, err error) {
	constants, err := termsOf(symbols, universe)
	if err != nil {
		return nil, err
	}
	for _, s := range p.sides {
		rules := cite.Each(constants, func(t *ast.Term) *ast.Rule { return fact(constantPredicate, t) })
		for _, r := range s.rules {
			for node := range ast.Preorder(withMarkedHead(r)) {
				l, isLiteral := node.(*ast.Literal)
				if !isLiteral || l.Atom == nil || strings.HasPrefix(l.Atom.Signatures()[0].Name, mark) {
					continue
				}
				rules = append(rules, instancesOf(l.Atom, r.Span, isAnonymous))
				if l.Atom.Contains(ast.Variable) {
					rules = append(rules, instancesOf(l.Atom, r.Span, isOpenCompound))
				}
			}
		}
		values, err := p.values(ctx, s, rules, symbols)
		if err != nil {
			return nil, err
		}
		atoms = append(atoms, values...)
	}
	return atoms, nil
}

func isAnonymous(t *ast.Term) bool { return t.Kind == ast.Variable && t.Name == ast.Anonymous }

func isOpenCompound(t *ast.Term) bool {
	return isAnonymous(t) || t.Kind != ast.Variable && t.Contains(ast.Variable)
}

// instancesOf returns a rule whose values are the instances of an atom, once each term
// that is to be replaced has become a new variable.
func instancesOf(atom *ast.Term, at source.Span, isReplaced func(*ast.Term) bool) *ast.Rule {
	count := 0
	var replace func(*ast.Term) *ast.Term
	replace = func(t *ast.Term) *ast.Term {
		if isReplaced(t) {
			count++
			return &ast.Term{Span: t.Span, Kind: ast.Variable, Name: fmt.Sprint(mark, count)}
		}
		c := *t
		c.Args = cite.Each(t.Args, replace)
		return &c
	}
	atom = changeFunctions(atom, func(f *ast.Term) { f.Args = cite.Each(f.Args, replace) })
	r := fact(valuePredicate, marked(atom)) // the mark keeps #const from replacing the atom
	r.Span = at
	for _, name := range variablesOf(atom) {
		r.Body = append(r.Body, fact(constantPredicate, &ast.Term{Kind: ast.Variable, Name: name}).Head...)
	}
	return r
}

func fact(predicate string, argument *ast.Term) *ast.Rule {
	at := argument.Span
	atom := &ast.Term{Span: at, Kind: ast.Function, Name: predicate, Args: []*ast.Term{argument}}
	return &ast.Rule{Span: at, Head: []ast.Part{&ast.Literal{Span: at, Atom: atom}}}
}

// values grounds some rules under the #const of s, and returns each argument of #value.
func (p *problem) values(ctx context.Context, s *side, rules []*ast.Rule, symbols *symbol.Table) (values []symbol.Symbol, err error) {
	program, err := p.ground(ctx, s.with(rules), grounder.Fast)
	if err != nil {
		return nil, err
	}
	c := newTermCopier(program.Symbols, symbols)
	for _, a := range userAtoms(program) {
		if program.Signature(a).Name == valuePredicate {
			_, args := program.Symbols.Split(program.Symbol(a))
			values = append(values, c.Term(args[0]))
		}
	}
	return values, nil
}

// userAtoms returns the atoms that do not stand for formulas.
func userAtoms(p *ground.Program) (atoms []ground.Atom) {
	for a := ground.Atom(1); int(a) <= p.Atoms(); a++ {
		if p.Formula(a) == nil {
			atoms = append(atoms, a)
		}
	}
	return atoms
}
