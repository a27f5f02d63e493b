package compare

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// Against is a strict comparison on one instance, with a listing in place of the first
// encoding. The errors are those of [Run], and the comparison is nil if grounding fails.
//
// Each listed answer is put to the second encoding. If the listing is complete, the
// encoding's answers are also looked up in it. So a listing that is not complete can show
// a difference, but never proves that there is none. Nor does one of an open instance,
// since it does not say which input gave which answer.
func Against(ctx context.Context, w *workspace.Workspace, listing *Listing, request Request) (*Comparison, error) {
	lone, err := newLonePair(ctx, w, request, 1)
	if lone != nil && isTooLarge(err) && guesses(lone.instance) {
		return &Comparison{Instance: lone.instance.path, Verdict: Undecided, Inputs: names(lone.guessed())}, nil
	}
	if err != nil {
		return nil, err
	}
	p := newListedPair(lone, listing)
	e := p.encodings[1]
	c := &Comparison{
		Instance:   p.instance.path,
		Verdict:    Undecided,
		Predicates: names(p.compared),
		Ignored:    names(p.ignored),
		Missing:    names(p.missing),
		Inputs:     names(p.guessed()),
	}
	isOpen := guesses(p.instance)
	hasCosts := listing.Cost != nil || len(e.program.Costs) > 0
	if p.steers(e) || isOpen && (e.setsExternal() || hasCosts && request.IgnoreCosts) {
		return c, nil // pooled answers may differ though those of each input agree
	}
	p.noteLimit(workspace.WithinBudget(ctx, p.budget, e.prepare))
	if e.solver == nil {
		return c, ctx.Err()
	}
	if hasCosts {
		c.Costs = [][]int64{listing.Cost, e.optimum.cost}
	}
	lost := &Direction{From: request.Encodings[0], To: e.path}
	extra := &Direction{From: e.path, To: request.Encodings[0]}
	c.Directions = []*Direction{lost, extra}
	_ = workspace.WithinBudget(ctx, p.budget, func(ctx context.Context) error { return p.findExtra(ctx, extra) })
	err = p.findLost(ctx, lost)
	c.CostsDiffer = p.costsDiffer()
	if c.CostsDiffer {
		c.Costs[1] = e.optimum.levels
	}
	switch {
	case lost.Witness != nil || extra.Witness != nil:
		c.Verdict = Different
	case listing.Satisfiable && extra.Proof != "" && extra.Listed == 0:
		c.Verdict = Different // there is an answer, though the listing has none to show
	case c.CostsDiffer && !request.IgnoreCosts:
		c.Verdict = Different
	case lost.Proof != "" && extra.Proof != "" && !isOpen:
		c.Verdict = Same
	}
	if err != nil {
		return c, err
	}
	return c, ctx.Err()
}

// A listedPair is a pair whose first encoding has no rules, but a listing.
type listedPair struct {
	*pair
	listing  *Listing
	answers  []positions    // the listed ones, each once
	index    map[string]int // of each in answers, by its key
	accepted []bool         // which of them the encoding is known to have
}

// positions is an answer: the indexes of the visible atoms that hold, in rising order.
type positions []int

func (a positions) key() string {
	var key []byte
	for _, i := range a {
		key = binary.AppendUvarint(key, uint64(i))
	}
	return string(key)
}

func (a positions) holds(i int) bool {
	_, found := slices.BinarySearch(a, i)
	return found
}

func newListedPair(lone *pair, listing *Listing) *listedPair {
	p := &listedPair{pair: lone, listing: listing, index: map[string]int{}}
	listed := listing.encoding()
	p.encodings[0] = listed
	p.choosePredicates()
	p.matchAtoms()
	position := map[symbol.Symbol]int{}
	for i, a := range listed.visible {
		position[termOf(listed.program, a)] = i
	}
	for _, terms := range listing.Answers {
		answer := positions(cite.Each(terms, func(term symbol.Symbol) int { return position[term] }))
		slices.Sort(answer)
		answer = slices.Compact(answer)
		if _, isKnown := p.index[answer.key()]; !isKnown {
			p.index[answer.key()] = len(p.answers)
			p.answers = append(p.answers, answer)
		}
	}
	p.accepted = make([]bool, len(p.answers))
	return p
}

// encoding returns an encoding that may show each listed term. It serves to match atoms, and is
// never solved.
func (l *Listing) encoding() *encoding {
	nothing := predicates.Of(&ast.Program{})
	e := &encoding{program: ground.NewProgram(), own: nothing, joined: nothing, shows: map[ast.Signature]bool{}}
	e.program.Symbols = l.Symbols
	e.program.ShowAll = false
	for _, signature := range l.Predicates {
		e.shows[signature] = true
	}
	seen := map[symbol.Symbol]bool{}
	for _, answer := range l.Answers {
		for _, term := range answer {
			if !seen[term] {
				seen[term] = true
				e.program.Terms = append(e.program.Terms, ground.ShownTerm{Term: term})
			}
		}
	}
	return e
}

// findExtra looks for an answer of the encoding that is not listed. That is a witness
// only if the listing is complete.
func (p *listedPair) findExtra(ctx context.Context, d *Direction) error {
	e := p.encodings[1]
	for model, err := range e.solver.Models(ctx) {
		if err != nil {
			return err
		}
		var answer positions
		for i, a := range e.visible {
			if model.Holds(a) {
				answer = append(answer, i)
			}
		}
		i, isListed := p.index[answer.key()]
		if !isListed && p.listing.Complete {
			d.Witness = &Witness{Answer: p.texts(answer), Ending: conflict.Minimal, Reason: p.unlike(answer)}
			d.Witness.Grid = p.draw(e, d.Witness)
		}
		if !isListed {
			return nil
		}
		p.accepted[i] = true
		d.Listed++
	}
	d.Proof = ByListing
	return nil
}

// findLost looks for a listed answer that the encoding rejects.
func (p *listedPair) findLost(ctx context.Context, d *Direction) error {
	in := &inclusion{from: p.encodings[0], to: p.encodings[1]}
	err := workspace.WithinBudget(ctx, p.budget, func(ctx context.Context) error {
		for i, answer := range p.answers {
			if !p.accepted[i] {
				if model, err := in.put(ctx, answer.holds); model == nil {
					return err
				}
			}
			d.Listed++
		}
		return nil
	})
	if in.counterexample == nil {
		if err == nil && p.listing.Complete {
			d.Proof = ByListing
		}
		return nil
	}
	d.Witness, err = p.witness(ctx, in)
	d.Witness.Grid = p.draw(in.from, d.Witness)
	return err
}

// texts returns the terms at some positions, in their order.
func (p *listedPair) texts(answer positions) []string {
	e := p.encodings[1]
	atoms := cite.Each(answer, func(i int) ground.Atom { return e.visible[i] })
	return cite.Each(termsOf(e.program, atoms), e.program.Symbols.Text)
}

// unlike returns a few atoms that tell an answer from all listed ones. Each is the one on
// which most of the remaining answers disagree, and one that it holds if that will do.
func (p *listedPair) unlike(answer positions) *Reason {
	var holds, lacks positions
	for alike := slices.Clone(p.answers); len(alike) > 0; {
		holders := make([]int, len(p.encodings[1].visible))
		for _, listed := range alike {
			for _, i := range listed {
				holders[i]++
			}
		}
		best := -1
		for _, i := range answer {
			if holders[i] < len(alike) && (best < 0 || holders[i] < holders[best]) {
				best = i
			}
		}
		if best >= 0 {
			holds = append(holds, best)
		} else { // each has all of the answer, and more
			for _, i := range answer {
				holders[i] = 0
			}
			best = slices.Index(holders, slices.Max(holders))
			lacks = append(lacks, best)
		}
		alike = slices.DeleteFunc(alike, func(listed positions) bool { return listed.holds(best) != answer.holds(best) })
	}
	reason := &Reason{Kind: Forbidden, Holds: p.texts(holds), Lacks: p.texts(lacks), Rules: []Rule{}}
	if len(lacks) > 0 {
		reason.Kind = Required
	} else if len(holds) == 0 {
		reason.Kind = NoAnswer
	}
	return reason
}

// costsDiffer reports whether the optimum of the encoding cannot be that of the listing.
// A listing does not say which priorities it has left out for lack of an instance. So
// its cost may stand for any that has more zeros.
func (p *listedPair) costsDiffer() bool {
	listed := p.listing.Cost
	found := p.encodings[1].optimum.levels
	if p.listing.Improvable {
		return len(found) == len(listed) && slices.Compare(found, listed) > 0
	}
	return !padsTo(listed, found) && !padsTo(found, listed)
}
