package check

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxStrays bounds the searches for a namesake, each of which meets all predicates.
const maxStrays = 1000

// checkPredicates looks at the predicates that lack one of their two ends: those
// that are read and never derived, and those that are derived and never read.
func (c *checker) checkPredicates() {
	var defined, used, undefined, unused []*predicates.Predicate
	for _, p := range c.index.All {
		if isDefined(p) {
			defined = append(defined, p)
		} else {
			undefined = append(undefined, p)
		}
		if isUsed(p) {
			used = append(used, p)
		} else {
			unused = append(unused, p)
		}
	}
	explained := map[*predicates.Predicate]bool{}
	for i, p := range undefined {
		var meant *predicates.Predicate
		if i < maxStrays {
			meant = namesake(p, defined)
		}
		explained[meant] = true
		switch {
		case meant == nil:
			c.reportInput(p)
		case !isUsed(meant) && !isFacts(meant) && len(meant.Occurrences) < len(p.Occurrences)+len(p.Declarations):
			c.reportSlip(meant, p, "is never used") // the rarer spelling is the wrong one
		default:
			c.reportSlip(p, meant, "is in no fact and no rule head")
		}
	}
	for _, p := range unused[:min(len(unused), maxStrays)] {
		switch meant := namesake(p, used); {
		case meant == nil || explained[p]:
		case p.Name == meant.Name && isFacts(p) && isFacts(meant) && meant.Shown: // data, of which a part is shown
		case !p.Shown:
			c.reportSlip(p, meant, "is never used or shown")
		case len(p.Occurrences) == 1 && len(p.Name) > 4 && p.Name != meant.Name && letters(p.Name) == letters(meant.Name):
			c.reportSlip(p, meant, "is never used") // without #show, it takes more to doubt an output
		}
	}
}

// isDefined counts #external and #defined as definitions.
func isDefined(p *predicates.Predicate) bool {
	return slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return o.Head }) ||
		slices.ContainsFunc(p.Declarations, func(d *ast.Declaration) bool { return d.Kind == ast.Defined })
}

// isUsed counts a declaration as a use.
func isUsed(p *predicates.Predicate) bool {
	return len(p.Declarations) > 0 || slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return !o.Head })
}

func isFacts(p *predicates.Predicate) bool {
	return !slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return len(o.Rule.Body) > 0 })
}

// namesake returns the candidate with the name of p and the nearest arity, or else
// one with its arity and nearly its name.
func namesake(p *predicates.Predicate, candidates []*predicates.Predicate) (best *predicates.Predicate) {
	gap := func(q *predicates.Predicate) int { return max(q.Arity-p.Arity, p.Arity-q.Arity) }
	var names []string
	for _, q := range candidates {
		if q.Name == p.Name && q.Negated == p.Negated && (best == nil || gap(q) < gap(best)) {
			best = q
		} else if q.Arity == p.Arity && q.Negated == p.Negated && !areSiblings(p.Name, q.Name) {
			names = append(names, q.Name)
		}
	}
	if name, found := source.Nearest(p.Name, names); found && best == nil {
		signature := ast.Signature{Name: name, Arity: p.Arity, Negated: p.Negated}
		return candidates[slices.IndexFunc(candidates, func(q *predicates.Predicate) bool { return q.Signature == signature })]
	}
	return best
}

// areSiblings reports whether two names are alike on purpose, as are row1 and row2,
// pos_x and pos_y, or father and mother. Short names are all alike.
func areSiblings(a, b string) bool {
	last := len(a) - 1
	isVariant := len(a) == len(b) && last > 0 && a[:last] == b[:last] && (a[last-1] == '_' || 'A' <= a[last] && a[last] <= 'Z')
	return max(len(a), len(b)) < 3 || a[0] != b[0] || stem(a) == stem(b) || isVariant
}

// stem returns name without the digits and primes that tell its family apart.
func stem(name string) string { return strings.TrimRight(name, "0123456789'_") }

func letters(name string) string { return string(slices.Sorted(slices.Values([]byte(name)))) }

// place returns the first mention of p.
func place(p *predicates.Predicate) source.Span {
	if len(p.Occurrences) > 0 {
		return p.Occurrences[0].Atom.Span
	}
	return p.Declarations[0].Span
}

func (c *checker) reportSlip(p, meant *predicates.Predicate, symptom string) {
	if p.Name != meant.Name {
		c.add(source.Warningf(misspelt, place(p), "%s %s", p.Signature, symptom).WithHint("did you mean %s?", meant.Signature))
		return
	}
	c.add(source.Warningf(wrongArity, place(p), "%s %s", p.Signature, symptom).
		WithHint("%s has %s at %s", p.Name, arguments(meant.Arity), lineOf(place(meant))))
}

func (c *checker) reportInput(p *predicates.Predicate) {
	d := source.Warningf(noFacts, place(p), "input %s has no facts", p.Signature).
		WithHint("is the instance file missing? If it may be empty, add #defined %s.", p.Signature)
	if len(p.Occurrences) == 0 {
		d.Message, d.Hint = p.String()+" is in no fact and no rule", ""
	} else if !slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return o.Sign != ast.Not }) {
		d.Severity = source.Note // a default whose exception does not occur
	}
	if len(p.Occurrences) > 0 || p.Declarations[0].Kind == ast.Show {
		c.add(d)
	}
}
