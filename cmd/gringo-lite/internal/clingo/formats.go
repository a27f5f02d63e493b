package clingo

import (
	"errors"
	"regexp"
	"strings"
)

// CheckLanguage fails if text is in one of the formats that gringo writes for clasp. No
// program can be, so the text would otherwise earn a syntax error that explains nothing.
func CheckLanguage(text string) error {
	const advice = "; give the program that it was grounded from, or solve it with clasp"
	switch {
	case isAspif(text):
		return errors.New("it is a ground program in the aspif format" + advice)
	case isSmodels(text):
		return errors.New("it is a ground program in the smodels format" + advice)
	}
	return nil
}

func isAspif(text string) bool {
	return strings.HasPrefix(text, "asp ") && regexp.MustCompile(`^asp \d+ \d+ \d+`).MatchString(text)
}

// isSmodels looks for rows of numbers, and for the part that names the true atoms.
func isSmodels(text string) bool {
	return text != "" && '0' <= text[0] && text[0] <= '9' &&
		strings.Contains(text, "\n0\nB+\n") && regexp.MustCompile(`^[\d ]+\n`).MatchString(text)
}
