package instantiate

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

const (
	// wordsPerRow is about what a stored atom takes, in words of 32 bits. The
	// budget counts other things by their size in relation to that.
	wordsPerRow = 16
	// stepsPerRow is how many join steps the budget allows for each stored row.
	stepsPerRow = 25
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
	if err := g.ctx.Err(); err != nil {
		g.abort(err)
	}
	switch stored := int64(g.symbols.Len()/2 + (g.symbols.Words()+g.words+words)/wordsPerRow); {
	case g.Limit <= 0:
	case stored > g.Limit:
		g.exceed(fmt.Sprintf("grounding stopped at its limit of %d atoms and rules", g.Limit))
	case g.steps/stepsPerRow > g.Limit:
		g.exceed(fmt.Sprintf("grounding stopped at its limit of %d join steps", g.Limit*stepsPerRow))
	}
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
