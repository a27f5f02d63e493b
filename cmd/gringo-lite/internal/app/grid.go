package app

import (
	"fmt"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// GridPredicate reads the word of --grid, which may be empty.
func GridPredicate(word string) (ast.Signature, error) {
	name, arity, _ := strings.Cut(word, "/")
	switch {
	case word == "":
		return ast.Signature{}, nil
	case name == "" || arity != "2" && arity != "3":
		return ast.Signature{}, fmt.Errorf("--grid takes NAME/3 or NAME/2, such as sudoku/3, not %q", word)
	}
	name, negated := strings.CutPrefix(name, "-")
	return ast.Signature{Name: name, Arity: int(arity[0] - '0'), Negated: negated}, nil
}
