package strong

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// An instantiation is the instances of both programs whose positive body atoms are among
// some given atoms. A set of the given atoms makes the bodies of all other instances
// false. So on these sets, the instances mean exactly what the programs do.
type instantiation struct {
	program  *ground.Program             // has the atoms, formulas and sources, but no rules
	formulas map[string]ground.Atom      // by their content
	lists    map[string][]ground.Element // those of the formulas, by their content
	rules    [2][]ground.Rule            // of each side
	given    []ground.Atom
	beyond   []ground.Atom // the other atoms that the instances mention
}

// Rules make new atoms from the given ones, which are then given too. With arithmetic or
// function terms that need never end.
const (
	maxRounds   = 8   // each of which grounds both programs again
	spareGrowth = 100 // so many new atoms are cheap, even where they double the given ones
)

// limitShare divides the user's limit on a grounding. An instance is held many times over
// here, and takes about so much more memory than in a normal run.
const limitShare = 20

// instantiate sets the instantiation of p, and tells c what it covers. It tops the constants
// up to what the rules need, or as far as the limits allow.
func (p *problem) instantiate(ctx context.Context, c *Comparison) error {
	empty := ground.NewProgram()
	named, err := p.namedConstants(ctx, empty.Symbols)
	if err != nil {
		return err
	}
	fewest := max(len(named), 1)
	for total := p.constantsNeeded(); ; total-- {
		err := p.instantiateWith(ctx, c, empty, named, makeUp(empty.Symbols, named, total-len(named)))
		if total <= fewest || !errors.As(err, new(source.Diagnostics)) {
			return err
		}
	}
}

func (p *problem) instantiateWith(ctx context.Context, c *Comparison, empty *ground.Program, named, madeUp []symbol.Symbol) error {
	universe := slices.Concat(named, madeUp)
	slices.SortFunc(universe, empty.Symbols.Compare)
	given, err := p.findReadAtoms(ctx, empty.Symbols, universe)
	if err == nil {
		err = p.instantiateInRounds(ctx, empty, given)
	}
	if err != nil {
		return p.explainLimit(err, len(universe))
	}
	c.Atoms = len(p.given)
	if len(universe) > 0 {
		c.Universe = &Universe{
			Constants: cite.Each(universe, empty.Symbols.Text),
			Fresh:     len(named) == 0,
			MadeUp:    cite.Each(madeUp, empty.Symbols.Text),
			Computed:  p.computed(universe),
			Idle:      p.idleRules(),
			Beyond:    p.frontier(),
		}
	}
	return nil
}

// instantiateInRounds stops once the instances mention only given atoms, or when that is
// out of reach. The second round is always made, since it brings in the heads.
func (p *problem) instantiateInRounds(ctx context.Context, empty *ground.Program, given []symbol.Symbol) error {
	most := 0 // given atoms
	for round := range maxRounds {
		next, err := p.instantiateOver(ctx, empty, given)
		if err != nil && (round <= 1 || workspace.IsInterrupt(err)) {
			return err
		}
		if err != nil {
			break // at a limit or an overflow that only the new atoms have led to
		}
		p.instantiation = next
		given = cite.Each(slices.Concat(p.given, p.beyond), p.program.Symbol)
		if round == 0 {
			most = 2*len(given) + spareGrowth
		}
		if len(p.beyond) == 0 || len(given) > most {
			break
		}
	}
	return nil
}

func (p *problem) instantiateOver(ctx context.Context, empty *ground.Program, given []symbol.Symbol) (*instantiation, error) {
	in := &instantiation{
		program:  empty.Blank(),
		formulas: map[string]ground.Atom{},
		lists:    map[string][]ground.Element{},
	}
	in.given = cite.Sorted(in.program, cite.Each(given, in.program.Intern))
	atoms, err := termsOf(empty.Symbols, cite.Each(in.given, in.program.Symbol))
	if err != nil {
		return nil, err
	}
	choices := cite.Each(atoms, func(atom *ast.Term) *ast.Rule {
		element := &ast.Element{Literal: &ast.Literal{Atom: atom}}
		return &ast.Rule{Head: []ast.Part{&ast.Aggregate{Elements: []*ast.Element{element}}}}
	})
	for i, s := range p.sides {
		tree := s.with(slices.Concat(choices, cite.Each(s.rules, withMarkedHead)))
		program, err := p.ground(ctx, tree, grounder.Teaching)
		if err != nil {
			return nil, err
		}
		c := newRuleCopier(program, in)
		for r := range program.Rules() {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if written := program.Source(r.Origin); written != nil && written.File != nil {
				in.rules[i] = append(in.rules[i], c.rule(r))
			}
		}
	}
	in.beyond = cite.Sorted(in.program, userAtoms(in.program)[len(in.given):])
	return in, nil
}

// limit returns the budget of a grounding.
func (p *problem) limit() int64 {
	limit := cmp.Or(p.w.Settings().Limit, grounder.DefaultLimit)
	if limit < 0 {
		return limit
	}
	return max(1, limit/limitShare)
}

// ground grounds a tree that the user has not written, and so gives no warnings.
func (p *problem) ground(ctx context.Context, tree *ast.Program, setting grounder.Setting) (*ground.Program, error) {
	settings := p.w.Settings()
	settings.Limit = p.limit()
	settings.Warn = nil
	return workspace.New(settings).Adopt(tree).Ground(ctx, grounder.Options{Setting: setting})
}

// explainLimit says why a program that grounds well by itself fails to do so here.
func (p *problem) explainLimit(err error, constants int) error {
	var list source.Diagnostics
	if !errors.As(err, &list) {
		return err
	}
	d := list[0]
	switch {
	case d.ID == "ground-limit":
		d.Message = fmt.Sprintf("too many instances for --strong, whose limit is %d (1/%d of --ground-limit)", p.limit(), limitShare)
		if constants > 0 {
			d.Message += fmt.Sprintf(": each variable takes each of %d constants", constants)
		}
		d.Hint = "compare only the rules that differ, use fewer constants, or raise --ground-limit"
	case d.ID == "overflow" && constants > 0:
		d.Hint = "with --strong, each variable takes each constant of the programs"
	default:
		return err
	}
	return source.Diagnostics{d}
}

// consistency returns ":- p, -p." for each such pair of atoms. Every program has these.
func (in *instantiation) consistency() (rules []ground.Rule) {
	symbols := in.program.Symbols
	for _, a := range userAtoms(in.program) {
		functor, args := symbols.Split(in.program.Symbol(a))
		if !functor.Negated() {
			continue
		}
		if twin := in.program.Lookup(symbols.Find(functor.Negate(), args...)); twin != 0 {
			rules = append(rules, ground.Rule{Body: signed(ast.Positive, a, twin)})
		}
	}
	return rules
}

// factsOf returns the atoms that some rules state outright.
func factsOf(rules []ground.Rule) semantics.Set {
	facts := semantics.Set{}
	for _, r := range rules {
		if len(r.Head) == 1 && len(r.Body) == 0 && r.Head[0].Sign() == ast.Positive {
			facts[r.Head[0].Atom()] = true
		}
	}
	return facts
}

// without returns the rules that are not among the others, in whatever order of literals.
func without(rules, others []ground.Rule) []ground.Rule {
	key := func(r ground.Rule) string { return setKey(r.Head) + setKey(r.Body) }
	known := map[string]bool{}
	for _, r := range others {
		known[key(r)] = true
	}
	return slices.DeleteFunc(slices.Clone(rules), func(r ground.Rule) bool { return known[key(r)] })
}

// setKey returns a text that only lists with the same members have.
func setKey(literals []ground.Literal) string { return fmt.Sprint(sorted(literals)) }

func sorted[T cmp.Ordered](items []T) []T { return slices.Compact(slices.Sorted(slices.Values(items))) }

func signed(sign ast.Sign, atoms ...ground.Atom) []ground.Literal {
	return cite.Each(atoms, func(a ground.Atom) ground.Literal { return a.Literal(sign) })
}
