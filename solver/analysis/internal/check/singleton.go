package check

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// maxSites is the most terms of a rule that are held against each other. Larger rules
// are generated.
const maxSites = 200

// A scope is the terms of one rule.
type scope struct {
	rule  *ast.Rule
	sites []site
	count map[string]int // how often each variable occurs
}

// singleton finds a variable that occurs once, beside a name that it resembles or that
// is usual in its place. By itself such a variable is common: it stands for any value.
func singleton(c *checker, rule *ast.Rule) {
	sc := scope{rule: rule, sites: sites(rule), count: map[string]int{}}
	if len(sc.sites) > maxSites {
		return
	}
	for _, name := range ast.Variables(rule) {
		sc.count[name]++
	}
	singles := slices.DeleteFunc(slices.Clone(sc.sites), func(s site) bool {
		return s.Kind != ast.Variable || sc.count[s.Name] > 1 || s.Name[0] == '_'
	})
	// Of X and X1, the longer name is more likely to be the slip.
	slices.SortStableFunc(singles, func(a, b site) int { return len(b.Name) - len(a.Name) })
	for _, v := range singles {
		if d, found := c.judgeSingleton(sc, v); found {
			c.report(d)
			return
		}
	}
}

// judgeSingleton returns what there is to say about v.
func (c *checker) judgeSingleton(sc scope, v site) (source.Diagnostic, bool) {
	for _, s := range sc.around(v) {
		// In a partial tree, the #const may be among what is missing.
		if isConstant(s.Term) && strings.EqualFold(s.Name, v.Name) && !c.hasValue[s.Name] && !c.isParameter(sc.rule, s.Name) && !c.partial {
			return warning(s.Span, "%s is a constant, and the variable %s occurs only once", s.Name, v.Name).
				WithHint("did you mean %s?", v.Name).WithFix(s.Span, v.Name), true
		}
	}
	once := func(relation, meant string) source.Diagnostic {
		return warning(v.Span, "variable %s occurs only once, %s %s", v.Name, relation, meant).
			WithHint("did you mean %s? If any value will do, write _", meant).WithFix(v.Span, meant)
	}
	names := sc.rivals(v)
	for _, meant := range names {
		if stem(meant) == stem(v.Name) && sc.isSlipFor(v, meant) {
			return once("beside", meant), true
		}
	}
	if meant, isNear := c.speller.nearest(v.Name, names); isNear {
		return once("beside", meant), true
	}
	// A second thing of a sort is usually named after the first, as DD is after D.
	i := slices.IndexFunc(names, func(name string) bool { return name[0] != v.Name[0] && c.habit(v, name) > 0 })
	if i >= 0 && c.habit(v, v.Name) == 0 && !sc.hasPair(v) {
		return once("where other rules have", names[i]), true
	}
	return source.Diagnostic{}, false
}

// hasPair reports whether the rule has a second atom like that of v, and a comparison to tell them apart.
func (sc scope) hasPair(v site) bool {
	return slices.ContainsFunc(sc.sites, func(s site) bool { return s.literal != v.literal && haveOnePlace(v, s) }) &&
		slices.ContainsFunc(bodyLiterals(sc.rule), func(l *ast.Literal) bool { return l.Atom == nil })
}

// around returns the terms that v could have been meant to share a value with.
func (sc scope) around(v site) []site {
	return slices.DeleteFunc(slices.Clone(sc.sites), func(s site) bool {
		return s.element != nil && v.element != nil && s.element != v.element
	})
}

// rivals returns the variables around v, the longest name first: for X1, X' before X.
// Those of its own literal are none, since edge(X1,X2) names two things.
func (sc scope) rivals(v site) (names []string) {
	own := map[string]bool{}
	for _, s := range sc.sites {
		if s.literal == v.literal {
			own[s.Name] = true
		}
	}
	for _, s := range sc.around(v) {
		if s.Kind == ast.Variable && !own[s.Name] && !slices.Contains(names, s.Name) {
			names = append(names, s.Name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	return names
}

// isSlipFor looks for a second sign that v is meant to be another of its family. Without
// one, a new number is just the usual name for one more thing of the same sort.
func (sc scope) isSlipFor(v site, meant string) bool {
	isPrimed := func(name string) bool { return strings.HasSuffix(name, "'") }
	isTwin := func(s site) bool { return s.Name == meant && haveOnePlace(v, s) && len(arguments(v.literal)) == 1 }
	if sc.count[meant] > 1 && slices.ContainsFunc(sc.sites, isTwin) { // n(P1), n(P2), with a P2 left over
		return false
	}
	if suffix(v.Name) != "" && suffix(meant) != "" && isPrimed(v.Name) != isPrimed(meant) {
		return !sc.isNumberedByPlan(v) // X1 among primes
	}
	return slices.ContainsFunc(sc.around(v), func(s site) bool {
		return s.Kind == ast.Variable && s.Name == meant && sc.wantsLink(v, s)
	})
}

// wantsLink reports whether the literals of a and b look as if these were one variable.
func (sc scope) wantsLink(a, b site) bool {
	breaksPlan := func(v site) bool { return len(sc.neighbourSuffixes(v)) > 0 && !sc.isNumberedByPlan(v) }
	switch {
	case sc.isCutOff(a.literal) && sc.isCutOff(b.literal): // in(P1,red), in(P2,blue)
		return false
	case sc.isCutOff(a.literal) || sc.isCutOff(b.literal): // reach(X), edge(X1,Y)
		return true
	case !haveOnePlace(a, b):
		return false
	case breaksPlan(a) || breaksPlan(b): // cell(R,C1,V), cell(R,C2,V1)
		return true
	}
	// colour(X,C), colour(Y,C1), but not move(B,L), move(B1,L1) or at(A,T,R), at(B,T,R1)
	inA := cite.Set(ast.Variables(a.literal))
	isLinked := slices.ContainsFunc(ast.Variables(b.literal), func(name string) bool { return inA[name] })
	return !isLinked && (isConstraint(sc.rule) || !sc.hasPair(a)) && !sc.isNumberedByPlan(a) && !sc.isNumberedByPlan(b)
}

// neighbourSuffixes returns the suffixes of the other families in the literal of v.
func (sc scope) neighbourSuffixes(v site) (suffixes []string) {
	for _, s := range sc.sites {
		if s.Kind == ast.Variable && s.literal == v.literal && stem(s.Name) != stem(v.Name) && suffix(s.Name) != "" {
			suffixes = append(suffixes, suffix(s.Name))
		}
	}
	return suffixes
}

// isNumberedByPlan reports whether v shares its suffix with another variable of its
// literal, as Y2 does in "e(X1,Y1), e(X2,Y2)".
func (sc scope) isNumberedByPlan(v site) bool {
	return slices.Contains(sc.neighbourSuffixes(v), suffix(v.Name))
}

// isCutOff reports whether l shares no variable with the rest of its rule.
func (sc scope) isCutOff(l *ast.Literal) bool {
	return l != nil && !slices.ContainsFunc(ast.Variables(l), func(name string) bool {
		return name != ast.Anonymous && sc.count[name] > 1
	})
}

// haveOnePlace reports whether a and b are the same argument of the same predicate.
func haveOnePlace(a, b site) bool {
	isAtom := func(s site) bool { return s.literal != nil && s.literal.Atom != nil }
	if !isAtom(a) || !isAtom(b) || signature(a.literal) != signature(b.literal) {
		return false
	}
	position := slices.Index(arguments(a.literal), a.Term)
	return position >= 0 && position == slices.Index(arguments(b.literal), b.Term)
}

// habit counts the atoms in other rules that have the variable name in the place of s.
func (c *checker) habit(s site, name string) int {
	if s.literal == nil || s.literal.Atom == nil {
		return 0
	}
	position := slices.Index(arguments(s.literal), s.Term)
	occurrences := c.index.Find(signature(s.literal)).Occurrences
	return len(cite.Filter(occurrences[:min(len(occurrences), maxSites)], func(o predicates.Occurrence) bool {
		args := arguments(o.Literal)
		return !encloses(o.Rule.Span, s.Span) && 0 <= position && position < len(args) && args[position].Text() == name
	}))
}
