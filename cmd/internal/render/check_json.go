package render

import "github.com/gringo-lite/gringo-lite/cmd/internal/check"

// A checkDocument is a result, and the two keys that hold sentences.
type checkDocument struct {
	*check.Result
	Diagnosis *diagnosisDocument `json:"diagnosis,omitempty"`
	Outcome   outcomeDocument    `json:"outcome"`
}

type diagnosisDocument struct {
	*check.Diagnosis
	Method []string `json:"method"`
}

type outcomeDocument struct {
	check.Outcome
	ConflictText string `json:"conflict,omitempty"`
}

// CheckJSON returns a check as one document.
func CheckJSON(result *check.Result) string {
	document := checkDocument{Result: result, Outcome: outcomeDocument{Outcome: result.Outcome}}
	if d := result.Diagnosis; d != nil {
		document.Diagnosis = &diagnosisDocument{d, solvingMethod(d)}
	}
	if c := result.Outcome.Conflict; c != nil {
		document.Outcome.ConflictText = Conflict(c)
	}
	return JSON(document)
}
