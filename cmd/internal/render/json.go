package render

import (
	"encoding/json"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
)

// JSON returns a result as one document.
func JSON[Result any](result Result) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(result); err != nil {
		panic(err) // results hold only plain data, which always encodes
	}
	return text.String()
}

// A Failure stands in for the result of a run that has none.
type Failure struct {
	Errors   []cite.Message `json:"errors"`
	Warnings []cite.Message `json:"warnings,omitempty"` // and notes; one may name the cause
}
