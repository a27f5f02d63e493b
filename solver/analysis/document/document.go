// Package document is what an analysis has to say, before it has a medium.
//
// A [Document] is a list of blocks, such as sentences and rows. Each has a depth, and is made of
// spans that tell our words from the user's atoms, rules and places. So a screen can fold it
// and point into the program without reading any sentence. "a is true, by x.lp:3" is
//
//	Text{{Kind: Atom, Text: "a"}, {Kind: Words, Text: " is true, by "}, {Kind: Reference, Text: "x.lp:3", Place: &place}}
//
// A document names no flag and no control. A remark on a setting is a span of [Advice], which
// a writer words with a front end's [source.Names], or leaves out if that lacks the setting.
// The sentence reads rightly either way. The writers are [Document.Text], [Document.Markdown]
// and [Document.JSON], and a document prints as text without advice.
//
// What a user wrote is already cut to a readable length, and its control characters are
// escapes, so all text is safe to print.
package document

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Document is blocks in reading order.
type Document struct {
	Blocks []Block `json:"blocks"`
}

// A Block is a sentence, a row or the like. It stands under the latest block with a lesser depth.
type Block struct {
	Kind  BlockKind `json:"kind"`
	Depth int       `json:"depth"`
	// Lead is the opening words of a topic or a step, without a full stop. They can serve as a heading.
	Lead string `json:"lead,omitempty"`
	// Cells are the columns of a row or an entry, or the lines of verbatim text. Other kinds have at most one.
	Cells []Text `json:"cells"`
	// Number counts the sentences of a numbered list, from 1.
	Number int `json:"number,omitempty"`
	// Figures is how many of a header's first columns hold numbers, which are set flush right.
	Figures int `json:"figures,omitempty"`
	// Aligned says that the columns line up with those of the block before.
	Aligned bool `json:"aligned,omitempty"`
	// Ditto says that the first cell only repeats the one above it.
	Ditto bool `json:"ditto,omitempty"`
	// Gap says that plain text has an empty line after the block.
	Gap bool `json:"gap,omitempty"`
}

// A BlockKind is the part that a block plays.
type BlockKind string

// The kinds of block.
const (
	Sentence BlockKind = "sentence"
	Title    BlockKind = "title"    // of the whole document
	Heading  BlockKind = "heading"  // of a section
	Topic    BlockKind = "topic"    // a sentence that opens a section
	Step     BlockKind = "step"     // it opens one application of an operator
	Entry    BlockKind = "entry"    // an item of a list or a tree, perhaps in several columns
	Header   BlockKind = "header"   // it names the columns of the rows that follow
	Row      BlockKind = "row"      // of a table with a header
	Verbatim BlockKind = "verbatim" // lines whose spaces matter, such as a grid
	Markup   BlockKind = "markup"   // finished Markdown, which each writer passes on
)

// A Text is a sentence, or a part of one.
type Text []Span

// A Span is a piece of text of one kind.
type Span struct {
	Kind SpanKind `json:"kind"`
	// Text may hold a line break where a terminal needs one. Elsewhere that counts as a space.
	Text string `json:"text"`
	// For is the atom or the rule that a phrase stands for.
	For string `json:"for,omitempty"`
	// Place is what a reference points to.
	Place *Place `json:"place,omitempty"`
	// Atoms are the ground atoms that the span mentions, each whole, though Text may be cut.
	Atoms []string `json:"-"`
	// Remark gives the text of advice, once a front end's names are known.
	Remark *Remark `json:"-"`
}

// A Remark is advice that is not yet worded.
type Remark struct {
	source.Advice
	// Rest goes on with the advice, and stands or falls with it. It may hold advice on further settings.
	Rest Text
}

// A SpanKind says whose words a span has.
type SpanKind string

// The kinds of span.
const (
	Words     SpanKind = "words"    // ours
	Atom      SpanKind = "atom"     // a ground term, or a predicate
	Rule      SpanKind = "rule"     // a statement, or a ground instance
	Code      SpanKind = "code"     // anything else of the user's, such as a literal or the name of a file
	Phrase    SpanKind = "phrase"   // the author's own words for an atom or a rule
	Set       SpanKind = "set"      // a whole answer set, which is only the background of what is said
	Reference SpanKind = "place"    // the name of a place
	Advice    SpanKind = "advice"   // a remark on a setting
	Omission  SpanKind = "omission" // it counts the items that a list was cut by
)

// A Place is a piece of a file. Lines and columns count from 1, and the end is the first
// character after the piece. The zero Place is nowhere.
type Place struct {
	File      string `json:"file,omitempty"`
	Line      int    `json:"line,omitempty"`
	Column    int    `json:"column,omitempty"`
	EndLine   int    `json:"endLine,omitempty"`
	EndColumn int    `json:"endColumn,omitempty"`

	Span source.Span `json:"-"`
}

// IsCut reports whether asking for more rows may show more.
func (d *Document) IsCut() bool {
	isCut := func(s Span) bool { return s.Kind == Omission || s.Remark != nil && s.Remark.Setting == source.Rows }
	return slices.ContainsFunc(d.Blocks, func(b Block) bool { return slices.ContainsFunc(b.Spans(), isCut) })
}

// Spans returns the spans of all cells.
func (b Block) Spans() Text { return slices.Concat(b.Cells...) }

// In returns d in the words of a front end, without the advice that is of no use there.
// These words are final: a second call changes nothing.
func (d *Document) In(names source.Names) *Document {
	worded := &Document{Blocks: make([]Block, 0, len(d.Blocks))}
	for _, block := range d.Blocks {
		canVanish := len(block.Cells) == 1 && len(block.Cells[0]) > 0 && block.Lead == ""
		cells := make([]Text, len(block.Cells))
		for i, cell := range block.Cells {
			cells[i] = cell.In(names)
		}
		block.Cells = cells
		if !canVanish || len(cells[0]) > 0 {
			worded.Blocks = append(worded.Blocks, block)
		} else if last := len(worded.Blocks) - 1; last >= 0 {
			worded.Blocks[last].Gap = block.Gap
		}
	}
	return worded
}

// In is like [Document.In].
func (t Text) In(names source.Names) Text {
	if t != nil && !slices.ContainsFunc(t, func(s Span) bool { return s.Remark != nil }) {
		return t
	}
	worded := Text{}
	for _, span := range t {
		switch {
		case span.Remark == nil:
			worded = append(worded, span)
		case span.appliesIn(names):
			worded = append(worded, Span{Kind: Advice, Text: span.Remark.In(names)})
			worded = append(worded, span.Remark.Rest.In(names)...)
		}
	}
	return worded
}

// appliesIn reports whether a front end has each setting that s speaks of.
func (s Span) appliesIn(names source.Names) bool {
	if s.Remark == nil {
		return true
	}
	_, isKnown := names[s.Remark.Setting]
	return isKnown && !slices.ContainsFunc(s.Remark.Rest, func(next Span) bool { return !next.appliesIn(names) })
}

// String returns the text of all spans, without the advice that is not yet worded.
func (t Text) String() string {
	if len(t) == 1 {
		return t[0].Text
	}
	var text strings.Builder
	for _, span := range t {
		text.WriteString(span.Text)
	}
	return text.String()
}

// JSON returns d for a front end with these names.
func (d *Document) JSON(names source.Names) ([]byte, error) { return json.Marshal(d.In(names)) }

// runs cuts blocks before each one that does not continue the block before it.
func runs(blocks []Block, continues func(previous, next Block) bool) (all [][]Block) {
	start := 0
	for end := 1; end <= len(blocks); end++ {
		if end == len(blocks) || !continues(blocks[end-1], blocks[end]) {
			all = append(all, blocks[start:end])
			start = end
		}
	}
	return all
}
