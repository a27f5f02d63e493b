package check

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A report is the whole output, as text or as JSON.
type report struct {
	Findings  []finding  `json:"findings"`
	Diagnosis *diagnosis `json:"diagnosis,omitempty"` // nil if the run was stopped before
	Outcome   outcome    `json:"outcome"`
}

// A finding is a likely mistake or, with the severity "note", just a remark.
type finding struct {
	ID       string          `json:"id"`
	Severity source.Severity `json:"severity"`
	File     string          `json:"file,omitempty"`
	Line     int             `json:"line,omitempty"`
	Column   int             `json:"column,omitempty"`
	Message  string          `json:"message"`
	Hint     string          `json:"hint,omitempty"`

	text string
}

func (r *report) setFindings(list []source.Diagnostic) {
	r.Findings = []finding{}
	for _, d := range list {
		f := finding{ID: d.ID, Severity: d.Severity, Message: d.Message, Hint: d.Hint}
		if f.Line, f.Column = d.Span.Position(); f.Line > 0 {
			f.File = d.Span.File.Name
		}
		d.Message += " [" + d.ID + "]"
		f.text = d.Render()
		r.Findings = append(r.Findings, f)
	}
}

func (r *report) mistakes() (n int) {
	for _, f := range r.Findings {
		if f.Severity == source.Warning {
			n++
		}
	}
	return n
}

// review returns the text that comes before the outcome.
func (r *report) review() string {
	var text strings.Builder
	for _, f := range r.Findings {
		text.WriteString(f.text)
	}
	switch n := r.mistakes(); {
	case n > 0:
		fmt.Fprintf(&text, "%s.\n\n", cite.Count(n, "likely mistake"))
	case r.Diagnosis != nil:
		text.WriteString("No mistakes found.\n\n")
	}
	if r.Diagnosis != nil {
		fmt.Fprintln(&text, r.Diagnosis)
	}
	return text.String()
}
