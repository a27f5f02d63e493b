package doc

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/predicates"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

const legend = "Outputs are green, inputs blue and auxiliary predicates grey. An arrow runs from a\n" +
	"predicate in a body or a condition to the one that the rule derives, and is dashed under `not`."

var colours = map[predicates.Role]string{
	predicates.Output:    "fill:#c8ecd0,stroke:#1a7f37",
	predicates.Input:     "fill:#cfe5ff,stroke:#0969da",
	predicates.Auxiliary: "fill:#eeeeee,stroke:#6e7781",
}

// emphasis matches the underscores that Mermaid would read as Markdown. No other
// character of a signature is special between quotes.
var emphasis = pattern(`\b_+|_+\b`)

// flowchart returns the dependency graph in Mermaid's language. Nodes are
// numbered, since a predicate may be named like a keyword.
func flowchart(g *glossary) string {
	lines, node := []string{"flowchart LR"}, map[ast.Signature]int{}
	for i, e := range g.entries {
		node[e.Signature] = i
		label := emphasis().ReplaceAllStringFunc(e.String(), func(run string) string { return strings.Repeat("#95;", len(run)) })
		lines = append(lines, fmt.Sprintf(`p%d["%s"]:::%s`, i, label, e.role))
	}
	for _, edge := range g.index.Edges {
		arrow := "-->"
		if edge.Negative {
			arrow = "-.->"
		}
		lines = append(lines, fmt.Sprintf("p%d %s p%d", node[edge.From.Signature], arrow, node[edge.To.Signature]))
	}
	for _, role := range roles {
		lines = append(lines, fmt.Sprintf("classDef %s %s,color:#1f2328", role, colours[role]))
	}
	return strings.Join(lines, "\n    ")
}
