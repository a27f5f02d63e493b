package cli

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/report"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// The elements of JUnit XML. A suite is an instance, and a case one of its expectations.
type (
	junitReport struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []*junitSuite `xml:"testsuite"`
	}
	junitSuite struct {
		Name string `xml:"name,attr"`
		junitCounts
		Cases []junitCase `xml:"testcase"`
	}
	junitCounts struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		File    string        `xml:"file,attr"`
		Line    int           `xml:"line,attr"`
		Failure *junitProblem `xml:"failure"`
		Error   *junitProblem `xml:"error"` // it is undecided; "skipped" would look like success
	}
	junitProblem struct {
		Message string `xml:"message,attr"`
		Type    string `xml:"type,attr"`
		Text    string `xml:",chardata"`
	}
)

// tryJUnit refuses a file that is not XML. That may well be an input, whose name has slipped behind the flag.
func tryJUnit(path string) error {
	if old, err := os.Stat(path); err != nil || !old.Mode().IsRegular() || old.Size() == 0 {
		return nil
	}
	if text, _ := os.ReadFile(path); !bytes.HasPrefix(text, []byte("<")) {
		return fmt.Errorf("--junit would overwrite %s, which is no XML file; take another place", path)
	}
	return nil
}

func writeJUnit(path string, suite *analysis.Suite, names source.Names) error {
	if path == "" {
		return nil
	}
	var all junitReport
	for _, test := range suite.Tests {
		if len(all.Suites) == 0 || all.Suites[len(all.Suites)-1].Name != test.File {
			all.Suites = append(all.Suites, &junitSuite{Name: test.File})
		}
		c := junitCaseOf(test, names)
		last := all.Suites[len(all.Suites)-1]
		last.Cases = append(last.Cases, c)
		last.add(c)
		all.add(c)
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	return report.Write(report.Report{Path: path, Text: xml.Header + string(text) + "\n"})
}

func junitCaseOf(test *analysis.Expectation, names source.Names) junitCase {
	c := junitCase{Name: fmt.Sprintf("line %d: %s", test.Line, test.Expect), Class: test.File, File: test.File, Line: test.Line}
	if test.Verdict == analysis.Passed {
		return c
	}
	d := test.Document().In(names)
	problem := &junitProblem{Message: d.Blocks[0].Spans().String(), Type: string(test.Verdict), Text: d.String()}
	if test.Verdict == analysis.Failed {
		c.Failure = problem
	} else {
		c.Error = problem
	}
	return c
}

func (counts *junitCounts) add(c junitCase) {
	counts.Tests++
	if c.Failure != nil {
		counts.Failures++
	}
	if c.Error != nil {
		counts.Errors++
	}
}

// trySaving refuses a place that is no folder, before the mutants are judged.
func trySaving(folder string) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return fmt.Errorf("--save takes a folder, and %s is a file", folder)
	}
	return nil
}

// saveExamples overwrites nothing. An example that an earlier run has saved keeps its file.
func saveExamples(folder string, result *analysis.Mutation) error {
	if folder == "" {
		return nil
	}
	var reports []report.Report
	for n := 1; len(reports) < len(result.Examples); n++ {
		next := report.Report{Path: filepath.Join(folder, fmt.Sprintf("slip-%d.lp", n)), Text: result.Examples[len(reports)].Text}
		old, _ := os.ReadFile(next.Path)
		_, missing := os.Lstat(next.Path) // if the folder is out of reach, writing says so
		if missing != nil || string(old) == next.Text {
			reports = append(reports, next)
		}
	}
	if err := report.Write(reports...); err != nil {
		return err
	}
	for i, r := range reports {
		result.Examples[i].File = r.Path
	}
	return nil
}
