package clingo

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Mistake is bad usage for which clingo has words of its own.
type Mistake struct {
	ours      string
	theirs    string
	inContext bool     // clingo puts its own name first
	list      []string // clingo puts these on lines of their own
}

func (m *Mistake) Error() string { return m.ours }

func unknownFlag(typed string) *Mistake {
	return &Mistake{
		ours:      "unknown flag: " + typed,
		theirs:    fmt.Sprintf("unknown option: '%s'", strings.TrimPrefix(typed, "--")),
		inContext: true,
	}
}

func ambiguousFlag(typed string, names []string) *Mistake {
	names = slices.Sorted(slices.Values(names))
	return &Mistake{
		ours:      fmt.Sprintf("--%s is ambiguous: it could be --%s", typed, strings.Join(names, ", --")),
		theirs:    fmt.Sprintf("ambiguous option: '%s' could be:", typed),
		inContext: true,
		list:      names,
	}
}

func missingValue(name, typed string) *Mistake {
	return &Mistake{
		ours:   fmt.Sprintf("--%s needs a value", name),
		theirs: fmt.Sprintf("SyntaxError: '%s' requires a value!", typed),
	}
}

// BadValue returns the error for a value that a flag cannot have. wanted says which it can.
func BadValue(flag, value, wanted string) error {
	return Invalid(flag, value, fmt.Sprintf("--%s takes %s, not %q", flag, wanted, value))
}

// Invalid is like [BadValue], with a whole sentence of ours.
func Invalid(flag, value, ours string) error {
	return &Mistake{
		ours:      ours,
		theirs:    fmt.Sprintf("'%s' invalid value for: '%s'", value, flag),
		inContext: true,
	}
}

// ErrModelsTwice says that the number of answers is given more than once.
var ErrModelsTwice error = &Mistake{
	ours:      "the number of answers is given twice",
	theirs:    "multiple occurrences: 'models'",
	inContext: true,
}

// Usage returns the lines with which the program n reports bad usage.
func (n Name) Usage(err error) string {
	var invalid *pflag.InvalidValueError
	if errors.As(err, &invalid) {
		err = Invalid(invalid.GetFlag().Name, invalid.GetValue(), "")
	}
	m := &Mistake{theirs: err.Error()}
	errors.As(err, &m)
	text := source.Printable(m.theirs)
	if m.inContext {
		text = fmt.Sprintf("In context '<%s>': %s", n, text)
	}
	if m.list != nil {
		text += "\n  " + strings.Join(m.list, "\n  ") + "\n"
	}
	return n.Remark("ERROR", text) + n.Remark("Info", "Try '--help' for usage information")
}
