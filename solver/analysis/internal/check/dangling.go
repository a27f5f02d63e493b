package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// A danglingPredicate lacks one of its two ends: it is read and never derived,
// or derived and never read.
type danglingPredicate struct {
	*predicates.Predicate
	lack  string                // ends a sentence about it
	meant *predicates.Predicate // a namesake that has the other end, or nil
}

// misspelt finds a dangling predicate beside a predicate with nearly its name.
func misspelt(c *checker) {
	for _, s := range c.findDangling() {
		if s.meant != nil && s.meant.Name != s.Name {
			c.report(warning(firstMention(s.Predicate), "%s %s", s.Signature, s.lack).
				WithHint("did you mean %s?", s.meant.Signature).WithFix(s.FirstName(), s.meant.Name))
		}
	}
}

// wrongArity finds a dangling predicate beside a predicate with its name.
func wrongArity(c *checker) {
	for _, s := range c.findDangling() {
		if s.meant == nil || s.meant.Name != s.Name {
			continue
		}
		c.report(warning(firstMention(s.Predicate), "%s %s", s.Signature, s.lack).
			WithHint("%s has %s at %s", s.Name, say.Count(s.meant.Arity, "argument"), lineOf(firstMention(s.meant))))
	}
}

// noFacts finds a predicate that is never derived and has no namesake.
func noFacts(c *checker) {
	isRequired := func(o predicates.Occurrence) bool { return o.Sign != ast.Not }
	for _, s := range c.findDangling() {
		if s.meant != nil {
			continue
		}
		at := firstMention(s.Predicate)
		d := warning(at, "input %s has no facts", s.Signature).
			WithHint("is the instance file missing? If it may be empty, add #defined %s.", s.Signature)
		switch {
		case slices.ContainsFunc(s.Occurrences, isRequired):
			c.report(d)
		case len(s.Occurrences) > 0: // a default whose exception does not occur
			c.report(asNote(d))
		case s.Declarations[0].Kind == ast.Show:
			c.report(warning(at, "%s is in no fact and no rule", s.Signature))
		}
	}
}

// findDangling returns each predicate that is never derived, and each that is never read
// and has a namesake. Of two that lack each other's end, it returns one.
func (c *checker) findDangling() []danglingPredicate {
	if c.dangling != nil {
		return c.dangling
	}
	c.dangling = []danglingPredicate{}
	defined := namesOf(c.index.All, isDefined)
	explained := map[*predicates.Predicate]bool{}
	for _, p := range c.index.All {
		if defined.has[p] {
			continue
		}
		meant := c.namesake(p, defined)
		explained[meant] = true
		if meant != nil && isRarerSpelling(meant, p) {
			c.dangling = append(c.dangling, danglingPredicate{meant, "is never used", p})
		} else {
			c.dangling = append(c.dangling, danglingPredicate{p, "is in no fact and no rule head", meant})
		}
	}
	used := namesOf(c.index.All, isUsed)
	for _, p := range c.index.All {
		if used.has[p] || explained[p] {
			continue
		}
		if s, isDangling := asUnused(p, c.namesake(p, used)); isDangling {
			c.dangling = append(c.dangling, s)
		}
	}
	return c.dangling
}

// isRarerSpelling reports whether the slip is in the head of a rule, and not where its
// predicate is read.
func isRarerSpelling(derived, read *predicates.Predicate) bool {
	mentions := len(read.Occurrences) + len(read.Declarations)
	return len(derived.Occurrences) < mentions && !isUsed(derived) && !isFacts(derived)
}

// asUnused decides whether p, which nothing reads, is a slip for its namesake.
func asUnused(p, meant *predicates.Predicate) (danglingPredicate, bool) {
	const shortest = 5 // letters of a word whose anagram is no word by chance
	switch {
	case meant == nil:
		return danglingPredicate{}, false
	case p.Name == meant.Name && meant.Shown && isFacts(p) && isFacts(meant): // data, of which a part is shown
		return danglingPredicate{}, false
	case p.Name != meant.Name && (isInflection(p.Name, meant.Name) || isDerivedFrom(p, meant)): // a notion of its own
		return danglingPredicate{}, false
	case !p.Shown:
		return danglingPredicate{p, "is never used or shown", meant}, true
	}
	// Without #show it may be an output, which takes more to doubt.
	isScrambled := len(p.Occurrences) == 1 && len(p.Name) >= shortest && areAnagrams(p.Name, meant.Name)
	return danglingPredicate{p, "is never used", meant}, isScrambled
}

// isDerivedFrom reports whether a rule that derives p reads other.
func isDerivedFrom(p, other *predicates.Predicate) bool {
	reads := map[*ast.Rule]bool{}
	for _, o := range other.Occurrences {
		if !o.Head {
			reads[o.Rule] = true
		}
	}
	return slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return reads[o.Rule] })
}

// isDefined counts #external and #defined as definitions.
func isDefined(p *predicates.Predicate) bool {
	return isDeclared(p) || p.IsInHead()
}

// isDeclared reports whether #defined names p, or <incmode> brings it.
func isDeclared(p *predicates.Predicate) bool {
	return slices.ContainsFunc(p.Declarations, func(d *ast.Declaration) bool {
		return d.Kind == ast.Defined || d.Kind == ast.Incremental
	})
}

// isUsed counts a declaration as a use.
func isUsed(p *predicates.Predicate) bool {
	return len(p.Declarations) > 0 || slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return !o.Head })
}

// isFacts reports whether p occurs only in rules without a body.
func isFacts(p *predicates.Predicate) bool {
	return !slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return len(o.Rule.Body) > 0 })
}

func firstMention(p *predicates.Predicate) source.Span {
	if len(p.Occurrences) > 0 {
		return p.Occurrences[0].Atom.Span
	}
	return p.Declarations[0].Span
}

// names is a set of predicates in which to look for a namesake.
type names struct {
	has     map[*predicates.Predicate]bool
	arities map[ast.Signature][]int    // by a signature without its arity
	byArity map[ast.Signature][]string // by a signature without its name
}

func namesOf(all []*predicates.Predicate, passes func(*predicates.Predicate) bool) names {
	set := names{
		has:     map[*predicates.Predicate]bool{},
		arities: map[ast.Signature][]int{},
		byArity: map[ast.Signature][]string{},
	}
	for _, p := range all {
		if passes(p) {
			set.has[p] = true
			set.arities[withoutArity(p)] = append(set.arities[withoutArity(p)], p.Arity)
			set.byArity[withoutName(p)] = append(set.byArity[withoutName(p)], p.Name)
		}
	}
	return set
}

func withoutArity(p *predicates.Predicate) ast.Signature {
	return ast.Signature{Name: p.Name, Negated: p.Negated}
}

func withoutName(p *predicates.Predicate) ast.Signature {
	return ast.Signature{Arity: p.Arity, Negated: p.Negated}
}

// namesake returns the candidate with the name of p and the nearest arity, or else
// one with its arity and nearly its name, or else nil.
func (c *checker) namesake(p *predicates.Predicate, candidates names) *predicates.Predicate {
	meant := p.Signature
	if arities := candidates.arities[withoutArity(p)]; arities != nil {
		gap := func(arity int) int { return max(arity-p.Arity, p.Arity-arity) }
		meant.Arity = slices.MinFunc(arities, func(a, b int) int { return gap(a) - gap(b) })
		return c.index.Find(meant)
	}
	name, found := c.speller.nearest(p.Name, candidates.byArity[withoutName(p)])
	if !found {
		return nil
	}
	meant.Name = name
	return c.index.Find(meant)
}
