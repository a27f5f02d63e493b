package instantiate

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A collection is the instances of a formula's elements, for one assignment of
// its outer variables.
type collection struct {
	elements []ground.Element
	truth    truth       // of a conjunction or a projection
	atom     ground.Atom // that stands for it, once one does
	tuples   *tupleSet   // of an aggregate
}

// A memo keeps the collections of a formula while its relations stay the same.
type memo struct {
	keys        rows.Set[symbol.Symbol]
	collections []*collection
}

// forget empties the memos of the formulas among literals, to free them or
// because new atoms have come.
func forget(literals []*literal) {
	for _, l := range literals {
		if l.kind == formulaLiteral {
			l.formula.memo = memo{}
			for _, e := range l.formula.elements {
				forget(e.condition.literals)
				for _, alternative := range e.alternatives {
					forget(alternative.condition.literals)
				}
			}
		}
	}
}

func (g *grounder) collection(f *formula) *collection {
	var buffer [6]symbol.Symbol
	number := f.memo.keys.Add(values(buffer[:0], f.outer))
	if number == len(f.memo.collections) {
		c := &collection{}
		switch f.kind {
		case ground.Aggregate:
			g.collectAggregate(f, c)
		case ground.Conjunction:
			g.collectConjunction(f, c)
		default:
			g.collectProjection(f, c)
		}
		f.memo.collections = append(f.memo.collections, c)
		g.words += wordsPerRow
	}
	return f.memo.collections[number]
}

// decide reports whether the bound formula literal l may be true.
func (g *grounder) decide(l *literal) bool {
	f := l.formula
	guards, defined := g.guards(f)
	if f.kind == ground.Projection {
		l.symbol = g.evaluate(f.pattern)
		defined = l.symbol != symbol.None
	}
	if !defined {
		return false
	}
	c := g.collection(f)
	truth := c.truth
	if f.kind == ground.Aggregate {
		truth = c.tuples.truth(g.symbols, guards)
	}
	if g.pass == discover && l.isRecursive() && (truth == never && l.sign != ast.Positive || truth == always && !f.staysTrue(guards)) {
		truth = maybe // more instances may come
	}
	may, kept := g.settle(l, truth)
	if kept {
		if f.kind == ground.Aggregate || c.atom == 0 {
			c.atom = g.addFormula(ground.Formula{Kind: f.kind, Function: f.function, Guards: guards, Pattern: l.symbol, Elements: c.all()})
		}
		l.ground = c.atom.Literal(l.sign)
	}
	return may
}

func (g *grounder) addFormula(f ground.Formula) ground.Atom {
	g.words += wordsPerRow
	return g.program.AddFormula(f)
}

// guards evaluates the guards of f, and reports whether all are defined.
func (g *grounder) guards(f *formula) (guards []ground.Guard, defined bool) {
	for _, guard := range f.guards {
		bound := g.evaluate(guard.bound)
		if bound == symbol.None {
			return nil, false
		}
		guards = append(guards, ground.Guard{Relation: guard.relation, Bound: bound})
	}
	return guards, true
}

// isRecursive reports whether l reads a relation that is still growing.
func (l *literal) isRecursive() (recursive bool) {
	l.walk(func(atom *literal) { recursive = recursive || !atom.relation.complete })
	return recursive
}

// staysTrue reports whether more instances of its elements cannot make f false.
func (f *formula) staysTrue(guards []ground.Guard) bool {
	stays, growth := true, 1
	if f.function == ast.Min {
		growth = -1
	}
	for _, guard := range guards {
		stays = stays && f.function != ast.Sum && guard.Relation.Holds(growth) && !guard.Relation.Holds(-growth)
	}
	if f.kind == ground.Conjunction {
		f.elements[0].condition.walk(func(l *literal) { stays = stays && l.relation.complete })
	}
	return stays
}

func (g *grounder) collectProjection(f *formula, c *collection) {
	match := f.elements[0].condition
	g.each(match, func() {
		if !match.isOpen() {
			c.truth = always
		}
		if c.truth = max(c.truth, maybe); match.isOpen() || g.pass == teach {
			c.elements = append(c.elements, g.element(symbol.None, nil, match))
		}
	})
	if c.truth == always && g.pass != teach {
		c.elements = []ground.Element{{}}
	}
}

func (g *grounder) collectConjunction(f *formula, c *collection) {
	e := f.elements[0]
	c.truth = always
	var literals []ground.Literal
	g.each(e.condition, func() {
		holds := never
		literals = literals[:0]
		for _, alternative := range e.alternatives {
			g.each(alternative.condition, func() {
				if holds = max(holds, maybe); !alternative.condition.isOpen() {
					holds = always
				}
				literals = alternative.condition.instance(literals)
			})
		}
		if holds == always && (g.pass != teach || len(literals) == 0) {
			return
		}
		if holds == never && e.condition.isOpen() {
			holds = maybe
		}
		c.truth = min(c.truth, holds)
		c.elements = append(c.elements, g.element(symbol.None, literals, e.condition))
	})
}

// element stores an element with the current instance of condition.
func (g *grounder) element(tuple symbol.Symbol, literals []ground.Literal, condition *conjunction) ground.Element {
	// Elements are many and short, so they share large blocks.
	if need := len(literals) + len(condition.literals); cap(g.block)-len(g.block) < need {
		g.block = make([]ground.Literal, 0, max(need, min(2*cap(g.block), 1<<14)))
	}
	start, middle := len(g.block), len(g.block)+len(literals)
	g.block = append(g.block, literals...)
	for _, l := range condition.literals {
		if l.ground != 0 && !l.keep {
			g.block = append(g.block, l.ground)
		}
	}
	g.words += wordsPerRow + len(g.block) - start
	return ground.Element{Tuple: tuple, Literals: g.block[start:middle:middle], Condition: g.block[middle:len(g.block):len(g.block)]}
}
