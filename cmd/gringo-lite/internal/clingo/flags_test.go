package clingo

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// helpLine has the groups: [no-], the name, what follows it, and the letter.
var helpLine = regexp.MustCompile(`(?m)^  --(\[no-\])?([a-z-]+)(.*?(?:,-(\w).*?)?) *:(?: |$)`)

// checkHelp holds Flags against the help of the program name.
func checkHelp(t *testing.T, name Name, help string) {
	lines := helpLine.FindAllStringSubmatch(help, -1)
	if len(lines) < 10 {
		t.Fatalf("%s lists %d flags", name, len(lines))
	}
	r := &reader{name: name}
	for _, line := range lines {
		i := slices.IndexFunc(Flags, func(f Flag) bool { return f.Name == line[2] && r.has(f) })
		if i < 0 {
			t.Errorf("%s has --%s, and we do not", name, line[2])
			continue
		}
		rest := line[3]
		needsValue := strings.HasPrefix(rest, "=") || strings.HasPrefix(rest, ",") && strings.Contains(rest, "<")
		isNegatable := line[1] != "" || strings.Contains(rest, "|no")
		if f := Flags[i]; f.Is(Alone) == needsValue || f.Is(Negatable) != isNegatable || line[4] != "" && r.nameOf(line[4]) != f.Name {
			t.Errorf("%s has %q, and we have %+v", name, line[0], f)
		}
	}
}

func TestFlagsAreThoseOnRecord(t *testing.T) {
	for _, name := range []Name{Clingo, Gringo} {
		help, err := os.ReadFile("testdata/" + string(name) + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		checkHelp(t, name, strings.ReplaceAll(string(help), "\r", ""))
	}
}

func TestFlagsAreThoseOfTheInstalledClingo(t *testing.T) {
	for name, flag := range map[Name]string{Clingo: "--help=3", Gringo: "--help=2"} {
		help, err := exec.Command(string(name), flag).Output()
		if err != nil || !strings.HasPrefix(string(help), name.Banner("")) || strings.Contains(string(help), string(Own)) {
			t.Skipf("%s %s is not on the PATH", name, Version)
		}
		checkHelp(t, name, string(help))
	}
}

func TestEachFlagIsInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/reference/clingo.md")
	if err != nil {
		t.Fatal(err)
	}
	sections := strings.Split(string(page), "\n### ")
	titles := map[Fate]string{Works: "Flags that work", Tuning: "Flags that are ignored", Refused: "Flags that are refused"}
	for _, f := range Flags {
		names := regexp.MustCompile("`--" + f.Name + "[`=\\[ ]")
		isListed := func(section string) bool {
			return strings.HasPrefix(section, titles[f.Fate]) && names.MatchString(section)
		}
		if !slices.ContainsFunc(sections, isListed) {
			t.Errorf("--%s is not under %q", f.Name, titles[f.Fate])
		}
	}
}
