package engine

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
)

func explained(t *testing.T, program protocol.Program, request protocol.ExplainRequest) protocol.Explanation {
	t.Helper()
	request.Program = program
	return ask[protocol.Explanation](t, "explain", request)
}

// sketch writes each block with its depth as spaces, and each span but for words as <kind text>.
func sketch(blocks []document.Block) string {
	var b strings.Builder
	for _, block := range blocks {
		b.WriteString(strings.Repeat(" ", block.Depth) + block.Lead)
		for i, cell := range block.Cells {
			if i > 0 {
				b.WriteString(" | ")
			}
			for _, span := range cell {
				if span.Kind == document.Words {
					b.WriteString(span.Text)
				} else {
					fmt.Fprintf(&b, "<%s %s>", span.Kind, span.Text)
				}
			}
		}
		b.WriteString("\n")
	}
	return b.String()
}

func expectText(t *testing.T, e protocol.Explanation, want string) {
	t.Helper()
	if got := sketch(e.Document.Blocks); !strings.Contains(got, want) {
		t.Errorf("want %q in\n%s%v", want, got, e.Messages)
	}
}

func TestWhyIsATreeThatPointsToTheRules(t *testing.T) {
	e := explained(t, programOf("% é\nb.\na :- b, not c."), protocol.ExplainRequest{Why: "a"})
	expect(t, "holds", *e.Holds, true)
	expectText(t, e, `In the answer set <set {a, b}> it is derived like this:
 <code a> | <place a.lp:3> | <rule a :- b, not c.>
  <code b> | <place a.lp:2> | a fact
  not <code c> |  | no fact or rule has <atom c> in its head
`)
	expect(t, "range", e.Marks[2].Ranges, []protocol.Range{{File: "a.lp", From: 7, To: 21, Line: 3}})
}

func TestAQuestionIsAboutTheGivenAnswer(t *testing.T) {
	program := programOf("a :- not b. b :- not a.")
	for atom, holds := range map[string]bool{"a": true, "b": false} {
		e := explained(t, program, protocol.ExplainRequest{Why: "a", Set: &protocol.Set{Atoms: []string{atom}}})
		expect(t, "a in {"+atom+"}", *e.Holds, holds)
	}
}

func TestAQuestionIsAboutTheGivenHorizon(t *testing.T) {
	program := programOf("#include <incmode>. #const imin = 4. #program step(t). p(t).")
	for horizon, holds := range map[int]bool{1: false, 2: true} {
		e := explained(t, program, protocol.ExplainRequest{Why: "p(2)", Subject: protocol.Subject{Horizon: &horizon}})
		expect(t, fmt.Sprint("p(2) at horizon ", horizon), *e.Holds, holds)
	}
	expect(t, "p(3) in the last call", *explained(t, program, protocol.ExplainRequest{Why: "p(3)"}).Holds, true)
}

func TestAStringStaysOnePiece(t *testing.T) {
	atom := `p("<b>; --rows 0. ... and 3 more` + "\x01\x05" + `")`
	e := explained(t, programOf(atom+"."), protocol.ExplainRequest{Why: atom})
	first := e.Document.Blocks[0].Cells[0][0]
	expect(t, "kind", first.Kind, document.Atom)
	expect(t, "whole", strings.HasPrefix(first.Text, `p("<b>; --rows 0. ... and 3 more`) && strings.HasSuffix(first.Text, `")`), true)
	expect(t, "cut", e.Cut, false)
}

func TestABadQuestionIsAMessageWithoutFlags(t *testing.T) {
	for _, request := range []protocol.ExplainRequest{
		{Why: "p(1"},
		{Why: "p(X)"},
		{WhyNot: "7"},
		{Why: "q(1)"},
		{Set: &protocol.Set{Atoms: []string{"7"}, Exact: true}},
		{Set: &protocol.Set{Atoms: []string{"@none.lp"}}},
		{View: "none"},
	} {
		e := explained(t, programOf("p(1)."), request)
		if !e.Failed || strings.Contains(e.Messages[0].Text, "--") {
			t.Errorf("%+v gives %+v", request, e.Report)
		}
	}
}

func TestAConflictBlamesItsClues(t *testing.T) {
	program := examples(t, "sudoku/encoding.lp")
	program.Files = append(program.Files, programOf("initial(1,1,2). initial(1,4,2). initial(3,3,1).").Files...)
	program.Constants = []protocol.Constant{{Name: "dim", Value: "2"}}
	e := explained(t, program, protocol.ExplainRequest{Drawn: []string{"sudoku/3", "initial/3"}})
	expect(t, "no answer", e.NoAnswer, true)
	expect(t, "blamed", e.Blamed, []protocol.Position{{Row: "1", Column: "1"}, {Row: "1", Column: "4"}})
}

func TestALineHasTheCellsThatItMentions(t *testing.T) {
	program := programOf(`at(a,"x,y"). mat(1,1). -at(2,2). p :- at(a,"x,y"), mat(1,1), -at(2,2).`)
	e := explained(t, program, protocol.ExplainRequest{Why: "p", Drawn: []string{"at/2"}})
	expect(t, "cells", e.Marks[2].Positions, []protocol.Position{{Row: "a", Column: `"x,y"`}})
}

func TestAStepAboutAGroupHasAllItsCells(t *testing.T) {
	program := examples(t, "sudoku/encoding.lp")
	program.Files = append(program.Files, programOf("initial(2,3,1). initial(3,2,1).").Files...)
	program.Constants = []protocol.Constant{{Name: "dim", Value: "2"}}
	e := explained(t, program, protocol.ExplainRequest{Why: "sudoku(1,1,1)", Drawn: []string{"sudoku/3"}})
	step := slices.IndexFunc(e.Document.Blocks, func(b document.Block) bool { return b.Number == 1 })
	expect(t, "cells", len(e.Marks[step].Positions), 4)
	expect(t, "words", e.Document.Blocks[step].Cells[0][0].For, "sudoku(1,1,1)")
}

func TestAnAnswerIsPriced(t *testing.T) {
	program := programOf("1 { a; b } 1. #maximize { 120 : a; 70 : b }.")
	e := explained(t, program, protocol.ExplainRequest{WhyNot: "b", Set: &protocol.Set{Atoms: []string{"a"}}})
	expectText(t, e, "has the value 70, where this one has the value 120")
}

func TestACellMayHaveNestedLabelsAndStandInALongRule(t *testing.T) {
	e := explained(t, programOf("q(f(g(1)),1). p :- q(f(g(1)),1)."), protocol.ExplainRequest{Why: "p", Drawn: []string{"q/2"}})
	expect(t, "cells", e.Marks[2].Positions, []protocol.Position{{Row: "f(g(1))", Column: "1"}})
	e = explained(t, programOf("1 {q(1..9,1..9)} 1."), protocol.ExplainRequest{Why: "q(5,5)", Drawn: []string{"q/2"}, Set: &protocol.Set{Atoms: []string{"q(5,5)"}}})
	expect(t, "cells of a rule whose middle is cut", len(e.Marks[2].Positions), 81)
	e = explained(t, programOf("q(1,1)."), protocol.ExplainRequest{WhyNot: "q(2,3)", Drawn: []string{"q/2"}})
	expect(t, "cell of an atom that nothing derives", e.Marks[0].Positions, []protocol.Position{{Row: "2", Column: "3"}})
}

func TestARuleIsQuotedWholeThoughItReadsLikeAdvice(t *testing.T) {
	const rule = ":- p(X), X --rows = 2."
	const choice = "#const rows = 1. {p(1)}. "
	request := protocol.CompareRequest{Program: programOf(choice, choice+rule), First: "a.lp", Second: "b.lp"}
	got := sketch(ask[protocol.Compared](t, "compare", request).Document.Blocks)
	if !strings.Contains(got, "<rule "+rule+">") {
		t.Errorf("got\n%s", got)
	}
}

func TestAdviceNamesAControl(t *testing.T) {
	e := explained(t, programOf("a :- not b."), protocol.ExplainRequest{View: "least"})
	expectText(t, e, "<advice Give a set with “Of the reduct by a set” to see")
}

func TestASetIsTested(t *testing.T) {
	program := programOf("p :- q. q :- p. r :- not p.")
	for set, isStable := range map[string]bool{"r": true, "p q": false, "": false} {
		e := explained(t, program, protocol.ExplainRequest{Set: &protocol.Set{Atoms: strings.Fields(set), Exact: true}})
		expect(t, "{"+set+"}", *e.Stable, isStable)
	}
}

func TestAnAnswerGetsItsHiddenAtoms(t *testing.T) {
	e := explained(t, programOf("f. {h}. a :- h. #show a/0."), protocol.ExplainRequest{Set: &protocol.Set{Atoms: []string{"a"}}})
	expect(t, "judged", e.Judged, []string{"a", "f", "h"})
}

func TestValuesFollowTheSteps(t *testing.T) {
	program := programOf("p :- q. q :- p. r :- not p. s :- not s.")
	e := explained(t, program, protocol.ExplainRequest{View: "wellfounded"})
	expect(t, "values", e.Values, []analysis.Value{{Atom: "p", Step: 1}, {Atom: "q", Step: 1}, {Atom: "r", Step: 2, Holds: true}, {Atom: "s"}})
	others := slices.DeleteFunc(e.Document.Blocks, func(b document.Block) bool { return b.Kind != document.Step })
	expect(t, "steps", sketch(others), "Step 1\nStep 2\nStep 3 changes nothing\n")
}

func TestMoreRowsLiftACut(t *testing.T) {
	program := programOf("{p(1..6)}.")
	request := protocol.ExplainRequest{View: "models"}
	expect(t, "cut", explained(t, program, request).Cut, true)
	request.Rows = 100
	expect(t, "cut with more rows", explained(t, program, request).Cut, false)
}

func TestNoExplanationHasMarksOrFlags(t *testing.T) {
	foreign := regexp.MustCompile(`[\x00-\x09]|--[a-z]|%!`)
	for _, text := range []string{
		"a :- not b. b :- not a. c :- d. d :- c. c :- a.",
		"d(1..30). {p(X)} :- d(X). q(X) :- p(X), not r(X). a ; b. :- #count{X : p(X)} > 2.",
		"a. {b}. :- a, b. :- not b.",
	} {
		requests := []protocol.ExplainRequest{{}, {Why: "a"}, {WhyNot: "b"}, {Set: &protocol.Set{Atoms: []string{"b"}}}}
		for _, view := range analysis.Views() {
			requests = append(requests, protocol.ExplainRequest{View: analysis.View(view)})
		}
		for _, request := range requests {
			e := explained(t, programOf(text), request)
			if got := sketch(e.Document.Blocks); e.Failed || got == "" || foreign.MatchString(got) {
				t.Errorf("%+v gives\n%s%v", request, got, e.Messages)
			}
		}
	}
}

func TestAtomsHaveThoseOfLoops(t *testing.T) {
	atoms := ask[protocol.Atoms](t, "atoms", protocol.Subject{Program: programOf("d(1). e(X) :- d(X). p(X) :- q(X). q(X) :- p(X).")})
	expect(t, "facts", atoms.Facts, []string{"d(1)", "e(1)"})
	expect(t, "open", atoms.Open, []string{"p(1)", "q(1)"})
}
