package lsp

import (
	"math/rand"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

func TestPositionsAndChangesAgreeWithCounting(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	pieces := func() (text []string) {
		for range random.Intn(12) {
			text = append(text, []string{"a", "é", "語", "😀", "\t", "\n", "\r\n"}[random.Intn(7)])
		}
		return text
	}
	uniform := func(text []string) string { return strings.ReplaceAll(strings.Join(text, ""), "\r", "") }
	after := func(text []string) protocol.Position {
		lines := strings.Split(uniform(text), "\n")
		return protocol.Position{Line: uint32(len(lines) - 1), Character: uint32(len(utf16.Encode([]rune(lines[len(lines)-1]))))}
	}
	for range 500 {
		text := pieces()
		file := source.NewFile("a.lp", strings.Join(text, ""))
		v := (&server{}).view()
		for i := range len(text) + 1 {
			offset, p := len(uniform(text[:i])), after(text[:i])
			if v.position(file, offset) != p || offsetOf(file, p) != offset {
				t.Fatalf("in %q, byte %d is not %v", file.Text, offset, p)
			}
		}
		original := strings.Join(text, "")
		var changes []protocol.TextDocumentContentChangeEvent
		for range 3 {
			end := random.Intn(len(text) + 1)
			start := random.Intn(end + 1)
			inserted := pieces()
			changes = append(changes, protocol.TextDocumentContentChangeEvent{
				Range: &protocol.Range{Start: after(text[:start]), End: after(text[:end])},
				Text:  strings.Join(inserted, ""),
			})
			text = slices.Concat(text[:start], inserted, text[end:])
		}
		if got := changed(original, changes); got != strings.Join(text, "") {
			t.Fatalf("%q has become %q, not %q", original, got, text)
		}
	}
}
