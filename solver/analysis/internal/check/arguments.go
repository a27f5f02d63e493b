package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// A join is the atoms that one rule reads, and the values that they can have.
type join struct {
	*checker
	rule   *ast.Rule
	slots  []slot
	global map[string]bool
}

// eachJoin makes a lint of a function that looks at the join of one rule. It passes over the
// atoms of a predicate that an earlier mistake has spoilt.
func eachJoin(look func(join)) func(*checker) {
	return func(c *checker) {
		_, blamed := c.causes()
		spoilt := c.dependents(func(rule *ast.Rule) bool { return blamed[rule] })
		for rule := range c.rules() {
			slots := slices.DeleteFunc(c.slots(rule), func(s slot) bool { return spoilt[c.index.Find(signature(s.literal))] })
			if len(slots) > 0 && len(slots) <= maxSites {
				look(join{c, rule, slots, predicates.GlobalVariables(rule)})
			}
		}
	}
}

// partners returns the slots that the variable of s links it with. Two atoms under "not" need not agree.
func (j join) partners(s slot) []slot {
	return cite.Filter(j.slots, func(other slot) bool {
		isSame := s.Kind == ast.Variable && other.Kind == ast.Variable && s.Name == other.Name && s.Name != ast.Anonymous
		isInScope := s.element == other.element || j.global[s.Name] && (s.element == nil || other.element == nil)
		return isSame && isInScope && s.literal != other.literal && (isPositiveAtom(s.literal) || isPositiveAtom(other.literal))
	})
}

// fits reports whether the term of s could match a value of k.
func (j join) fits(s slot, k *column) bool {
	switch {
	case s.Kind == ast.Variable:
		return !slices.ContainsFunc(j.partners(s), func(other slot) bool { return !k.meets(other.column()) })
	case s.Kind == ast.Function && len(s.Args) > 0:
		return k.arguments(s.Term) != nil
	case j.isWord(s.Term):
		return k.has[j.plain.word(s.Term)]
	case s.Kind == ast.Number || isArithmetic(s.Term):
		return k.sorts&numberSort != 0
	}
	return true
}

// isWord reports whether t is a string, or a name that stands for itself.
func (j join) isWord(t *ast.Term) bool {
	return t.Kind == ast.String || isConstant(t) && !j.hasValue[t.Name] && !j.isParameter(j.rule, t.Name)
}

// neverApplies finds a name, a string or a function that no possible atom has in its place.
func neverApplies(j join) {
	terms := cite.Filter(j.slots, func(s slot) bool { return s.Kind != ast.Variable })
	j.reportMisfit(append(terms, j.comparedWords()...), j.asWrongTerm)
}

// noInstance finds a variable whose atoms have no value for it in common.
func noInstance(j join) {
	variables := cite.Filter(j.slots, func(s slot) bool { return s.Kind == ast.Variable })
	j.reportMisfit(variables, j.asWrongSort)
}

// reportMisfit reports the first of the slots that matches no possible atom. That may be the
// instance's doing, so it must also look like a slip: as an exchange, or to judge.
func (j join) reportMisfit(slots []slot, judge func(slot) (source.Diagnostic, bool)) {
	misfits := cite.Filter(slots, func(s slot) bool { return !j.fits(s, s.column()) })
	// Of two atoms that disagree, the one with the less usual variables is likelier to be wrong.
	slices.SortStableFunc(misfits, func(a, b slot) int { return j.habit(a.site, a.Name) - j.habit(b.site, b.Name) })
	for _, judge := range []func(slot) (source.Diagnostic, bool){j.asExchanged, judge} {
		for _, s := range misfits {
			if d, found := judge(s); found {
				j.report(d, j.rule.Span)
				return
			}
		}
	}
}

// comparedWords returns the word of each "X = word" or "X != word", in a slot that X has.
func (j join) comparedWords() (words []slot) {
	for _, w := range sites(j.rule) {
		l := w.literal
		if l == nil || len(l.Terms) != 2 || !slices.Contains(l.Terms, w.Term) || boundsVariable(l) || !j.isWord(w.Term) {
			continue
		}
		variable := site{l.Terms[1-slices.Index(l.Terms, w.Term)], l, w.element}
		if partners := j.partners(slot{site: variable}); len(partners) > 0 {
			partners[0].Term = w.Term
			words = append(words, partners[0])
		}
	}
	return words
}

// mismatch says that s matches nothing, and why.
func (j join) mismatch(s slot) source.Diagnostic {
	if s.Kind != ast.Variable {
		return warning(s.Span, "%s: no %s has %s there", s.effect(), signature(s.literal), quote(s.Span))
	}
	other := j.opponent(s)
	return warning(s.Span, "no %s can ever match %s: %s is %s in the first, and %s in the second",
		signature(s.literal), signature(other.literal), s.Name, s.column().describe(), other.column().describe())
}

// opponent returns a partner with which s shares no value. There must be one.
func (j join) opponent(s slot) slot {
	return cite.Filter(j.partners(s), func(other slot) bool { return !s.column().meets(other.column()) })[0]
}

func (s slot) effect() string {
	switch {
	case !encloses(s.literal.Span, s.Span):
		return "this comparison tells nothing apart"
	case s.literal.Sign == ast.Not:
		return "this literal always holds"
	case s.element == nil:
		return "this rule never applies"
	}
	return "this atom never holds"
}

// describe returns a phrase such as "a name such as ann".
func (k *column) describe() string {
	example := slices.MinFunc(k.values, k.symbols.Compare)
	nouns := map[sorts]string{numberSort: "a number", nameSort: "a name", stringSort: "a string"}
	noun, isOneSort := nouns[k.sorts]
	if !isOneSort {
		noun = "a term"
	}
	return fmt.Sprintf("%s such as %s", noun, k.symbols.Brief(example))
}

// asExchanged looks for another argument with which s would fit if they changed places.
// In a chain such as "sub(A,B), sub(B,C)" over flat data, that is so by chance. So the
// other must be a misfit too, or of another sort.
func (j join) asExchanged(s slot) (source.Diagnostic, bool) {
	for _, other := range j.slots {
		if other.parent != s.parent || !encloses(s.literal.Span, s.Span) || !j.fits(s, other.column()) || !j.fits(other, s.column()) {
			continue
		}
		isChain := s.Kind == ast.Variable && signature(j.opponent(s).literal) == signature(s.literal)
		if s.column().sorts&other.column().sorts == 0 || !j.fits(other, other.column()) && !isChain {
			return j.mismatch(s).WithHint("are %s and %s exchanged?", quote(s.Span), quote(other.Span)), true
		}
	}
	return source.Diagnostic{}, false
}

// asWrongTerm looks for what a name, a string or a function in a rule was meant to be.
func (j join) asWrongTerm(s slot) (source.Diagnostic, bool) {
	if s.Kind != ast.Function && s.Kind != ast.String || s.Name == "" {
		return source.Diagnostic{}, false
	}
	d := j.mismatch(s)
	if len(s.Args) > 0 {
		meant, found := j.nearestFunction(s)
		if meant.Name != s.Name {
			d = respelt(d, s.Name, meant.Name)
		}
		return d.WithHint("did you mean %s?", meant), found && j.written().shapes[ast.Signature{Name: s.Name, Arity: len(s.Args)}] == 1
	}
	word := j.plain.word(s.Term)
	if j.index.Steps[j.rule] != nil && j.written().words[word].isGiven { // a later step may derive it
		return d, false
	}
	variable := strings.ToUpper(s.Name[:1]) + s.Name[1:]
	switch {
	case s.Kind == ast.Function && slices.Contains(ast.Variables(j.rule), variable):
		return respelt(d, s.Name, variable).WithHint("did you mean the variable %s?", variable), true
	case s.Kind == ast.Function && s.column().sorts == numberSort:
		return respelt(d, s.Name, variable).WithHint("only numbers stand there; did you mean the variable %s, or is a #const missing?", variable), true
	}
	meant := j.nearestWord(word, s.column().words())
	if meant == symbol.None || j.written().words[word].isGiven && j.written().words[meant].count > 1 && !j.soundAlike(word, meant) { // both are in use
		return d, false
	}
	if data := j.written().words[meant]; data.isGiven && data.count < j.written().words[word].count && !data.isShared {
		return j.misspeltWord(meant, word), true
	}
	return respelt(d, s.Text(), j.plain.Symbols.Text(meant)).WithHint("did you mean %s?", j.plain.Symbols.Brief(meant)), true
}

// nearestFunction returns one in the column of s that has its name, or else its arity and nearly its name.
func (j join) nearestFunction(s slot) (ast.Signature, bool) {
	shapes := slices.SortedFunc(maps.Keys(s.column().inner), func(a, b ast.Signature) int { return cmp.Compare(a.String(), b.String()) })
	if i := slices.IndexFunc(shapes, func(shape ast.Signature) bool { return shape.Name == s.Name }); i >= 0 {
		return shapes[i], true
	}
	shapes = cite.Filter(shapes, func(shape ast.Signature) bool { return shape.Arity == len(s.Args) })
	name, found := j.speller.nearest(s.Name, cite.Each(shapes, func(shape ast.Signature) string { return shape.Name }))
	return ast.Signature{Name: name, Arity: len(s.Args)}, found
}

// asWrongSort finds a variable that links two sorts of term, or two spellings of the same words.
func (j join) asWrongSort(s slot) (source.Diagnostic, bool) {
	other := j.opponent(s)
	d := j.mismatch(s)
	if slips := j.misspeltWords(s, other.column()); len(slips) > 0 {
		slip := slips[0]
		d.Span = j.written().words[slip.word].first
		d.Hint = fmt.Sprintf("%s is not %s, so %s finds no pair", j.plain.Symbols.Brief(slip.word), j.plain.Symbols.Brief(slip.meant), lineOf(s.Span))
		return d, true
	}
	return d, s.column().sorts&other.column().sorts == 0
}
