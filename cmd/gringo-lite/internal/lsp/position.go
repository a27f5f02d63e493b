package lsp

import (
	"slices"
	"strings"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The protocol counts lines and columns from 0, and columns in units of UTF-16.

// position returns where a byte of a file is. The view keeps the offsets of the characters
// that take two units, so that many places on one long line cost little.
func (v *view) position(file *source.File, offset int) protocol.Position {
	pairs, isKnown := v.pairs[file]
	if !isKnown {
		for i, r := range file.Text {
			if utf16.RuneLen(r) == 2 {
				pairs = append(pairs, i)
			}
		}
		v.pairs[file] = pairs
	}
	line, column := source.Span{File: file, Start: offset}.Position()
	beforeLine, _ := slices.BinarySearch(pairs, file.At(line, 1).Start)
	before, _ := slices.BinarySearch(pairs, offset)
	return protocol.Position{Line: uint32(line - 1), Character: uint32(column - 1 + before - beforeLine)}
}

func (v *view) rangeOf(span source.Span) protocol.Range {
	return protocol.Range{Start: v.position(span.File, span.Start), End: v.position(span.File, span.End)}
}

func (v *view) locationOf(span source.Span) protocol.Location {
	return protocol.Location{URI: v.uriOf(span.File), Range: v.rangeOf(span)}
}

// offsetOf returns the byte of a file at a position.
func offsetOf(file *source.File, p protocol.Position) int {
	if int(p.Line) > strings.Count(file.Text, "\n") {
		return len(file.Text)
	}
	start := file.At(int(p.Line)+1, 1).Start
	return start + offsetInLine(file.Text[start:], p.Character)
}

// offsetInLine returns the byte at a column of the first line. One past its end means that end.
func offsetInLine(text string, column uint32) int {
	units := uint32(0)
	for i, r := range text {
		if r == '\n' || units >= column {
			return i
		}
		units += uint32(utf16.RuneLen(r))
	}
	return len(text)
}

// changed returns a text after changes, of which each counts from the one before. It works on lines,
// since a rename brings a change for each fact. A "\r" stays a part of its line, as it is to
// Neovim in a file with mixed line ends.
func changed(text string, changes []protocol.TextDocumentContentChangeEvent) string {
	lines := strings.Split(text, "\n")
	locate := func(p protocol.Position) (line, offset int) {
		if last := len(lines) - 1; int(p.Line) > last {
			return last, len(lines[last])
		}
		return int(p.Line), offsetInLine(lines[p.Line], p.Character)
	}
	for _, change := range changes {
		if change.Range == nil {
			lines = strings.Split(change.Text, "\n")
			continue
		}
		first, start := locate(change.Range.Start)
		last, end := locate(change.Range.End)
		joined := lines[first][:start] + change.Text + lines[last][end:]
		lines = slices.Replace(lines, first, max(first, last)+1, strings.Split(joined, "\n")...)
	}
	return strings.Join(lines, "\n")
}
