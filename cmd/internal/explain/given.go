package explain

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder/reference"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// readSet reads the text of --model: terms side by side, facts, or "@" and the path of a
// file with one of these or with a solver's output.
func readSet(ctx context.Context, w *workspace.Workspace, text string) ([]*ast.Term, error) {
	file := source.NewFile("<--model>", text)
	if path, isFile := strings.CutPrefix(text, "@"); isFile {
		var err error
		if file, err = w.Settings().Load(path, nil); workspace.IsInterrupt(err) {
			return nil, err
		}
		if err != nil {
			return nil, mistakef(source.Span{}, "--model cannot read %q: %v", path, err)
		}
	}
	if answers, isOutput := savedAnswers(file); isOutput {
		return lastAnswer(w, file, answers)
	}
	code := strings.TrimSpace(inert.ReplaceAllString(file.Text, " "))
	if !strings.Contains(code, ".") {
		return parseTerms(file)
	}
	facts, err := readFacts(ctx, file)
	if err != nil && strings.Index(code, ".") == len(code)-1 { // a set with a full stop after it
		return parseTerms(file)
	}
	return facts, err
}

// inert matches what may hold a dot that ends no fact.
var inert = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?s:%\*.*?\*%)|%.*|\.\.`)

func mistakef(at source.Span, format string, args ...any) error {
	return source.Diagnostics{source.Errorf(at, format, args...).WithID(questionID)}
}

// readFacts returns the atoms of a file that has only facts.
func readFacts(ctx context.Context, file *source.File) (atoms []*ast.Term, err error) {
	noIncludes := workspace.Memory(nil)
	tree, err := parser.Load(ctx, func(path string, from *source.File) (*source.File, error) {
		if from != nil {
			return noIncludes(path, from)
		}
		return file, nil
	}, file.Name)
	if err != nil {
		return nil, err
	}
	for _, statement := range tree.Statements {
		if _, isSection := statement.(*ast.Section); isSection {
			continue
		}
		if facts, isRun := statement.(*ast.Facts); isRun {
			for i := range facts.Rows {
				atoms = append(atoms, factAtom(facts.Rule(i)))
			}
			continue
		}
		rule, isRule := statement.(*ast.Rule)
		if !isRule || factAtom(rule) == nil {
			return nil, mistakef(statement.Where(), "a set has only facts, such as p(1), and this is none")
		}
		instances, err := reference.Ground(ctx, &ast.Program{Statements: []ast.Statement{rule}}, reference.Options{})
		if err != nil && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil || len(textbook.Rules(instances)) == 0 {
			return nil, mistakef(rule.Span, "this has no value, or too many: write its atoms as an answer shows them")
		}
		for _, atom := range termsOf(instances, textbook.Define(instances, textbook.Rules(instances)).Heads()) {
			atom.Span = rule.Span
			atoms = append(atoms, atom)
		}
	}
	return atoms, nil
}

// factAtom returns the head of a fact, or nil if rule is none.
func factAtom(rule *ast.Rule) *ast.Term {
	if rule.Kind != ast.Plain || len(rule.Head) != 1 || len(rule.Body) > 0 {
		return nil
	}
	if l, isLiteral := rule.Head[0].(*ast.Literal); isLiteral && l.Sign == ast.Positive {
		return l.Atom
	}
	return nil
}

// The lines of a solver's text output that are no answer.
var (
	answerHeading = regexp.MustCompile(`^Answer: \d`)
	statusLine    = regexp.MustCompile(`^(SATISFIABLE|UNSATISFIABLE|UNKNOWN|OPTIMUM FOUND)\s*$`)
)

// savedAnswers returns the answers in a solver's output, which is text or JSON.
func savedAnswers(file *source.File) (answers []answerLine, isOutput bool) {
	var document struct {
		Call []struct{ Witnesses []struct{ Value []string } }
	}
	if err := json.Unmarshal([]byte(file.Text), &document); err == nil && document.Call != nil {
		for _, call := range document.Call {
			for _, witness := range call.Witnesses {
				answers = append(answers, answerLine{0, strings.Join(witness.Value, " ")})
			}
		}
		return answers, true
	}
	lines := strings.Split(file.Text, "\n")
	status := slices.IndexFunc(lines, statusLine.MatchString)
	hasHeadings := slices.ContainsFunc(lines, answerHeading.MatchString)
	isBare := !hasHeadings && status >= 0 && !strings.HasPrefix(lines[status], "UN") // as -V0 prints it
	for i, line := range lines {
		isHeaded := i > 0 && answerHeading.MatchString(lines[i-1])
		if isHeaded || isBare && i < status && !strings.HasPrefix(line, "Optimization:") {
			answers = append(answers, answerLine{i, line})
		}
	}
	return answers, hasHeadings || status >= 0
}

// An answerLine is the text of an answer, and how many lines stand before it.
type answerLine struct {
	before int
	text   string
}

// lastAnswer takes the last one, since that is the best where there are costs.
func lastAnswer(w *workspace.Workspace, file *source.File, answers []answerLine) ([]*ast.Term, error) {
	if len(answers) == 0 {
		return nil, mistakef(source.Span{}, "%s is a solver's output without an answer", file.Name)
	}
	if len(answers) > 1 {
		w.Warn(source.Warningf("other", source.Span{}, "%s has %d answers: the set is the last one", file.Name, len(answers)))
	}
	last := answers[len(answers)-1]
	return parseTerms(source.NewFile(file.Name, strings.Repeat("\n", last.before)+last.text))
}
