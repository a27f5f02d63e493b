package source

// A Span is the bytes of File from Start up to End. The zero Span is no place.
type Span struct {
	File       *File
	Start, End int
}

// Where returns s. A syntax node that embeds a Span gains this method.
func (s Span) Where() Span { return s }

// Text returns what the user wrote at s, or in a file of data the atom that it stands for.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	if s.IsData() {
		return s.File.Atom(s)
	}
	return s.File.Text[s.Start:s.End]
}

// IsData reports whether s is a piece of a file of data, such as a cell of a table.
func (s Span) IsData() bool { return s.File != nil && s.File.Atom != nil && s.Start < s.End }

// Position returns the line and the column, in characters, at which s starts.
// Both count from 1, and are 0 for no place.
func (s Span) Position() (line, column int) {
	if s.File == nil {
		return 0, 0
	}
	line, start := s.File.line(s.Start)
	return line, 1 + s.File.charactersBefore(s.Start) - s.File.charactersBefore(start)
}

// Line returns the number of the line on which s starts, or 0 for no place.
func (s Span) Line() int {
	if s.File == nil {
		return 0
	}
	line, _ := s.File.line(s.Start)
	return line
}
