package doc

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// maxQuoted is how many statements one list of the glossary quotes.
const maxQuoted = 50

// A page writes the parts in their order. A failed write is out's to report.
type page struct{ out io.Writer }

func (p page) write(files, examples []*source.File, passages map[*source.File][]passage, g *glossary) {
	p.introduction(files[0], &passages[files[0]][0])
	if len(examples) > 0 {
		p.block("## Example instance")
		p.listings(examples)
	}
	if len(g.entries) > 0 {
		p.summary(g)
		p.block("## Dependency graph", fence("mermaid", flowchart(g)), legend)
	}
	p.block("## Encoding")
	for _, file := range files {
		top := 3
		if len(files) > 1 {
			p.block("### " + code(name(file)))
			top++
		}
		for _, passage := range passages[file] {
			p.block(prose(passage.prose, top))
			p.rules("", strings.Join(passage.rules, "\n\n"))
		}
	}
	if len(g.entries) > 0 {
		p.block("## Glossary")
	}
	for _, e := range g.entries {
		p.entry(e)
	}
	p.block("## Source")
	p.listings(files)
}

// introduction takes a title that opens the file, and the prose up to the next
// heading, out of the first passage.
func (p page) introduction(file *source.File, first *passage) {
	title, lead := plain(name(file)), []string(nil)
	start := slices.IndexFunc(first.prose, func(line string) bool { return line != "" })
	if start >= 0 && strings.HasPrefix(first.prose[start], "# ") {
		title, lead, first.prose = outsideCode(first.prose[start][2:], contain), first.prose[start+1:], nil
		if end := slices.IndexFunc(lead, heading().MatchString); end >= 0 && !slices.ContainsFunc(lead[:end], fenceOpening().MatchString) {
			lead, first.prose = lead[:end], lead[end:]
		}
	}
	p.print("# " + title + "\n")
	p.block(prose(lead, 2))
}

func (p page) summary(g *glossary) {
	table := []string{row("Predicate", "Role", "Description"), row("---", "---", "---")}
	for _, e := range g.entries {
		opening, _, _ := strings.Cut(e.comment.description, "\n\n")
		table = append(table, row(fmt.Sprintf("[%s](#%s)", code(e.String()), anchor(e)), string(e.role), plain(opening)))
	}
	p.block("## Predicates", strings.Join(table, "\n"),
		"An input is derived by no rule, so an instance gives it. An output is shown. The rest are auxiliary.")
}

func (p page) entry(e *entry) {
	p.block(fmt.Sprintf(`<a id="%s"></a>`, anchor(e)), fmt.Sprintf("### %s (%s)", code(e.atom()), e.role),
		prose(strings.Split(e.comment.description, "\n"), 4))
	if len(e.comment.parameters) > 0 {
		table := []string{row("Parameter", "Description"), row("---", "---")}
		for _, parameter := range e.comment.parameters {
			table = append(table, row(code(parameter.name), plain(parameter.description)))
		}
		p.block(strings.Join(table, "\n"))
	}
	p.rules("Defined by:", quote(e.defined))
	p.rules("Used in:", quote(e.used))
}

func quote(statements []string) string {
	if rest := len(statements) - maxQuoted; rest > 0 {
		return fmt.Sprintf("%s\n%% and %d more", quote(statements[:maxQuoted]), rest)
	}
	return strings.Join(statements, "\n")
}

func anchor(e *entry) string { return strings.NewReplacer("/", "-", "'", ".").Replace(e.String()) }

func name(file *source.File) string {
	if file.Name == "-" {
		return "standard input"
	}
	return strings.ReplaceAll(filepath.Base(file.Name), "\n", " ")
}

func (p page) listings(files []*source.File) {
	for _, file := range files {
		p.block(code(name(file))+":", fence("clingo", strings.TrimSuffix(file.Text, "\n")))
	}
}

func (p page) rules(caption, text string) {
	if text != "" {
		p.block(caption, fence("clingo", text))
	}
}

// block writes each text that is not empty after a blank line.
func (p page) block(texts ...string) {
	for _, text := range texts {
		if text != "" {
			p.print("\n" + text + "\n")
		}
	}
}

// print lets no control character through but line ends and tabs.
func (p page) print(text string) {
	for text != "" {
		end := strings.IndexAny(text, "\n\t") // a text ends in a line end
		_, _ = io.WriteString(p.out, source.Printable(text[:end])+text[end:end+1])
		text = text[end+1:]
	}
}
