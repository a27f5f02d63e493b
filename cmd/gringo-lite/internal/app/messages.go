package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// warningIDs are clingo's names for the kinds of warning.
var warningIDs = []string{"atom-undefined", "file-included", "operation-undefined", "global-variable", "other"}

// maxMessages of each severity are printed: a generated program can earn millions.
const maxMessages = 1000

// checkWarnings fails if -W names a kind that is not among ids.
func (e *Env) checkWarnings(ids []string) error {
	for _, word := range e.warnings {
		if word != "none" && word != "all" && !slices.Contains(ids, strings.TrimPrefix(word, "no-")) {
			return fmt.Errorf("-W takes none, all, ID or no-ID, not %q; the IDs are %s", word, strings.Join(ids, ", "))
		}
	}
	return nil
}

// Enabled reports whether -W leaves the warnings of the kind id on.
func (e *Env) Enabled(id string) bool {
	for _, word := range slices.Backward(e.warnings) {
		switch word {
		case "none", "no-" + id:
			return false
		case "all", id:
			return true
		}
	}
	return true
}

// Report prints a message once, unless -W has turned it off.
func (e *Env) Report(d source.Diagnostic) {
	if d.Severity != source.Error && !e.Enabled(d.ID) {
		return
	}
	if e.printed[d.Severity] > maxMessages {
		return
	}
	text := d.Render()
	if e.rendered[text] {
		return
	}
	e.rendered[text] = true
	e.printed[d.Severity]++
	if e.printed[d.Severity] > maxMessages {
		d = Note(fmt.Sprintf("further %ss are left out", d.Severity))
	}
	e.messages = append(e.messages, d)
	e.Console.message(d)
}

// Messages returns those that [Env.Report] has printed.
func (e *Env) Messages() []source.Diagnostic { return e.messages }

// Note returns a remark about the run as a whole.
func Note(text string) source.Diagnostic {
	return source.Diagnostic{Severity: source.Note, ID: "other", Message: text}
}
