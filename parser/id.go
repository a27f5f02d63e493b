package parser

import (
	"fmt"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// The ids of the parser's messages, which the package comment explains. Tools depend
// on them, so they stay when the wording changes.
const (
	idSyntax       = "syntax"
	idCharacter    = "character"
	idIntegerRange = "integer-range"
	idAggregate    = "misplaced-aggregate"
	idUnsupported  = "unsupported"
	idLimit        = "limit"
	idInclude      = "include"
	idUnreadable   = "unreadable"

	// Warnings have clingo's names, since -W turns them off by name.
	idFileIncluded = "file-included"

	// The note on #heuristic has its own, so that a command can leave it out.
	idHeuristic = "heuristic"
)

// maxQuoted bytes of the user's text fit into a message that is to stay on one line.
const maxQuoted = 40

// errorf returns an error of the kind id. Every error of the parser is made here.
func errorf(id string, at source.Span, format string, args ...any) source.Diagnostic {
	return source.Errorf(at, format, args...).WithID(id)
}

// syntaxErrorf returns an error of the commonest kind.
func syntaxErrorf(at source.Span, format string, args ...any) source.Diagnostic {
	return errorf(idSyntax, at, "syntax error: %s", fmt.Sprintf(format, args...))
}

// A flaw is an error whose place is not known yet.
type flaw struct {
	id      string
	message string
}

func flawf(id, format string, args ...any) *flaw {
	return &flaw{id: id, message: fmt.Sprintf(format, args...)}
}

func (f *flaw) at(place source.Span) source.Diagnostic { return errorf(f.id, place, "%s", f.message) }
