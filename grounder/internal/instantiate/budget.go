package instantiate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	// wordsPerRow is how many words of 32 bits the budget counts as one stored atom.
	// An atom takes three times that, and so does a word in a table that doubles.
	wordsPerRow = 6
	// bytesPerRow is how much text of long terms the budget allows for each row.
	bytesPerRow = 16
	// stepsPerRow is how many join steps the budget allows for each stored row. A
	// step tries one row or evaluates one argument, so that all take about as long.
	stepsPerRow = 60
	// stepsPerHash is what it costs to look a term up in the table.
	stepsPerHash = 8
	// checkEvery is the number of steps between looks at the budget and the context.
	checkEvery = 1 << 12
)

// A halt unwinds the joins. [Run] recovers it and returns its error.
type halt struct{ err error }

func (g *grounder) abort(err error) { panic(halt{err}) }

// spend counts join steps.
func (g *grounder) spend(steps int) {
	if g.credit -= steps; g.credit < 0 {
		g.reserve(0)
	}
}

// reserve ends the grounding if its context has, or if its budget does not allow
// the steps so far or that many more words.
func (g *grounder) reserve(words int) {
	g.steps, g.credit = g.steps+int64(checkEvery-g.credit), checkEvery
	g.stopIfCancelled()
	words += g.words + g.symbols.Words() + 2*len(g.program.Projected) + 4*len(g.program.Terms)
	switch stored := int64(g.symbols.Len()*2/3 + len(g.externals) + len(g.elements) + words/wordsPerRow); {
	case g.Limit <= 0:
	case stored > g.Limit:
		g.exceed(fmt.Sprintf("grounding stopped at its limit of %d atoms and rules", g.Limit))
	case g.steps/stepsPerRow > g.Limit:
		g.exceed(fmt.Sprintf("grounding stopped at its limit of %d join steps", g.Limit*stepsPerRow))
	}
}

// stopIfCancelled ends the grounding if its context has ended.
func (g *grounder) stopIfCancelled() {
	err := g.ctx.Err()
	if err == nil {
		return
	}
	at := g.place
	if g.current != nil {
		at = g.current.source.Span
	}
	if g.Stopped != nil {
		g.Stopped(at)
	}
	g.abort(err)
}

// checkText ends the grounding if what may be printed is too long. Terms share
// their parts, so the text of one can be exponentially longer than its rows.
func (g *grounder) checkText() {
	shown := sync.OnceValue(func() map[symbol.Symbol]bool {
		set := map[symbol.Symbol]bool{}
		for _, t := range g.program.Terms {
			set[t.Term] = true
		}
		return set
	})
	var total int64
	for s, length := range g.symbols.Long() {
		// Of a program that is for solving, only the answers are printed.
		atom := g.program.Lookup(s)
		if g.Fast && !g.isShown(atom) && !shown()[s] {
			continue
		}
		if total += length; g.Limit > 0 && total > g.Limit*bytesPerRow {
			g.abort(source.Diagnostics{source.Errorf(g.lastRuleFor(atom), "the terms to print, such as %s, are longer than %d bytes",
				g.symbols.Brief(s), g.Limit*bytesPerRow).WithHint("bound their depth, or raise --ground-limit")})
		}
	}
}

// isShown is [ground.Program.IsShown] without a search through the directives.
func (g *grounder) isShown(atom ground.Atom) bool {
	return atom != 0 && (g.program.ShowAll || g.relation(g.program.Signature(atom)).shown)
}

// lastRuleFor returns the last rule for the predicate of atom, or else the last
// of all rules.
func (g *grounder) lastRuleFor(atom ground.Atom) (at source.Span) {
	for _, r := range slices.Backward(g.rules) {
		at = cmp.Or(at, r.source.Span)
		for _, head := range r.heads() {
			if head.atom.relation.signature == g.program.Signature(atom) {
				return r.source.Span
			}
		}
	}
	return at
}

// exceed blames the rule that is being instantiated.
func (g *grounder) exceed(message string) {
	d := source.Errorf(g.place, "%s", message).WithHint("bound the rule, or raise --ground-limit")
	if g.current != nil {
		d.Span = g.current.source.Span
		var latest []string
		for _, head := range g.current.heads() {
			rows := head.atom.relation.rows
			for _, atom := range rows[max(0, len(rows)-3):] {
				latest = append(latest, g.symbols.Brief(g.program.Symbol(atom)))
			}
		}
		if len(latest) > 0 {
			d.Message += "; this rule's latest atoms are " + strings.Join(latest[:min(3, len(latest))], ", ")
		}
	}
	g.abort(source.Diagnostics{d})
}
