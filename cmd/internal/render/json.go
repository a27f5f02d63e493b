package render

import (
	"encoding/json"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
)

// JSON returns a result as one document.
func JSON[Result any](result Result) string { return encode(result, "  ") }

// compactJSON returns a value on one line, without its end.
func compactJSON[Value any](value Value) string { return strings.TrimSuffix(encode(value, ""), "\n") }

func encode[Value any](value Value, indent string) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		panic(err) // results hold only plain data, which always encodes
	}
	return text.String()
}

// A Failure stands in for the result of a run that has none.
type Failure struct {
	Errors   []cite.Message `json:"errors"`
	Warnings []cite.Message `json:"warnings,omitempty"` // and notes; one may name the cause
}
