package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/clingo"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// warningIDs are clingo's names for the kinds of warning.
var warningIDs = []string{source.IDAtomUndefined, source.IDFileIncluded, source.IDOperationUndefined, source.IDGlobalVariable, source.IDAnnotation, source.IDOther}

// maxMessages of each severity are printed: a generated program can earn millions.
const maxMessages = 1000

// checkWarnings fails if -W names a kind that is not among ids.
func (e *Env) checkWarnings(ids []string) error {
	for _, word := range e.warnings {
		if word != "none" && word != "all" && !slices.Contains(ids, strings.TrimPrefix(word, "no-")) {
			ours := fmt.Sprintf("-W takes none, all, ID or no-ID, not %q; the IDs are %s", word, strings.Join(ids, ", "))
			return clingo.Invalid("warn", word, ours)
		}
	}
	return nil
}

// WarningWords returns what -W takes in a command that adds the kinds ids.
func WarningWords(ids ...string) []string {
	words := []string{"none", "all"}
	for _, id := range slices.Concat(warningIDs, ids) {
		words = append(words, id, "no-"+id)
	}
	return words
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
	if d.Severity != source.Error && (!e.Enabled(d.ID) || !e.Wanted(d)) {
		return
	}
	if e.printed[d.Severity] > maxMessages {
		return
	}
	d = d.In(Flags)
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
	if e.Name.StandsIn() {
		e.Console.remark(e.Name.Message(d))
	} else {
		e.Console.message(d)
	}
}

// ReportErrors prints the messages about bad input, and returns the exit code for it. err
// is the error that they came in.
func (e *Env) ReportErrors(list source.Diagnostics, err error) Exit {
	for _, d := range list {
		e.Report(d)
	}
	e.ReportStop(err)
	if e.Name.StandsIn() {
		e.Console.remark(e.Name.Closing(list))
	}
	if e.Name == clingo.Gringo {
		return gringoError
	}
	return InputError
}

// ReportInterrupt says with the message d that err has cut the run short.
func (e *Env) ReportInterrupt(d source.Diagnostic, err error) {
	if e.Name.StandsIn() {
		e.Console.remark(e.Name.Remark("Info", "INTERRUPTED by signal!"))
	} else {
		e.Report(d)
	}
	e.ReportStop(err)
}

// ReportUsage prints a mistake in the command line. help is the command that explains it.
func (e *Env) ReportUsage(err error, help string) {
	if e.Name.StandsIn() {
		e.Console.remark(e.Name.Usage(err))
		return
	}
	cause, _, _ := strings.Cut(err.Error(), ": strconv.") // the flag parser appends Go's own words
	mistake := source.Errorf(source.Span{}, "%s", cause).WithID("usage")
	e.Report(mistake.WithHint("see %s", help))
}

// IsWatched reports whether the messages go to a person, and not to a script.
func (e *Env) IsWatched() bool { return e.Console.terminal && !e.Name.StandsIn() }

// Messages returns the messages that [Env.Report] has printed.
func (e *Env) Messages() []source.Diagnostic { return e.messages }

// Note returns a remark about the run as a whole.
func Note(text string) source.Diagnostic {
	return source.Diagnostic{Severity: source.Note, ID: source.IDOther, Message: text}
}
