package grade

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
)

// maxTried is the most files of which each choice is tried. They have 31 choices.
const maxTried = 5

// Settle makes m undecided if its verdict depends on which of its files are meant, as when
// an old attempt lies beside the new one. m is the mark of all programs together, and
// markOnly marks some of them.
func (m *Mark) Settle(part *Part, markOnly func(files []string) (*Mark, error)) error {
	areTooMany := len(filesWith(m.Contents, Program, Fragment, Spare)) > maxTried
	if m.IsWrong() && (areTooMany || m.Programs() != nil && m.Sealed() != nil) {
		m.doubtFiles(part, nil)
		return nil
	}
	var right []string
	isAnyWrong := m.IsWrong()
	for _, choice := range m.choices() {
		other, err := markOnly(choice)
		if err != nil {
			return err
		}
		if other.IsWrong() {
			isAnyWrong = true
		} else if right == nil {
			right = choice
		}
		if isAnyWrong && right != nil {
			m.doubtFiles(part, right)
			break
		}
	}
	return nil
}

// choices returns the other readings of a submission that could change its verdict.
//
// A wrong one may be right without some file, so these are all choices of files, the
// smallest first. A right one may hide a wrong program behind a right one, so these are its
// programs one by one, each with the parts: a file that completes a program is no cause for doubt.
func (m *Mark) choices() [][]string {
	if !m.IsWrong() {
		programs := filesWith(m.Contents, Program)
		if len(programs) < 2 {
			return nil
		}
		return cite.Each(programs, func(name string) []string { return append([]string{name}, filesWith(m.Contents, Fragment)...) })
	}
	files := filesWith(m.Contents, Program, Fragment, Spare)
	var choices [][]string
	for size := 1; size <= len(files); size++ {
		for set := range uint(1) << len(files) {
			if choice := members(files, set); len(choice) == size && !slices.Equal(choice, m.Programs()) {
				choices = append(choices, choice)
			}
		}
	}
	return append(choices, cite.Each(filesWith(m.Contents, Included), func(name string) []string { return []string{name} })...)
}

// members returns the files whose bits are in set.
func members(files []string, set uint) (chosen []string) {
	for i, file := range files {
		if set&(1<<i) != 0 {
			chosen = append(chosen, file)
		}
	}
	return chosen
}

// doubtFiles takes back what was found, since it may speak of the wrong files.
func (m *Mark) doubtFiles(part *Part, choice []string) {
	m.Doubt = WhichFiles
	m.Choice = choice
	m.Errors = nil
	m.Results = nil
	m.Findings = nil
	m.Meets = nil
	m.Close(part)
}
