// Package homework reads the file that describes a homework:
//
//	[[part]]
//	file = "guess.lp"
//	reference = "reference/guess.lp"
//	on = ["instances", "every-puzzle.lp"]
//	points = 30
//
// It is TOML. Each mistake is reported at its line, and all of them in one run.
package homework

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// maxPoints is far above any homework, and keeps all sums exact.
const maxPoints = 1_000_000

// A Description is a homework as its author has written it down.
type Description struct {
	Column string // the title of the assignment in a gradebook that has several
	Parts  []Part
}

// A Part is one task. Its paths start at the working folder.
type Part struct {
	analysis.Part          // as far as it can be known without looking into folders
	Expect        string   // the folder of the expected answers, if there is no reference
	On            []string // instances, and folders of them
	Span          source.Span
}

// Read returns the homework in the file at path. The error is [source.Diagnostics].
func Read(path string) (*Description, error) {
	file, err := source.Open(path)
	if err != nil {
		return nil, source.Diagnostics{source.Unreadable(path, err)}
	}
	top, err := decode(file)
	if err != nil {
		return nil, err
	}
	top.allow("part", "column")
	d := &Description{Column: top.text("column")}
	for _, t := range top.tables("part") {
		d.Parts = append(d.Parts, readPart(t, filepath.Dir(path)))
	}
	if _, hasParts := top.values["part"]; !hasParts || len(d.Parts) == 0 && *top.mistakes == nil {
		top.report(source.Errorf(top.span, "the homework has no part").WithHint("begin each with a line [[part]]"))
	}
	if *top.mistakes != nil {
		slices.SortStableFunc(*top.mistakes, func(a, b source.Diagnostic) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		return nil, *top.mistakes
	}
	nameApart(d.Parts)
	return d, nil
}

func readPart(t table, folder string) Part {
	t.allow("name", "file", "reference", "expect", "on", "points", "credit")
	part := Part{Span: t.span, On: paths(t, "on", folder, t.texts("on"))}
	part.Files = t.texts("file")
	part.Name = cmp.Or(t.text("name"), strings.Join(part.Files, "+"))
	part.Reference = cmp.Or(paths(t, "reference", folder, []string{t.text("reference")})...)
	part.Expect = cmp.Or(paths(t, "expect", folder, []string{t.text("expect")})...)
	part.Points = points(t)
	part.Credit = cmp.Or(analysis.Credit(t.text("credit")), analysis.AllOrNothing)
	if part.Credit != analysis.AllOrNothing && part.Credit != analysis.PerInstance {
		t.reportAt("credit", "credit is %q or %q, not %q", analysis.AllOrNothing, analysis.PerInstance, part.Credit)
	}
	switch {
	case t.has("reference") && t.has("expect"):
		t.reportAt("expect", "a part has either reference or expect, not both")
	case t.has("expect") && !t.has("on"):
		t.reportAt("expect", "expect needs the key on, since the files of answers are named after the instances")
	case !t.has("expect"):
		t.require("reference", `write reference = "FILE", or expect = "FOLDER"`)
	}
	return part
}

// paths returns the files or folders that the value of key names, which must be there.
func paths(t table, key, folder string, names []string) (found []string) {
	for _, name := range names {
		if name == "" {
			continue
		}
		path := filepath.FromSlash(name)
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		if _, err := os.Stat(path); err != nil {
			mistake := source.Errorf(t.spanOf(key), "cannot read %s: %v", path, errors.Unwrap(err))
			t.report(mistake.WithHint("paths start at the folder of this file"))
		}
		found = append(found, path)
	}
	return found
}

func points(t table) analysis.Points {
	t.require("points", "write points = 10, say")
	number := t.number("points")
	if !(number >= 0 && number <= maxPoints) { // nan is neither
		t.reportAt("points", "points go from 0 to %d", maxPoints)
	}
	return analysis.PointsOf(number)
}

// nameApart numbers the parts whose names do not tell them from the others.
func nameApart(parts []Part) {
	bearers := map[string]int{}
	for _, part := range parts {
		bearers[part.Name]++
	}
	for i, part := range parts {
		if part.Name == "" {
			parts[i].Name = fmt.Sprintf("part %d", i+1)
		} else if bearers[part.Name] > 1 {
			parts[i].Name = fmt.Sprintf("%s (part %d)", part.Name, i+1)
		}
	}
}
