package ast

import "github.com/gringo-lite/gringo-lite/parser/source"

// An Annotation is a comment "%! key: text". It is for the tools, and changes no answer.
type Annotation struct {
	source.Span
	Key  AnnotationKey
	Text source.Span // without the space around it
}

// An AnnotationKey says what an [Annotation] is for.
type AnnotationKey string

// The keys.
const (
	Means  AnnotationKey = "means"  // the author's own words: see [Phrase]
	Expect AnnotationKey = "expect" // what a test is to find
	With   AnnotationKey = "with"   // the files with which an editor checks this one
)

// A Phrase is the author's own words for a statement or for an atom:
//
//	%! means: row {X} holds {V} at most once
//	%! means sudoku(X,Y,V): row {X}, column {Y} holds {V}
type Phrase struct {
	source.Span
	Atom  *Term    // nil if it speaks of a statement
	Terms []*Term  // that stand in braces
	Words []string // before each term, and after the last
}

// Fill returns the words, with the text that fill gives for each term.
func (p *Phrase) Fill(fill func(*Term) string) string {
	text := p.Words[0]
	for i, t := range p.Terms {
		text += fill(t) + p.Words[i+1]
	}
	return text
}

// String returns the words, with the terms as they are written. A nil phrase has none.
func (p *Phrase) String() string {
	if p == nil {
		return ""
	}
	return p.Fill((*Term).Text)
}
