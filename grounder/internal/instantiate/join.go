package instantiate

import (
	"cmp"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// each calls found for every instance of c that may be true.
func (g *grounder) each(c *conjunction, found func()) {
	if c.plan == nil && c.isWrittenOut() {
		g.lookUpAll(c.literals, found)
		return
	}
	if c.plan == nil {
		c.plan, _ = g.plan(c.literals, c.variables, nil)
	}
	g.join(c.plan, found)
}

// lookUpAll is the join of bound atoms. It needs no plan, which would take more
// memory than the rule.
func (g *grounder) lookUpAll(literals []*literal, found func()) {
	for _, l := range literals {
		g.spend(1)
		if !g.lookUp(l) {
			return
		}
	}
	found()
}

// join takes the first step, and joins the rest for each way to take it.
func (g *grounder) join(steps []step, found func()) {
	for ; len(steps) > 0; steps = steps[1:] {
		g.spend(1)
		switch s := &steps[0]; s.action {
		case lookUp:
			if !g.lookUp(s.literal) {
				return
			}
		case test:
			if !g.test(s.literal) {
				return
			}
		case assign:
			value := g.evaluate(s.other)
			if unbind(s.binds); value == symbol.None || !g.match(s.pattern, value) {
				return
			}
		case decide:
			if !g.decide(s.literal) {
				return
			}
		default:
			g.branch(s, steps[1:], found)
			return
		}
	}
	found()
}

func (g *grounder) branch(s *step, rest []step, found func()) {
	switch {
	case s.action == count && s.narrowing != nil:
		g.countAllowed(s, rest, found)
	case s.action == count:
		g.count(s, g.bounds(s.literal), rest, found)
	case s.action == aggregate:
		for _, value := range g.possibleValues(s.literal) {
			g.spend(1)
			if unbind(s.binds); g.match(s.pattern, value) && g.decide(s.literal) {
				g.join(rest, found)
			}
		}
	case s.narrowing != nil:
		g.probeAllowed(s, rest, found)
	case s.action == probe && (s.taken || len(s.keys)+len(s.ignored) > 0):
		g.probe(s, rest, found)
	default: // the outermost loop runs once, so an index would not pay
		rows := s.relation.rows
		s.taken = true
		if s.window != nil {
			rows = rows[s.window.from:s.window.to]
		}
		for _, atom := range rows {
			g.spend(1)
			if unbind(s.binds); g.match(s.pattern, g.program.Symbol(atom)) {
				g.accept(s.literal, atom)
				g.join(rest, found)
			}
		}
	}
}

func (g *grounder) count(s *step, through span, rest []step, found func()) {
	for n := through.low; n <= through.high; n++ {
		g.spend(1)
		s.binds[0].value = g.symbols.Number(int32(n))
		g.join(rest, found)
	}
}

func (g *grounder) probe(s *step, rest []step, found func()) {
	x := g.indexFor(s)
	var buffer [6]symbol.Symbol
	key := x.keys.Find(values(buffer[:0], s.keys))
	if key < 0 {
		return
	}
	for entry := x.lists[key].first; entry != 0; entry = x.entries[entry] {
		g.spend(1)
		x.bind(s.binds, entry)
		g.accept(s.literal, ground.Atom(x.entries[entry+1]))
		g.join(rest, found)
	}
}

// accept makes atom the instance of the positive literal l.
func (g *grounder) accept(l *literal, atom ground.Atom) {
	l.open, l.ground = g.status(atom) != fact, 0
	if l.open || l.keep || g.pass == teach {
		l.ground = atom.Literal(ast.Positive)
	}
}

// lookUp reports whether the bound atom literal l may be true.
func (g *grounder) lookUp(l *literal) bool {
	// Teaching keeps a written-out atom that nothing derives: that is the lesson.
	if l.sign == ast.Positive && (g.pass != teach || l.terms[0].kind != constantTerm) {
		atom := g.program.Lookup(g.find(l.terms[0]))
		g.accept(l, atom)
		return g.status(atom) != impossible
	}
	if l.symbol = g.evaluate(l.terms[0]); l.symbol == symbol.None {
		return false
	}
	truth := maybe
	if status := g.status(g.program.Lookup(l.symbol)); status == fact {
		truth = always
	} else if status == impossible && l.relation.complete {
		truth = never
	}
	may, kept := g.settle(l, truth)
	if kept {
		l.ground = g.program.Intern(l.symbol).Literal(l.sign)
	}
	return may
}

// truth says in which answer sets something holds.
type truth uint8

const (
	never truth = iota
	maybe
	always
)

// settle records the truth that l has without its sign. It reports whether the
// join goes on, and whether the caller is to give l its ground literal.
func (g *grounder) settle(l *literal, unsigned truth) (may, kept bool) {
	signed := unsigned
	if l.sign == ast.Not {
		signed = always - unsigned
	}
	l.open, l.ground = signed != always, 0
	if g.pass == teach {
		return true, true
	}
	return signed != never, g.pass == emit && (signed == maybe || signed == always && l.keep)
}

func (g *grounder) test(l *literal) bool {
	if l.kind == interval {
		ends := g.bounds(l)
		n, isNumber := g.symbols.Int(l.terms[0].variable.value)
		return isNumber && ends.low <= int64(n) && int64(n) <= ends.high
	}
	if l.sign == ast.Positive {
		x, isNumber := g.integer(l.terms[0])
		if y, bothNumbers := g.integer(l.terms[1]); isNumber && bothNumbers {
			return l.comparisons[0].Holds(cmp.Compare(x, y))
		}
	}
	// A positive chain is one link, and a negated one holds if any link fails.
	for i, relation := range l.comparisons {
		a, b := g.evaluate(l.terms[i]), g.evaluate(l.terms[i+1])
		if a != symbol.None && b != symbol.None && relation.Holds(g.symbols.Compare(a, b)) == (l.sign == ast.Positive) {
			return true
		}
	}
	return false
}

// bounds returns the ends of the interval l, which is empty if it is undefined.
func (g *grounder) bounds(l *literal) span {
	a, b := g.evaluate(l.terms[1]), g.evaluate(l.terms[2])
	x, isNumber := g.symbols.Int(a)
	if y, bothNumbers := g.symbols.Int(b); isNumber && bothNumbers {
		return span{int64(x), int64(y)}
	}
	if a != symbol.None && b != symbol.None {
		g.undefined(l.source.Where(), func() string { return g.symbols.Brief(a) + ".." + g.symbols.Brief(b) })
	}
	return span{1, 0}
}
