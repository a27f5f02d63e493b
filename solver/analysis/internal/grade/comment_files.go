package grade

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// filesComment says why it matters which files of a submission are meant.
func filesComment(m *Mark) document.Text {
	others := slices.DeleteFunc(m.Programs(), func(file string) bool { return slices.Contains(m.Choice, file) })
	switch {
	case m.Choice == nil && m.Sealed() != nil:
		return say.Text("the program may be in %s, which cannot be opened", say.Enumeration(m.Sealed(), "or"))
	case m.Choice == nil:
		return say.Text("any of %s may be the program", say.Enumeration(m.Programs(), "and"))
	case len(others) == 0:
		return say.Text("no mistake was found in %s together", say.Enumeration(m.Choice, "and"))
	}
	return say.Text("no mistake was found in %s, but there is also %s", say.Enumeration(m.Choice, "with"), say.Enumeration(others, "and"))
}

// A fileGroup is the files that are left out for one reason.
type fileGroup struct {
	reason string
	files  []string
}

// omissionReasons finish the words "left out, since".
var omissionReasons = map[Role]string{
	Instance: "it only gives facts of the input",
	Copy:     "another file has the same text",
	Spare:    "it is not named like a program",
	Unwanted: "it was not asked for",
	Other:    "it is no program",
}

// byReason groups items that were left out.
func byReason(items []Item) []fileGroup {
	files := map[string][]string{}
	for _, item := range items {
		reason := omissionReasons[item.Role]
		if item.Problem != "" {
			reason = "it cannot be read"
		}
		files[reason] = append(files[reason], item.File)
	}
	return cite.Each(slices.Sorted(maps.Keys(files)), func(reason string) fileGroup { return fileGroup{reason, abridged(files[reason])} })
}

// abridged writes a pattern such as tests/*.lp in place of many files that fit it.
func abridged(files []string) []string {
	patternOf := func(file string) string { return path.Join(path.Dir(file), "*"+path.Ext(file)) }
	fitting := map[string]int{}
	for _, file := range files {
		fitting[patternOf(file)]++
	}
	var names []string
	for _, file := range files {
		if n := fitting[patternOf(file)]; n > maxNamed {
			file = fmt.Sprintf("%s (%d files)", patternOf(file), n)
		}
		names = append(names, file)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// LeftOut returns a line for each file that was handed in but not marked. Namesakes share
// one, since each repository of a class has the same README.
func (g *Grading) LeftOut() []string {
	type namesakes struct{ file, reason string }
	owners := map[namesakes][]string{}
	var order []namesakes
	for _, a := range g.Assessments {
		for _, group := range a.leftOut() {
			for _, file := range group.files {
				key := namesakes{file, group.reason}
				if owners[key] == nil {
					order = append(order, key)
				}
				owners[key] = append(owners[key], a.Label)
			}
		}
	}
	return cite.Each(order, func(key namesakes) string {
		whose := say.Enumeration(owners[key], "and").String()
		if len(owners[key]) > maxNamed {
			whose = say.Count(len(owners[key]), "submission")
		}
		return fmt.Sprintf("%s of %s is left out, since %s", key.file, whose, key.reason)
	})
}
