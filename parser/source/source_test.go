package source_test

import (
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
		if file, err := source.Read("f.lp", iotest.OneByteReader(strings.NewReader(saved))); err != nil || file.Text != clean {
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
		if _, err := source.Read("f.lp", strings.NewReader(saved)); err == nil || !strings.Contains(err.Error(), want) {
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

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{"iniial": "initial", "suduko": "sudoku", "Val": "val", "avl": "val", "p": "", "colour": "", "val": ""} {
		if got, found := source.Nearest(word, []string{"initial", "sudoku", "val", "q"}); got != want || found != (want != "") {
			t.Errorf("%s gives %q, %v; want %q", word, got, found, want)
		}
	}
}
