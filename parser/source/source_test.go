package source_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

func utf16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestReadAcceptsSavedForms(t *testing.T) {
	const clean = "% café\np(\"😀\").\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, saved := range map[string]string{
		"UTF-8":     clean,
		"BOM":       "\ufeff" + clean,
		"CRLF":      windows,
		"CR":        strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 LE": utf16(t, unicode.LittleEndian, unicode.UseBOM, windows),
		"UTF-16 BE": utf16(t, unicode.BigEndian, unicode.UseBOM, clean),
	} {
		file, err := source.Read("f.lp", iotest.OneByteReader(strings.NewReader(saved)))
		if err != nil || file.Text != clean {
			t.Errorf("%s gives %+v, %v", name, file, err)
		}
	}
}

func TestReadNamesOtherForms(t *testing.T) {
	for saved, want := range map[string]string{
		"%PDF-1.7\n":         "PDF",
		`{\rtf1\ansi a.}`:    "rich text",
		"PK\x03\x04\x14\x00": "binary",
		utf16(t, unicode.LittleEndian, unicode.IgnoreBOM, "a."): "in UTF-8",
	} {
		_, err := source.Read("f.lp", strings.NewReader(saved))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want one with %q", saved, err, want)
		}
	}
	if _, err := source.Open(t.TempDir()); err == nil || !strings.Contains(err.Error(), "folder") {
		t.Errorf("a folder gives the error %v", err)
	}
}

func TestCaretsLineUp(t *testing.T) {
	long := strings.Repeat("é", 200)
	for _, c := range []struct{ before, after, place, line, carets string }{
		{"\ta,\t", "", "2:5", "    a,    X1", "          ^^"},
		{`"数独",`, ".", "2:6", `"数独",X1.`, "       ^^"},
		{"e\u0301\u200b", "", "2:4", "e\u0301\u200bX1", " ^^"},
		{"\x1b\xe9", "\u009b", "2:3", `\x1b\xe9X1\u009b`, "        ^^"},
		{long, long, "2:201", "..." + long[:100] + "X1" + long[:98] + "...", strings.Repeat(" ", 53) + "^^"},
	} {
		file := source.NewFile("f\a.lp", "\n"+c.before+"X1"+c.after+"\nnext")
		at := source.Span{File: file, Start: 1 + len(c.before), End: 3 + len(c.before)}
		want := `f\x07.lp:` + c.place + ": error: bad\n    2 | " + c.line + "\n      | " + c.carets + " fix\n"
		if got := source.Errorf(at, "bad").WithHint("fix").Render(); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestWidth(t *testing.T) {
	for text, want := range map[string]int{
		"":             0,
		"p(1)":         4,
		"数独":           4,
		"e\u0301":      1,
		"a\u200b":      1,
		"≤α":           2,
		"😀":            2,
		"👩\u200d💻":     2,
		"\u1112\u1161": 2, // one Korean syllable in two parts
		"\t\x1b":       8,
	} {
		if got := source.Width(text); got != want {
			t.Errorf("%+q takes %d columns, want %d", text, got, want)
		}
	}
}

func TestPositionsAgreeWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "é", "数", "😀", "\xff"}
	var text strings.Builder
	for _, length := range []int{0, 3, 2000, 0, 255, 256, 257, 700} {
		for range length {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		text.WriteByte('\n')
	}
	file := source.NewFile("f.lp", text.String())
	wantLine := 1
	wantColumn := 1
	for offset, r := range file.Text + "." { // the end of the text is a place too
		line, column := source.Span{File: file, Start: offset, End: offset}.Position()
		if line != wantLine || column != wantColumn {
			t.Fatalf("offset %d is at %d:%d, want %d:%d", offset, line, column, wantLine, wantColumn)
		}
		wantColumn++
		if r == '\n' {
			wantLine++
			wantColumn = 1
		}
	}
}

func TestMessageWithoutPlace(t *testing.T) {
	d := source.Errorf(source.Span{}, "bad %d", 1).WithHint("fix").WithID("kind")
	if got, want := d.Render(), "error: bad 1\n    fix\n"; got != want || d.ID != "kind" {
		t.Errorf("got %q with the id %q, want %q", got, d.ID, want)
	}
}
