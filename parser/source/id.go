package source

import (
	"errors"
	"slices"
)

// The ids of the errors of the three stages. Tools depend on them, so they stay when the
// wording changes.
const (
	IDSyntax             = "syntax"              // text that the language does not allow
	IDCharacter          = "character"           // a character that is not part of it, or a byte that is not UTF-8
	IDIntegerRange       = "integer-range"       // a written number does not fit in 32 bits
	IDMisplacedAggregate = "misplaced-aggregate" // an aggregate in the place of a term or of a condition
	IDUnsupported        = "unsupported"         // a feature of clingo that is left out, such as #script
	IDLimit              = "limit"               // a statement is too long or too deep, or its pools multiply too far
	IDInclude            = "include"             // an included file cannot be read
	IDUnreadable         = "unreadable"          // a named file cannot be read
	IDUnsafe             = "unsafe"              // a variable gets no value
	IDOverflow           = "overflow"            // a computed number does not fit in 32 bits
	IDConstant           = "constant"            // a constant is defined twice, or by itself
	IDGroundLimit        = "ground-limit"        // the ground program, or its encoding, is too large
	IDRedefinition       = "redefinition"        // two steps define the same atom
)

// The ids of their warnings, which but for the last are clingo's, and of their one note.
const (
	IDAtomUndefined      = "atom-undefined"      // a predicate is in no fact and no head
	IDFileIncluded       = "file-included"       // a file is named or included again
	IDOperationUndefined = "operation-undefined" // something is dropped, since it has no value or the wrong kind
	IDGlobalVariable     = "global-variable"     // the tuple of an aggregate has a global variable
	IDOther              = "other"
	IDAnnotation         = "annotation" // a %! comment is ignored
	IDHeuristic          = "heuristic"  // #heuristic is ignored
)

// HasID reports whether err is [Diagnostics] whose first entry has one of the ids.
func HasID(err error, ids ...string) bool {
	var list Diagnostics
	return errors.As(err, &list) && len(list) > 0 && slices.Contains(ids, list[0].ID)
}
