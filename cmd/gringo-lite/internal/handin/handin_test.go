package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/analysis"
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

// zipOf returns a zip of names and texts in turn.
func zipOf(t *testing.T, pairs ...string) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for pair := range slices.Chunk(pairs, 2) {
		file, err := w.Create(pair[0])
		if err == nil {
			_, err = file.Write([]byte(pair[1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func each[T any](items []T, text func(T) string) (texts []string) {
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return texts
}

func save(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// roll returns "label=id: files" for each student. A file that cannot be read has a "!".
func roll(t *testing.T, options Options, words ...string) (string, *Class) {
	t.Helper()
	class, err := Collect(words, options)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(each(class.Submissions, func(s *Submission) string {
		return fmt.Sprintf("%s=%s: %s", s.Label, s.ID, strings.Join(each(s.Read().Files, func(f analysis.File) string {
			if f.Problem != "" {
				return f.Name + "!"
			}
			return f.Name
		}), " "))
	}), "; "), class
}

func TestLayouts(t *testing.T) {
	for name, test := range map[string]struct{ paths, want string }{
		"plain": {
			"a.lp|B.ASP|.hidden.lp|__MACOSX/a.lp|empty/|d/main.lp|d/lib/x.lp|d/._main.lp|d/readme.txt",
			"B.ASP=B: B.ASP; a.lp=a: a.lp; d=d: lib/x.lp main.lp readme.txt; empty=empty: ",
		},
		"in a wrapper": {"x/y/a/hw.lp|x/y/b/hw.lp|list.csv", "a=a: hw.lp; b=b: hw.lp"},
		"Moodle": {
			"Ü A_1_assignsubmission_file/hw.lp|Ü A_1_assignsubmission_onlinetext/onlinetext.html|Ü A_2_assignsubmission_file_/x/hw.lp",
			"Ü A (1)=1: hw.lp onlinetext.html; Ü A (2)=2: x/hw.lp",
		},
		"Moodle, one student": {"A_1_assignsubmission_file/a.lp|A_1_assignsubmission_file/b.lp", "A=1: a.lp b.lp"},
		"Moodle without folders": {
			"A_1_assignsubmission_file_a_b.lp|A_1_assignsubmission_file_c.pdf|Default group_assignsubmission_file_a.lp|late.lp",
			"A=1: a_b.lp c.pdf; Default group=: a.lp; late.lp=late: late.lp",
		},
		"Canvas": {
			"a_47_90_1_2_x.lp|a_47_91_y-1.lp|bü_c_LATE_48_92_x.lp|d_49_text.html|late.lp",
			"a=47: 1_2_x.lp y-1.lp; bü_c=48: x.lp; d=49: text.html; late.lp=late: late.lp",
		},
		"Canvas, anonymous": {"LATE_anon_x7Yq1_90_a.lp|anon_Ab3dE_91_a.lp", "x7Yq1=x7Yq1: a.lp; Ab3dE=Ab3dE: a.lp"},
		"names like Canvas's": {
			"hw_01_7_a.lp|hw_1_2_b.lp|z.lp",
			"hw_01_7_a.lp=hw_01_7_a: hw_01_7_a.lp; hw_1_2_b.lp=hw_1_2_b: hw_1_2_b.lp; z.lp=z: z.lp",
		},
		"more names like Canvas's": {
			"hw_1_11_a.lp|hw_1_12_b.lp|x_2_3_c/s_1_1_a.lp|x_2_3_c/s_2_1_b.lp",
			"hw_1_11_a.lp=hw_1_11_a: hw_1_11_a.lp; hw_1_12_b.lp=hw_1_12_b: hw_1_12_b.lp; x_2_3_c=x_2_3_c: s_1_1_a.lp s_2_1_b.lp",
		},
		"a wrapper with a late file": {"x/a/hw.lp|x/b/o\u0308.lp|x/c.lp", "a=a: hw.lp; b=b: ö.lp; c.lp=c: c.lp"},
		"GitHub Classroom":           {"hw1-submissions/hw1-a/src/hw.lp|hw1-submissions/hw1-a/test/p.lp", "hw1-a=a: src/hw.lp test/p.lp"},
		"a download for each tutorial": {
			"mon/A_1_assignsubmission_file/a.lp|tue/b_2_3_a.lp|tue/c_4_5_a.lp",
			"A=1: a.lp; b=2: a.lp; c=4: a.lp",
		},
		"a student's own names": {
			"A_1_assignsubmission_file/B_2_assignsubmission_file/a.lp|c/x_1_2_a.lp",
			"A=1: B_2_assignsubmission_file/a.lp; c=c: x_1_2_a.lp",
		},
	} {
		var paths, members []string
		for _, path := range strings.Split(test.paths, "|") {
			paths = append(paths, "c/"+path)
			members = append(members, "c/"+path, "")
		}
		for _, word := range []string{plant(t, paths...)("c"), save(t, "c.zip", zipOf(t, members...))} {
			if got, _ := roll(t, Options{}, word); got != test.want {
				t.Errorf("%s, as %s:\n got %s\nwant %s", name, filepath.Base(word), got, test.want)
			}
		}
	}
}

func TestWhatIsOneSubmission(t *testing.T) {
	at := plant(t, "c/a/x.lp", "c/a/y.lp", "d/b/.git/HEAD", "d/b/src/x.lp", "d/b/test/y.lp", "e/x.lp", "f/.git/HEAD", "f/asp/x.lp", "f/img/x.png", "g/a/src/x.lp", "g/a/doc/x.rar")
	for _, test := range []struct {
		single      bool
		words, want string
		isDoubted   bool
	}{
		{false, "c", "a=a: x.lp y.lp", false},
		{false, "d", "b=b: src/x.lp test/y.lp", false},
		{false, "g", "a=a: doc/x.rar! src/x.lp", false},
		{false, "f", "f=f: asp/x.lp img/x.png", false},
		{false, "c/a", "x.lp=x: x.lp; y.lp=y: y.lp", true},
		{true, "c/a", "a=a: x.lp y.lp", false},
		{false, "c/a e none c/a", "a=a: x.lp y.lp; e=e: x.lp; none=none: none!", false},
		{false, "c/a/x.lp", "x.lp=x: x.lp", false},
	} {
		got, class := roll(t, Options{Single: test.single}, each(strings.Fields(test.words), at)...)
		if got != test.want || (class.AsOne() != nil) != test.isDoubted {
			t.Errorf("%s: got %s, want %s", test.words, got, test.want)
		}
	}
}

func TestTheWantedFilesShowOneStudent(t *testing.T) {
	at := plant(t, "mine/A.lp", "mine/b.lp", "mine/old/a.lp", "class/a.lp", "class/x/a.lp", "class/y/a.lp")
	for word, want := range map[string]string{
		"mine":  "mine=mine: A.lp b.lp old/a.lp",
		"class": "a.lp=a: a.lp; x=x: a.lp; y=y: a.lp",
	} {
		if got, _ := roll(t, Options{Wanted: []string{"a.lp"}}, at(word)); got != want {
			t.Errorf("%s: got %s", word, got)
		}
	}
}

func TestPagesDoNotCollide(t *testing.T) {
	want := map[string]string{
		"a.lp": "a.lp.md", "a": "a.md", "B.LP": "B.LP.md", "b.lp": "b.lp~2.md", "c.lp": "c.md",
		"x/d.lp": "x_d.md", "../y/d.lp": "y_d.md", "e\n?.lp": "e__.md", "...": "_.md",
	}
	class := &Class{}
	for label := range want { // in any order
		class.Submissions = append(class.Submissions, &Submission{Student: analysis.Student{Label: label}})
	}
	for s, page := range class.Pages() {
		if page != want[s.Label] {
			t.Errorf("%q has the page %q", s.Label, page)
		}
	}
}

func TestPagesAreNamedLikeTheDownload(t *testing.T) {
	for path, want := range map[string]string{
		"Ü A_1_assignsubmission_file/x/hw.lp":     "Ü A_1_assignsubmission_file/feedback.md",
		"A\u3000B_1_assignsubmission_file_/hw.lp": "A B_1_assignsubmission_file_/feedback.md",
		"A_1_assignsubmission_file_my_hw.zip":     "A_1_assignsubmission_file_feedback.md",
		"a_LATE_47_90_1_2_x.lp":                   "a_LATE_47_90_feedback.md",
		"hw1-submissions/hw1-a/hw.lp":             "hw1-a.md",
	} {
		_, class := roll(t, Options{}, save(t, "c.zip", zipOf(t, path, "")))
		if got := class.Pages()[class.Submissions[0]]; got != want {
			t.Errorf("%s has the page %s", path, got)
		}
	}
}

func TestTheHomeworkAndTheReportsAreNobodys(t *testing.T) {
	at := plant(t, "c/a.lp", "c/b/hw.lp", "c/b/hw.txt", "c/reference.lp", "c/on/1.lp", "c/key/model.lp", "c/notes.pdf", "c/marks.csv", "c/out/a.md")
	options := Options{
		Homework: []string{at("c/reference.lp"), at("c/on"), at("c/key/model.lp")},
		Reports:  []string{at("c/marks.csv"), at("c/out"), at("c/b")},
	}
	got, class := roll(t, options, at("c"))
	if got != "a.lp=a: a.lp; b=b: hw.lp hw.txt" || !slices.Equal(class.Unassigned, []string{at("c/key"), at("c/notes.pdf")}) {
		t.Errorf("got %s, and the unassigned %q", got, class.Unassigned)
	}
	if !class.Holds(at("c/b/hw.txt")) || !class.Holds(at("c/notes.pdf")) || class.Holds(at("")) {
		t.Error("the wrong files are the students'")
	}
	options.Single = true
	if got, _ := roll(t, options, at("c")); got != "c=c: a.lp b/hw.lp b/hw.txt notes.pdf" {
		t.Errorf("as one submission: %s", got)
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	at := plant(t, "secret.lp", "c/b.lp", "c/d/up -> ..", "c/d/a.lp -> ../b.lp", "c/out.lp -> ../secret.lp", "c/.#b.lp -> lock", "c/d/.#a.lp -> lock", "link -> c")
	if got, _ := roll(t, Options{}, at("link")); got != "b.lp=b: b.lp; d=d: a.lp! up!; out.lp=out: out.lp!" {
		t.Error(got)
	}
}

func TestABadZipCostsOnlyItsOwnRow(t *testing.T) {
	deep := zipOf(t, "a.lp", "")
	for range maxDepth {
		deep = zipOf(t, "z.zip", deep)
	}
	half := strings.Repeat("\n", maxSubmission/2+1)
	got, class := roll(t, Options{}, save(t, "class.zip", zipOf(t,
		"../out.txt", "",
		"a/hw.zip", zipOf(t, `hw\M`+"\x81"+`.lp`, "", "/b.lp", "", "../../c.lp", "", "__MACOSX/._b.lp", ""),
		"b.zip", "not a zip",
		"c.zip", zipOf(t, "a.log", half, "b.lp", half),
		"d.zip", deep,
	)))
	want := "a=a: ../c.lp! hw.zip/b.lp hw.zip/hw/Mü.lp; b.zip=b.zip: b.zip!; c.zip=c.zip: a.log! b.lp; d.zip=d.zip: " + strings.Repeat("z.zip/", maxDepth-2) + "z.zip!"
	if got != want || len(class.Unassigned) != 1 {
		t.Errorf("got %s\nwant %s\nunassigned %q", got, want, class.Unassigned)
	}
}

func TestAZipOfTooManyEntriesIsRefused(t *testing.T) {
	path := save(t, "class.zip", zipOf(t, slices.Repeat([]string{"a/", ""}, maxEntries+1)...))
	if _, err := Collect([]string{path}, Options{}); err == nil || !strings.Contains(err.Error(), "more than 100000 entries") {
		t.Error(err)
	}
}
