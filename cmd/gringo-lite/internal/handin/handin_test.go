package handin

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// plant makes a new folder with files, each of which holds its own path. A path that ends
// in a slash is an empty folder, and "a -> b" a link.
func plant(t *testing.T, paths ...string) (at func(string) string) {
	t.Helper()
	root := t.TempDir()
	at = func(path string) string { return filepath.Join(root, path) }
	for _, path := range paths {
		name, target, isLink := strings.Cut(path, " -> ")
		err := os.MkdirAll(at(name[:strings.LastIndex(name, "/")+1]), 0o777)
		switch {
		case err != nil || strings.HasSuffix(name, "/"):
		case isLink:
			if err := os.Symlink(target, at(name)); err != nil {
				t.Skipf("this system makes no links: %v", err)
			}
		default:
			err = os.WriteFile(at(name), []byte(name), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return at
}

func collect(t *testing.T, words, reserved []string) *Class {
	t.Helper()
	class, err := Collect(words, reserved)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func TestCollect(t *testing.T) {
	at := plant(t, "c/a.lp", "c/B.LP", "c/.hidden.lp", "c/__MACOSX/a.lp", "c/notes.pdf", "c/empty/", "c/reference.lp", "c/on/1.lp",
		"c/d/main.lp", "c/d/lib/x.lp", "c/d/._main.lp", "c/d/.git/y.lp", "c/d/readme.txt", "c/key/model.lp", "late/a.lp")
	class := collect(t, []string{at("c"), at("late/a.lp"), at("c/B.LP")}, []string{at("c/reference.lp"), at("c/on"), at("c/key/model.lp")})
	got := cite.Each(class.Submissions, func(s *Submission) string { return s.Name + ": " + strings.Join(s.Labels(), " ") })
	want := []string{
		"B.LP: B.LP",
		filepath.ToSlash(at("c/a.lp")) + ": a.lp",
		"d: d/lib/x.lp d/main.lp",
		"empty: ",
		filepath.ToSlash(at("late/a.lp")) + ": a.lp",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !slices.Equal(class.Strays, []string{at("c/key"), at("c/notes.pdf")}) {
		t.Errorf("the strays are %q", class.Strays)
	}
}

// include returns what the first file of the submission at path gets by a chain of includes.
func include(class *Class, path string, chain ...string) (*source.File, error) {
	s := class.Submissions[slices.IndexFunc(class.Submissions, func(s *Submission) bool { return s.Path == path })]
	load := s.Loader()
	file, err := load(s.Labels()[0], nil)
	for _, included := range chain {
		if err == nil {
			file, err = load(included, file)
		}
	}
	return file, err
}

func TestASubmissionIncludesOnlyItsOwn(t *testing.T) {
	at := plant(t, "secret.lp", "c/a.lp", "c/b.lp", "c/reference.lp", "c/marks.csv", "c/.env",
		"c/d/a.lp", "c/d/data.txt", "c/d/lib/x.lp", "c/d/lib/y.lp", "c/d/.git/config")
	class := collect(t, []string{at("c")}, []string{at("c/reference.lp")})
	for _, test := range []struct {
		submission string
		chain      []string
		text       string
		err        error
	}{
		{"c/d", []string{"data.txt"}, "c/d/data.txt", nil},
		{"c/d", []string{"lib/x.lp", "y.lp"}, "c/d/lib/y.lp", nil},
		{"c/d", []string{"lib/x.lp", "lib/y.lp"}, "c/d/lib/y.lp", nil},
		{"c/d", []string{"lib/x.lp", "../data.txt"}, "c/d/data.txt", nil},
		{"c/d", []string{"../b.lp"}, "", errOutside},
		{"c/d", []string{"lib/../../reference.lp"}, "", errOutside},
		{"c/d", []string{"../no-such-file.lp"}, "", errOutside},
		{"c/d", []string{at("secret.lp")}, "", errOutside},
		{"c/d", []string{os.DevNull}, "", errOutside},
		{"c/d", []string{".git/config"}, "", errBarred},
		{"c/d", []string{"lib"}, "", errIrregular},
		{"c/d", []string{"-"}, "", fs.ErrNotExist},
		{"c/d", []string{"handin.go"}, "", fs.ErrNotExist}, // it is in the working directory
		{"c/a.lp", []string{"a.lp"}, "c/a.lp", nil},
		{"c/a.lp", []string{"b.lp"}, "", errBarred},
		{"c/a.lp", []string{"d/lib/x.lp"}, "", errBarred},
		{"c/a.lp", []string{"./reference.lp"}, "", errBarred},
		{"c/a.lp", []string{"marks.csv"}, "", errBarred},
		{"c/a.lp", []string{".env"}, "", errBarred},
		{"c/a.lp", []string{"../secret.lp"}, "", errOutside},
	} {
		file, err := include(class, at(test.submission), test.chain...)
		if !errors.Is(err, test.err) || err == nil && file.Text != test.text {
			t.Errorf("%s includes %q: got %v, %v", test.submission, test.chain, file, err)
		}
	}
}

func TestANamedFileMayIncludeItsNeighbours(t *testing.T) {
	at := plant(t, "mine.lp", "helper.lp", "reference.lp")
	class := collect(t, []string{at("mine.lp")}, []string{at("reference.lp")})
	if _, err := include(class, at("mine.lp"), "helper.lp"); err != nil {
		t.Error(err)
	}
	if _, err := include(class, at("mine.lp"), "reference.lp"); !errors.Is(err, errBarred) {
		t.Errorf("the reference gives %v", err)
	}
}

func TestTheReferenceMayBeTriedAsASubmission(t *testing.T) {
	at := plant(t, "reference.lp", "part.lp")
	class := collect(t, []string{at("reference.lp")}, []string{at("reference.lp"), at("part.lp")})
	if _, err := include(class, at("reference.lp"), "part.lp"); err != nil {
		t.Error(err)
	}
}

func TestLinksLeadNowhereElse(t *testing.T) {
	at := plant(t, "secret.lp", "c/reference.lp", "c/b.lp", "c/d/a.lp", "c/d/x.txt", "c/d/same.txt -> x.txt", "c/d/up -> ..",
		"c/out.lp -> ../secret.lp", "c/copy.lp -> b.lp", "c/key.lp -> reference.lp", "c/grab.lp -> d/x.txt", "c/lost.lp -> nothing")
	class := collect(t, []string{at("c")}, []string{at("c/reference.lp")})
	for _, link := range []string{"c/out.lp", "c/copy.lp", "c/key.lp", "c/grab.lp", "c/lost.lp"} {
		if file, err := include(class, at(link)); err == nil {
			t.Errorf("%s reads %s", link, file.Text)
		}
	}
	for _, path := range []string{"up/b.lp", "up/no-such-file.lp", "up/d/x.txt"} {
		if _, err := include(class, at("c/d"), path); !errors.Is(err, errOutside) {
			t.Errorf("%s gives %v", path, err)
		}
	}
	if _, err := include(class, at("c/d"), "same.txt"); err != nil {
		t.Errorf("a link within the folder gives %v", err)
	}
	if _, err := include(class, at("c/b.lp")); err != nil {
		t.Errorf("another's link to it costs b.lp its own file: %v", err)
	}
}
