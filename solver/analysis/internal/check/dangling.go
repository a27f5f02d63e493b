package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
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
		if s.meant != nil && s.meant.Name == s.Name {
			c.report(warning(firstMention(s.Predicate), "%s %s", s.Signature, s.lack).
				WithHint("%s has %s at %s", s.Name, say.Count(s.meant.Arity, "argument"), lineOf(firstMention(s.meant))))
		}
	}
}

// noFacts finds a predicate that is never derived and has no namesake. Many an encoding reads
// optional inputs. So this is only a note, unless the whole instance seems to be missing, a
// rule cannot do without the predicate, or facts that nothing reads could be meant.
func noFacts(c *checker) {
	widest := 0                // the arity of the widest table of facts
	isUnread := map[int]bool{} // by arity
	isOnlyRule := map[*ast.Rule]bool{}
	for _, p := range c.index.All {
		heads := cite.Filter(p.Occurrences, func(o predicates.Occurrence) bool { return o.Head })
		if isFacts(p) && len(heads) > 0 && !has(heads[0].Literal, ast.Interval) {
			widest = max(widest, p.Arity)
		}
		isUnread[p.Arity] = isUnread[p.Arity] || isFacts(p) && !isUsed(p)
		if len(heads) == 1 {
			isOnlyRule[heads[0].Rule] = true
		}
	}
	// A default may have no exception.
	isRequired := func(o predicates.Occurrence) bool { return o.Sign != ast.Not || isConstraint(o.Rule) }
	isVital := func(o predicates.Occurrence) bool {
		isSwitch := len(arguments(o.Literal)) == 0
		return isRequired(o) && (o.Sign == ast.Not || !isSwitch && (predicates.Guesses(o.Rule) || isOnlyRule[o.Rule]))
	}
	for _, s := range c.findDangling() {
		at := firstMention(s.Predicate)
		d := warning(at, "input %s has no facts", s.Signature).
			WithHint("is the instance file missing? If it may be empty, add #defined %s.", s.Signature)
		switch {
		case s.meant != nil:
		case len(s.Occurrences) == 0 && s.Declarations[0].Kind == ast.Show:
			c.report(warning(at, "%s is in no fact and no rule", s.Signature))
		case !slices.ContainsFunc(s.Occurrences, isRequired):
		case widest < min(s.Arity, 2) || isUnread[s.Arity] && s.Arity > 0 || slices.ContainsFunc(s.Occurrences, isVital):
			c.report(d)
		default:
			c.report(asNote(d))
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
	defined := cite.Set(cite.Filter(c.index.All, isDefined))
	explained := map[*predicates.Predicate]bool{}
	for _, p := range c.index.All {
		if defined[p] {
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
	used := cite.Set(cite.Filter(c.index.All, isUsed))
	for _, p := range c.index.All {
		if used[p] || explained[p] {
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
	if meant == nil || isOwnNotion(p, meant) {
		return danglingPredicate{}, false
	}
	if !p.Shown {
		return danglingPredicate{p, "is never used or shown", meant}, true
	}
	// Without #show it may be an output, which takes more to doubt.
	letters := func(name string) string { return string(slices.Sorted(slices.Values([]byte(name)))) }
	isScrambled := len(p.Occurrences) == 1 && len(p.Name) >= shortest && p.Name != meant.Name && letters(p.Name) == letters(meant.Name)
	return danglingPredicate{p, "is never used", meant}, isScrambled
}

// isOwnNotion reports whether p, which nothing reads, looks meant to differ from its namesake.
func isOwnNotion(p, other *predicates.Predicate) bool {
	if p.Name != other.Name {
		return isInflection(p.Name, other.Name) || isDerivedFrom(p, other)
	}
	isPartOfData := other.Shown && isFacts(p) && isFacts(other)
	isWider := p.Arity > other.Arity && !isFacts(p) // to forget an argument is far commoner than to add one
	endsPool := p.Arity == 0 && other.Arity > 1     // as in "e(1,2; 2,3;)"
	return isPartOfData || isWider || endsPool || isDerivedFrom(p, other)
}

// isDerivedFrom reports whether a rule that derives p reads other. If they have one name, it must
// read nothing else, since the rule may be a recursion with a slip in its head.
func isDerivedFrom(p, other *predicates.Predicate) bool {
	reads := map[*ast.Rule]bool{}
	for _, o := range other.Occurrences {
		if !o.Head && (p.Name != other.Name || len(o.Rule.Body) == 1) {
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

// isFacts reports whether only facts derive p.
func isFacts(p *predicates.Predicate) bool {
	return p.Derived && !slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return o.Head && !predicates.IsFact(o.Rule) })
}

func firstMention(p *predicates.Predicate) source.Span {
	if len(p.Occurrences) > 0 {
		return p.Occurrences[0].Atom.Span
	}
	return p.Declarations[0].Span
}

// namesake returns the predicate of a set with the name of p and the
// nearest arity, or else one with its arity and nearly its name, or else nil.
func (c *checker) namesake(p *predicates.Predicate, set map[*predicates.Predicate]bool) *predicates.Predicate {
	if !c.speller.afford(len(c.index.All)) {
		return nil
	}
	candidates := cite.Filter(c.index.All, func(q *predicates.Predicate) bool { return set[q] && q.Negated == p.Negated })
	if same := cite.Filter(candidates, func(q *predicates.Predicate) bool { return q.Name == p.Name }); len(same) > 0 {
		gap := func(q *predicates.Predicate) int { return max(q.Arity-p.Arity, p.Arity-q.Arity) }
		return slices.MinFunc(same, func(a, b *predicates.Predicate) int { return gap(a) - gap(b) })
	}
	candidates = cite.Filter(candidates, func(q *predicates.Predicate) bool { return q.Arity == p.Arity })
	name, _ := c.speller.nearest(p.Name, cite.Each(candidates, func(q *predicates.Predicate) string { return q.Name }))
	return c.index.Find(ast.Signature{Name: name, Arity: p.Arity, Negated: p.Negated})
}
