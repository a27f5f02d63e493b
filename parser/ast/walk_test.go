package ast_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// everyForm has each kind of statement, part and term.
const everyForm = `p(1,"a"). -q.
	1 { p(X,Y) : q(Y), not r(_) ; -s } 2 :- t(X;Y), X = 1..n, 0 < |X-1|**2 <= #sup.
	a ; b : c | d :- #sum+ { W,I : w(I,W) } >= 3, not 1 #min { 1;2 }, 1 {} 2; e : f, #true.
	#count { X : p(X) : q(X) } = 1.
	:~ a. [1@2,x]
	#maximize { 1@2,a : b; 3 }.
	#const n=1+2. #show p/1. #show f(X) : p(X). #external a : b. [true] #project a : b. #program s(t).`

func parse(t *testing.T, text string) *ast.Program {
	t.Helper()
	program, err := parser.ParseString(context.Background(), "f.lp", text)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// reachable counts the nodes in v by reflection, so it finds a field that Walk forgets.
func reachable(v reflect.Value, counts map[ast.Node]int) {
	switch v.Kind() {
	case reflect.Interface:
		reachable(v.Elem(), counts)
	case reflect.Pointer:
		if node, isNode := v.Interface().(ast.Node); isNode && !v.IsNil() {
			counts[node]++
			reachable(v.Elem(), counts)
		}
	case reflect.Slice:
		for i := range v.Len() {
			reachable(v.Index(i), counts)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			reachable(v.Field(i), counts)
		}
	}
}

func TestWalkVisitsEachNodeOnce(t *testing.T) {
	for _, statement := range parse(t, everyForm).Statements {
		nodes := map[ast.Node]int{}
		reachable(reflect.ValueOf(statement), nodes)
		visits := map[ast.Node]int{}
		for node := range ast.Preorder(statement) {
			visits[node]++
		}
		if len(visits) != len(nodes) {
			t.Errorf("%q has %d nodes, but %d are visited", statement.Where().Text(), len(nodes), len(visits))
		}
		for node := range nodes {
			if visits[node] != 1 {
				t.Errorf("%q is visited %d times", node.Where().Text(), visits[node])
			}
		}
	}
}

func TestWalkFollowsTheText(t *testing.T) {
	for _, statement := range parse(t, everyForm).Statements {
		start := 0
		for node := range ast.Preorder(statement) {
			if node.Where().Start < start && !isPoolAlternative(statement, node) {
				t.Errorf("in %q, %q comes too late", statement.Where().Text(), node.Where().Text())
			}
			start = node.Where().Start
		}
	}
}

// isPoolAlternative holds for the f(b) of f(a;b), which starts at the shared f.
func isPoolAlternative(root, node ast.Node) bool {
	for outer := range ast.Preorder(root) {
		pool, isTerm := outer.(*ast.Term)
		if isTerm && pool.Kind == ast.Pool && slices.ContainsFunc(pool.Args, func(t *ast.Term) bool { return t == node }) {
			return true
		}
	}
	return false
}

func texts[N ast.Node](nodes []N) string {
	var all []string
	for _, node := range nodes {
		all = append(all, node.Where().Text())
	}
	return strings.Join(all, " | ")
}

func TestIterators(t *testing.T) {
	rule := parse(t, ":- 1 { p(X+1,a) : q, X < 2; r } N.").Statements[0].(*ast.Rule)
	literals := slices.Collect(rule.Body[0].Literals())
	if got, want := texts(literals), "p(X+1,a) | q | X < 2 | r"; got != want {
		t.Errorf("the literals are %s, want %s", got, want)
	}
	atom := literals[0].Atom
	if got, want := texts(slices.Collect(atom.Subterms())), "p(X+1,a) | X+1 | X | 1 | a"; got != want {
		t.Errorf("the subterms are %s, want %s", got, want)
	}
	if !atom.Contains(ast.Variable) || atom.Contains(ast.Pool) {
		t.Errorf("%s has a variable and no pool", atom.Text())
	}
}

// yieldsAfterStop calls seq, asks it to stop at its second item, and counts what follows.
func yieldsAfterStop[T any](seq func(func(T) bool)) int {
	count := 0
	seq(func(T) bool {
		count++
		return count < 2
	})
	return count - 2
}

func TestIteratorsStop(t *testing.T) {
	rule := parse(t, "{ p(1,f(2),3) : q, r; s } :- t.").Statements[0].(*ast.Rule)
	atom := rule.Head[0].(*ast.Aggregate).Elements[0].Literal.Atom
	for name, extra := range map[string]int{
		"Preorder":           yieldsAfterStop(ast.Preorder(rule)),
		"Literals":           yieldsAfterStop(rule.Head[0].Literals()),
		"Subterms":           yieldsAfterStop(atom.Subterms()),
		"Rules of facts":     yieldsAfterStop(parse(t, "a. b. c. d :- a.").Rules()),
		"Rules of #minimize": yieldsAfterStop(parse(t, "#minimize { 1; 2; 3 }. a.").Rules()),
	} {
		if extra != 0 {
			t.Errorf("%s yields %d more", name, extra)
		}
	}
}

func ExampleWalk() {
	program, err := parser.ParseString(context.Background(), "f.lp", "big(X) :- set(X), #count { Y : in(Y,X) } > 2.")
	if err != nil {
		fmt.Println(err)
		return
	}
	// Print the literals that stand outside of aggregates.
	ast.Walk(program.Statements[0], func(node ast.Node) bool {
		if literal, ok := node.(*ast.Literal); ok {
			fmt.Println(literal.Text())
		}
		_, isAggregate := node.(*ast.Aggregate)
		return !isAggregate
	})
	// Output:
	// big(X)
	// set(X)
}
