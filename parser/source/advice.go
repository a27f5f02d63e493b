package source

import (
	"cmp"
	"fmt"
	"slices"
)

// A Setting is something that the user can change about a run, such as a limit. A terminal
// has a flag for it, and a page perhaps a control.
type Setting string

// The settings that advice can name.
const (
	GroundLimit Setting = "groundLimit"
	Budget      Setting = "budget"
	Rows        Setting = "rows"
	Constants   Setting = "constants"
	Tables      Setting = "tables"
	Records     Setting = "records" // a file with one fact a row
	Blanks      Setting = "blanks"
	GroundText  Setting = "groundText" // print the ground program
	Profile     Setting = "profile"    // print what each rule costs to ground
	Why         Setting = "why"
	WhyNot      Setting = "whyNot"
	Model       Setting = "model"
	Stability   Setting = "stability" // judge a set, outside any view
	Exact       Setting = "exact"
	Strict      Setting = "strict"
	Strong      Setting = "strong"
	Instances   Setting = "instances"
	Universe    Setting = "universe" // further constants for a strong comparison
	Record      Setting = "record"
	MarkedFile  Setting = "markedFile"  // which file of a submission is the program
	WholeResult Setting = "wholeResult" // as data, in which no list is cut
	View        Setting = "view"
	Horizon     Setting = "horizon"
	IgnoreCosts Setting = "ignoreCosts"
	Grid        Setting = "grid"
	Expected    Setting = "expected"
	Complete    Setting = "complete"
	Save        Setting = "save" // write the instances that catch slips
	Given       Setting = "given"
	Solution    Setting = "solution"
	Puzzles     Setting = "puzzles" // a file of many
	Board       Setting = "board"   // on which the clues of a puzzle are entered
)

// Names gives a front end's name for each setting that it has.
type Names map[Setting]string

// Advice is a remark that helps only a user who has its setting.
type Advice struct {
	Setting Setting
	Phrase  string // with %s where the setting's name belongs
}

// OrRaiseLimit ends a hint on how to make a program smaller.
var OrRaiseLimit = Advice{GroundLimit, ", or raise %s"}

// In returns the remark in a front end's words, or "" if that has no such setting.
func (a Advice) In(names Names) string {
	name, isKnown := names[a.Setting]
	if !isKnown {
		return ""
	}
	return fmt.Sprintf(a.Phrase, name)
}

// String returns the remark for a user without settings, which is empty.
func (a Advice) String() string { return a.In(nil) }

// A phrase is a text as its format and arguments, so that each front end can word it anew.
type phrase struct {
	format string
	args   []any
	isHint bool
}

// in words p. A hint is empty if names lacks a setting that stands outside advice.
func (p phrase) in(names Names) string {
	args := slices.Clone(p.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Advice:
			args[i] = arg.In(names)
		case Setting:
			if names[arg] == "" && p.isHint {
				return ""
			}
			args[i] = cmp.Or(names[arg], string(arg))
		}
	}
	return fmt.Sprintf(p.format, args...)
}

// reword returns p in the words of names, or text if somebody has put that in the place of p.
func (p phrase) reword(text string, names Names) string {
	if text != p.in(nil) {
		return text
	}
	return p.in(names)
}
