package source

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxSize bounds a text, so that an endless stream cannot use up the memory.
	maxSize = 1 << 30
	// maxReserved bounds the room that is taken on trust: a huge file is more often a
	// wrong one than a program, and its first block shows that.
	maxReserved = 64 << 20
	// blockSize is as much as a transform.Reader gives at a time.
	blockSize = 4096
)

// ErrBinary says that a file is not text.
var ErrBinary = errors.New("it is a binary file; save the program as plain text in UTF-8")

// Read returns the file that r spells: UTF-8, or UTF-16 with a byte-order mark.
// Bytes that are not UTF-8 are kept, since they are harmless in comments.
func Read(name string, r io.Reader) (*File, error) { return read(name, r, 0) }

func read(name string, r io.Reader, expectedSize int64) (*File, error) {
	var text strings.Builder
	text.Grow(int(min(expectedSize, maxReserved)))
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	block := make([]byte, blockSize)
	for {
		n, readErr := decoded.Read(block)
		text.Write(block[:n])
		if err := checkPlainText(text.String(), block[:n]); err != nil {
			return nil, err
		}
		if errors.Is(readErr, io.EOF) {
			return NewFile(name, text.String()), nil
		}
		if readErr != nil {
			return nil, readErr
		}
	}
}

// checkPlainText tells why text, which so far ends in block, cannot be a program.
func checkPlainText(text string, block []byte) error {
	switch {
	case strings.HasPrefix(text, "%PDF-"):
		return errors.New("it is a PDF document; copy the program into a plain text file")
	case strings.HasPrefix(text, `{\rtf`):
		return errors.New("it is rich text (RTF); save the program as plain text")
	case bytes.IndexByte(block, 0) >= 0:
		return ErrBinary
	case len(text) > maxSize:
		return errors.New("it is larger than 1 GiB")
	}
	return nil
}
