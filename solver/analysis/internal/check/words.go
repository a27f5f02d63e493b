package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// misspeltNameID names a lint whose findings never-applies may meet first.
const misspeltNameID = "misspelt-name"

// A vocabulary says where the program has each word: a name or a string in an argument.
type vocabulary struct {
	words  map[symbol.Symbol]mentions
	shapes map[ast.Signature]int // how often each function is written
}

type mentions struct {
	count     int
	first     source.Span
	predicate ast.Signature // of the first
	isShared  bool          // another predicate has it too
	isGiven   bool          // one is in a fact
}

// written returns the vocabulary, which is made when a lint first asks.
func (c *checker) written() *vocabulary {
	if c.vocabulary != nil {
		return c.vocabulary
	}
	c.vocabulary = &vocabulary{map[symbol.Symbol]mentions{}, map[ast.Signature]int{}}
	for _, facts := range ofType[*ast.Facts](c.tree.Statements) {
		for i := range facts.Rows {
			c.addMentions(facts.Rule(i))
		}
	}
	for rule := range c.rules() {
		c.addMentions(rule)
	}
	return c.vocabulary
}

func (c *checker) addMentions(rule *ast.Rule) {
	for _, s := range sites(rule) {
		if s.Kind == ast.Function && len(s.Args) > 0 {
			c.vocabulary.shapes[ast.Signature{Name: s.Name, Arity: len(s.Args)}]++
		}
		if !isConstant(s.Term) && s.Kind != ast.String {
			continue
		}
		var predicate ast.Signature
		if s.literal != nil && s.literal.Atom != nil {
			predicate = signature(s.literal)
		}
		word := c.plain.word(s.Term)
		m := c.vocabulary.words[word]
		if m.count == 0 {
			m.first = s.Span
			m.predicate = predicate
		}
		m.count++
		m.isShared = m.isShared || predicate != m.predicate
		m.isGiven = m.isGiven || predicates.IsFact(rule)
		c.vocabulary.words[word] = m
	}
}

// word returns the value of a name or a string.
func (g *grounding) word(t *ast.Term) symbol.Symbol {
	if t.Kind == ast.String {
		return g.Symbols.String(t.Name)
	}
	return g.Symbols.Function(g.Symbols.Functor(t.Name))
}

// A misspelling is a word, and the word that was meant.
type misspelling struct{ word, meant symbol.Symbol }

// misspeltName finds a word in the data that a join loses, because its other side spells it differently.
func misspeltName(j join) {
	for _, s := range j.slots {
		for _, other := range j.partners(s) {
			pair := [2]*column{s.column(), other.column()}
			if j.compared[pair] || !s.column().meets(other.column()) { // if no atom matches, no-instance says so
				continue
			}
			j.compared[pair] = true
			for _, slip := range j.misspeltWords(s, other.column()) {
				j.report(j.misspeltWord(slip.word, slip.meant))
			}
		}
	}
}

// misspeltWords compares the words of s, if they look like a selection from all. For each
// that all has only in another spelling, it returns the rarer of the two.
func (c *checker) misspeltWords(s slot, all *column) (slips []misspelling) {
	const matchesPerStranger = 4 // with fewer, the columns hold different things
	some := s.column()
	words := some.words()
	strays := cite.Filter(words, func(word symbol.Symbol) bool { return !all.has[word] })
	allowed := (len(words) - len(strays)) / matchesPerStranger
	// A list of people may well have both maria and mario. A table that refers to it repeats names.
	refers := some.repeats && isFacts(c.index.Find(signature(s.literal)))
	candidates := cite.Filter(all.words(), func(word symbol.Symbol) bool { return refers || !some.has[word] })
	for _, word := range strays {
		meant := c.nearestWord(word, candidates)
		if meant == symbol.None {
			allowed--
			if allowed < 0 {
				return nil
			}
			continue
		}
		written := c.written().words
		// Of two that are as rare, the later one takes the blame.
		isRarer := cmp.Or(written[meant].count-written[word].count, written[word].first.Start-written[meant].first.Start) < 0
		if isRarer && written[meant].isGiven && !some.has[meant] {
			word, meant = meant, word
		}
		isAlone := !written[word].isShared && written[word].count <= written[meant].count
		if written[word].isGiven && written[meant].count > 0 && (isAlone || c.soundAlike(word, meant)) {
			slips = append(slips, misspelling{word, meant})
		}
	}
	return slips
}

// soundAlike reports whether two words differ at most in quotes and capitals.
func (c *checker) soundAlike(a, b symbol.Symbol) bool {
	return c.plain.Symbols.Kind(a) != c.plain.Symbols.Kind(b) && strings.EqualFold(c.plain.Symbols.Name(a), c.plain.Symbols.Name(b))
}

// nearestWord returns the one of the words that word is likely to be a slip for, or None.
func (c *checker) nearestWord(word symbol.Symbol, words []symbol.Symbol) symbol.Symbol {
	if !c.speller.afford(len(words)) {
		return symbol.None
	}
	if i := slices.IndexFunc(words, func(other symbol.Symbol) bool { return c.soundAlike(word, other) }); i >= 0 {
		return words[i]
	}
	names := cite.Each(words, c.plain.Symbols.Name)
	if name, found := c.speller.nearest(c.plain.Symbols.Name(word), names); found {
		return words[slices.Index(names, name)]
	}
	return symbol.None
}

func (c *checker) misspeltWord(word, meant symbol.Symbol) source.Diagnostic {
	m := c.written().words[word]
	text := c.plain.Symbols.Brief(word)
	d := warning(m.first, "%s occurs nowhere else", text)
	switch {
	case c.soundAlike(word, meant):
		d = warning(m.first, "%s does not match %s, since a string is no name", text, c.plain.Symbols.Brief(meant))
	case m.count > 1:
		d = warning(m.first, "%s occurs only in %s", text, m.predicate)
	}
	d.ID = misspeltNameID
	d = respelt(d, c.plain.Symbols.Text(word), c.plain.Symbols.Text(meant))
	return d.WithHint("did you mean %s, as at %s?", c.plain.Symbols.Brief(meant), lineOf(c.written().words[meant].first))
}
