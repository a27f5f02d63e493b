package parser

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// FuzzParse holds that any bytes give whole statements and printable messages with
// ids, and that the fast path for facts reads what the grammar would.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`p(1,-2,"a\"b",f(g,(x,y))). q. r((1,),(),0x1F, - 3). s(1)..`,
		"1 { p(X,Y) : q(Y), not r(_) ; -s } 2 :- t(X), X = 1..n, not not u, 0 < |X-1|**2 <= 9.",
		"a ; b : c | d :- #sum+ { W,I : w(I,W) } >= 3, not 1 #min { 1;2 }; e : f, #true.",
		"#count { X : p(X) : q(X) } = 1. :~ a. [1@2,x] #maximize { 1@2,a : b; 3 }.",
		"#const n=1. [override] #show p/1. #show -q/0. #show. #show f(X) : p(X). #defined p/2.",
		"#external a : b. [true] #project a. #project p/1. #program s(t). #heuristic a. [1,sign]",
		"%* a %* b *% *% % c\r\n#script (python)\nx\n#end. p(a;b,c;). &diff{a}. p(@f).",
		"\xef\xbb\xbfp(“a”) ← \\+ q, X is 1.5, X =< ﬁ.\u00a0\x1b ?- a. // b\n/* c */ %***",
		"-a(1;2) :- not b, c(X). :- a. -p(1). a :- (b). (a). -(a) :- -(b).",
		"-a(1;2) :- not b, c(X). :- a. -p(1).",
		":- {a} < #sum{1}. p(#min{1}). :- {a} - 1 > 2. {a : {b}}. a #program s(T, #include \"f\".",
		"\xff\xfep\x00.\x00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := source.Read("f.lp", strings.NewReader(text))
		if err != nil {
			t.Skip("no text")
		}
		_, err = ParseTerms(file)
		checkMessages(t, err)
		load := func(string, *source.File) (*source.File, error) { return file, nil }
		program, err := Load(context.Background(), load, file.Name)
		checkMessages(t, err)
		for _, statement := range program.Statements {
			checkSpans(t, statement)
			// In a bad text the two ways may cut differently: "a.[" keeps its fact.
			if facts, isFacts := statement.(*ast.Facts); isFacts && err == nil {
				checkFacts(t, facts)
			}
		}
	})
}

// checkSpans holds that statement is whole: each node is a piece of its text.
func checkSpans(t *testing.T, statement ast.Statement) {
	t.Helper()
	whole := statement.Where()
	for node := range ast.Preorder(statement) {
		at := node.Where()
		if at.File != whole.File || at.Start < whole.Start || at.End > whole.End {
			t.Errorf("a %T lies outside of %q", node, whole.Text())
		}
	}
}

func checkFacts(t *testing.T, facts *ast.Facts) {
	t.Helper()
	for i := range facts.Rows {
		fast := facts.Rule(i)
		slow := reread(t, fast)
		if slow.Span != fast.Span || !reflect.DeepEqual(bareAtom(fast), bareAtom(slow)) {
			t.Errorf("the grammar reads the fact %q in another way", fast.Text())
		}
	}
}

func checkMessages(t *testing.T, err error) {
	t.Helper()
	var list source.Diagnostics
	if err != nil && !errors.As(err, &list) {
		t.Fatalf("the error has the type %T", err)
	}
	for _, d := range list {
		if d.ID == "" {
			t.Errorf("%v has no id", d)
		}
		text := d.Render()
		if d.Span.File == nil || !utf8.ValidString(text) || strings.Count(text, "\n") != 3 ||
			strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("not three printable lines about a place: %q", text)
		}
	}
}

// reread reads rule again, with the grammar.
func reread(t *testing.T, rule *ast.Rule) *ast.Rule {
	t.Helper()
	r := reader{ctx: context.Background(), program: &ast.Program{}}
	r.statement(rule.File, (&scanner{file: rule.File, offset: rule.Start}).statement())
	if len(r.errors) > 0 {
		t.Fatalf("the grammar rejects %q: %v", rule.Text(), r.errors)
	}
	return r.program.Statements[0].(*ast.Rule)
}

// bareAtom takes the spans off the head of a fact.
func bareAtom(fact *ast.Rule) *ast.Term {
	atom := fact.Head[0].(*ast.Literal).Atom
	for sub := range atom.Subterms() {
		sub.Span = source.Span{}
	}
	return atom
}
