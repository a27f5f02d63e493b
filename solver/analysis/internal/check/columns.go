package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// A column is the values that the possible atoms have in one place, such as the first
// argument of on/2 within holds/2. The outermost column is the atoms of a predicate.
type column struct {
	symbols *symbol.Table
	values  []symbol.Symbol
	has     map[symbol.Symbol]bool
	sorts   sorts
	repeats bool                        // two atoms have the same value here, so it is no key
	inner   map[ast.Signature][]*column // the arguments of each function among the values
}

// sorts is a set of the sorts of term.
type sorts uint8

const (
	numberSort sorts = 1 << iota
	nameSort
	stringSort
	compoundSort
)

func (k *column) add(value symbol.Symbol) {
	if k.has[value] {
		k.repeats = true
		return
	}
	k.has[value] = true
	k.values = append(k.values, value)
	k.sorts |= sortOf(k.symbols, value)
}

func newColumn(symbols *symbol.Table) *column {
	return &column{symbols: symbols, has: map[symbol.Symbol]bool{}}
}

func sortOf(symbols *symbol.Table, value symbol.Symbol) sorts {
	_, args := symbols.Split(value)
	switch kind := symbols.Kind(value); {
	case kind == symbol.String:
		return stringSort
	case kind != symbol.Function: // #inf and #sup come from #min and #max of numbers
		return numberSort
	case len(args) > 0:
		return compoundSort
	}
	return nameSort
}

// arguments returns the columns within the values that have the name and arity of function,
// or nil if there is none.
func (k *column) arguments(function *ast.Term) []*column {
	if k.inner == nil {
		k.split()
	}
	return k.inner[ast.Signature{Name: function.Name, Arity: len(function.Args)}]
}

func (k *column) split() {
	k.inner = map[ast.Signature][]*column{}
	for _, value := range k.values {
		_, args := k.symbols.Split(value)
		shape := ast.Signature{Name: k.symbols.Name(value), Arity: len(args)}
		for i, arg := range args {
			if i == len(k.inner[shape]) {
				k.inner[shape] = append(k.inner[shape], newColumn(k.symbols))
			}
			k.inner[shape][i].add(arg)
		}
	}
}

// meets reports whether two columns share a value.
func (k *column) meets(other *column) bool {
	if len(k.values) > len(other.values) {
		k, other = other, k
	}
	return k.sorts&other.sorts != 0 && slices.ContainsFunc(k.values, func(v symbol.Symbol) bool { return other.has[v] })
}

// words returns the names and strings among the values.
func (k *column) words() []symbol.Symbol {
	return cite.Filter(k.values, func(v symbol.Symbol) bool { return sortOf(k.symbols, v)&(nameSort|stringSort) != 0 })
}

// A slot is an argument, at any depth, of an atom that a rule reads.
type slot struct {
	site
	parent   *ast.Term // the atom or function of which it is an argument
	siblings []*column // those of all arguments of parent
	index    int
}

func (s slot) column() *column { return s.siblings[s.index] }

// slots returns those of rule, but none in a pool, or of a predicate whose atoms are not all known.
func (c *checker) slots(rule *ast.Rule) (all []slot) {
	var collect func(parent *ast.Term, values *column, around site)
	collect = func(parent *ast.Term, values *column, around site) {
		columns := values.arguments(parent)
		for i := range columns {
			around.Term = parent.Args[i]
			all = append(all, slot{around, parent, columns, i})
			if around.Kind == ast.Function && len(around.Args) > 0 {
				collect(around.Term, columns[i], around)
			}
		}
	}
	seen := map[*ast.Literal]bool{}
	for _, s := range sites(rule) {
		l := s.literal
		if l == nil || l.Atom == nil || seen[l] {
			continue
		}
		seen[l] = true
		isInHead := len(rule.Head) > 0 && l.End <= rule.Head[len(rule.Head)-1].Where().End
		isDerived := isInHead && (s.element == nil || s.element.Literal == l)
		// An external atom may be true in another run, though the ground program has no rule for it.
		if values := c.plain.possible[signature(l)]; values != nil && !isDerived && !has(l, ast.Pool) && !c.index.Find(signature(l)).External {
			collect(alternatives(l.Atom)[0], values, s)
		}
	}
	return all
}
