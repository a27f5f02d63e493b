package engine

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

const latin = `n(1..3). 1 { s(R,C,V) : n(V) } 1 :- n(R), n(C). s(R,C,V) :- g(R,C,V).
:- s(R,C,V), s(R,D,V), C < D. :- s(R,C,V), s(Q,C,V), R < Q. #show s/3.`

func TestSudokuIsAPuzzle(t *testing.T) {
	program := sudoku(t)
	result := ask[protocol.PuzzleResult](t, "puzzle", program)
	p := result.Puzzle
	expect(t, "messages", result.Messages, []protocol.Message{})
	expect(t, "frame", p.Frame, protocol.Frame{Predicate: "sudoku/3", Rows: strings.Fields("1 2 3 4 5 6 7 8 9"), Columns: strings.Fields("1 2 3 4 5 6 7 8 9"), Boxes: &analysis.Boxes{Rows: 3, Columns: 3}})
	expect(t, "given", p.Given, "initial/3")
	expect(t, "values", p.Values, strings.Fields("1 2 3 4 5 6 7 8 9"))
	expect(t, "clues", len(p.Clues), 35)
	at := p.Clues[0].Range
	expect(t, "first fact", program.Files[1].Text[at.From:at.To], "initial(1,4,7).")
}

func TestOtherProgramsAreNoPuzzles(t *testing.T) {
	for _, text := range []string{
		"",
		"{q(1..3,1..3)}.",
		"cost(1,2,5). cost(2,1,5). {path(X,Y,C)} :- cost(X,Y,C). #show path/3.",
		"box(1..2,1..2,a). n(1..2). 1 {s(R,C,V) : n(V)} 1 :- n(R), n(C). :- s(R,C,1), box(R,C,b). #show s/3.",
	} {
		result := ask[protocol.PuzzleResult](t, "puzzle", programOf(text))
		if result.Failed || result.Puzzle != nil {
			t.Errorf("%s: got %+v", text, result)
		}
	}
}

func TestANoteSaysWhyTheGridTakesNoClues(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(latin, "1..3", "0..2", 1):                            "count from 1",
		strings.Replace(latin, "n(1..3).", "n(R) :- g(R,_,_). g(2,2,2).", 1): "depend on the facts of g/3",
		strings.Replace(latin, "#show s/3.", "t(R,C,V) :- s(C,R,V).", 1):     "#show of just one",
		latin + "full :- g(1,_,_).":                                          "otherwise than as the clue of one cell",
		latin + "g(1,1..2,1).":                                               "cannot rewrite this fact",
		latin + "g(1,1,1; % first\n 2,2,2).":                                 "cannot rewrite this fact",
	} {
		notes := ask[protocol.PuzzleResult](t, "puzzle", programOf(text)).Messages
		if len(notes) != 1 || !strings.Contains(notes[0].Text, want) {
			t.Errorf("%s: got %+v, want %q", text, notes, want)
		}
	}
}

func TestStrayClues(t *testing.T) {
	clues := ask[protocol.PuzzleResult](t, "puzzle", programOf(latin, "g(1,1,1). g(1,4,1). g(0,1,1). g(2,2,7).")).Puzzle.Clues
	expect(t, "stray", each(clues, func(clue protocol.GivenClue) bool { return clue.Stray }), []bool{false, true, true, true})
}

func TestBoxesAreThoseOfTheProgram(t *testing.T) {
	const boxOf = "b(R,C,((R-1)/h,(C-1)/w)) :- n(R), n(C). "
	for rules, hasBoxes := range map[string]bool{
		"": false,
		":- s(R,C,V), s(Q,D,V), |R-Q| = 1, |C-D| = 1.":                           false, // kings
		":- s(R,R,V), s(Q,Q,V), R < Q.":                                          false,
		boxOf + ":- s(R,C,V), s(Q,D,V), b(R,C,B), b(Q,D,B), R < Q.":              true,
		boxOf + "1 { s(R,C,V) : b(R,C,B) } 1 :- n(V), b(_,_,B).":                 true,
		boxOf + "in(B,V) :- s(R,C,V), b(R,C,B). :- n(V), b(_,_,B), not in(B,V).": true,
	} {
		for _, size := range []analysis.Boxes{{Rows: 2, Columns: 2}, {Rows: 2, Columns: 3}, {Rows: 3, Columns: 2}} {
			var want *analysis.Boxes
			if hasBoxes {
				want = &size
			}
			text := fmt.Sprintf("#const h = %d. #const w = %d. %s %s", size.Rows, size.Columns, strings.Replace(latin, "1..3", "1..h*w", 1), rules)
			expect(t, text, ask[protocol.PuzzleResult](t, "puzzle", programOf(text)).Puzzle.Boxes, want)
		}
	}
}

func TestReadRecords(t *testing.T) {
	yes, no := true, false
	type options = analysis.SheetOptions
	for _, c := range []struct {
		text    string
		options options
		want    string // the columns, the facts and the messages
	}{
		{"name,hours\nann,40\nBob Li,32\n", options{}, `[name hours] [p(ann,40) p("Bob Li",32)] []`},
		{"name;hours\r\nann;40\r\n", options{}, `[name hours] [p(ann,40)] []`},
		{"Staff;\n\nname;hours\nann;40\n", options{}, `[name hours] [p(ann,40)] [line 1: this title or comment is left out: Staff;]`},
		{"n,m\n1,2\n# 3,4\n", options{}, `[n m] [p(1,2)] [line 3: this title or comment is left out: # 3,4]`},
		{"1\t2\n2\t3\n", options{}, `[column 1 column 2] [p(1,2) p(2,3)] []`},
		{"1,2,\n2,3,\n", options{}, `[column 1 column 2] [p(1,2) p(2,3)] []`},
		{"a,b\na,c\n", options{}, `[column 1 column 2] [p(a,b) p(a,c)] []`},
		{"from,to\na,b\n", options{}, `[] [] [line 1: from,to may be headings or a record]`},
		{"land,2020\nperu,7\n", options{}, `[] [] [line 1: land,2020 may be headings or a record]`},
		{"from,to\na,b\n", options{HasHeader: &yes}, `[from to] [p(a,b)] []`},
		{"ann,none\nbob,3\n", options{HasHeader: &no}, `[column 1 column 2] [p(ann,none) p(bob,3)] []`},
		{"New York\nLos Angeles\n", options{HasHeader: &no}, `[column 1] [p("New York") p("Los Angeles")] []`},
		{",mon,tue\nann,1,2\n", options{}, `[column 1 mon tue] [p(ann,1,2)] []`},
		{",n,,n,\n,1,,2,\n", options{}, `[n n] [p(1,2)] []`},
		{"n,x,m\n1,2.5,3\n", options{}, `[n x m] [] [line 2: in the column x, 2.5 is a decimal, but a program has only integers]`},
		{"n,x,m\n1,2.5,3\n", options{Without: []int{1}}, `[n x m] [p(1,3)] []`},
		{"n\n1\n", options{Without: []int{0}}, `[n] [] [all columns are left out]`},
		{"n\n1\n", options{Name: "P q"}, `[n] [] [the name of a predicate is one word that starts with a lower-case letter]`},
		{"\n", options{}, `[] [] [line 1: the table is empty]`},
	} {
		c.options.Name = cmp.Or(c.options.Name, "p")
		r := ask[protocol.Records](t, "readRecords", protocol.RecordsRequest{SheetOptions: c.options, Text: c.text})
		expect(t, c.text, fmt.Sprint(r.Sheet.Columns, r.Sheet.Facts, each(r.Messages, func(m protocol.Message) string { return m.Text })), c.want)
	}
}

func TestForcedCells(t *testing.T) {
	forced := ask[protocol.Forced](t, "forced", sudoku(t))
	expect(t, "solutions", forced.Solutions, "several")
	expect(t, "cells", len(forced.Cells), 77)

	for clues, want := range map[string]struct {
		solutions analysis.Solutions
		cells     int
	}{
		"":                    {"several", 0},
		"g(1,1,1). g(1,2,2).": {"several", 3},
		"g(1,1,1). g(2,2,2).": {"unique", 9},
		"g(1,1,1). g(1,2,1).": {"none", 0},
	} {
		forced := ask[protocol.Forced](t, "forced", programOf(latin, clues))
		expect(t, clues, forced.Solutions, want.solutions)
		expect(t, clues, len(forced.Cells), want.cells)
	}
}

func TestReadTable(t *testing.T) {
	for _, text := range []string{"1,,,\n,,,\n,,,4\n,,,", "1..........4....", "1 . | . .\n. . | . .\n----+----\n. . | . 4\n. . | . ."} {
		table := ask[protocol.Table](t, "readTable", protocol.TableRequest{Text: text})
		expect(t, text, table.Clues, []protocol.Clue{clueAt(1, 1, "1"), clueAt(3, 4, "4")})
		expect(t, "rows", table.Rows, 4)
	}
	expect(t, "failed", ask[protocol.Table](t, "readTable", protocol.TableRequest{}).Failed, true)
}

// edited returns the program after writeClues. Its files must be ASCII.
func edited(t *testing.T, request protocol.CluesRequest) protocol.Program {
	t.Helper()
	result := ask[protocol.Edits](t, "writeClues", request)
	expect(t, "messages", result.Messages, []protocol.Message{})
	program := protocol.Program{Files: slices.Clone(request.Program.Files)}
	for _, edit := range slices.Backward(result.Edits) {
		i := slices.IndexFunc(program.Files, func(f protocol.File) bool { return f.Name == edit.File })
		text := program.Files[i].Text
		program.Files[i].Text = text[:edit.From] + edit.Insert + text[edit.To:]
	}
	return program
}

func TestCluesAreWrittenAsAPersonWould(t *testing.T) {
	const before = "% clues\ng(1,1,1). g(1,3,2).\ng(3,3,3).\n"
	for _, c := range []struct {
		before  string
		clue    protocol.Clue
		replace bool
		want    string
	}{
		{before, clueAt(1, 1, "3"), false, "% clues\ng(1,1,3). g(1,3,2).\ng(3,3,3).\n"},
		{before, clueAt(1, 2, "3"), false, "% clues\ng(1,1,1). g(1,2,3). g(1,3,2).\ng(3,3,3).\n"},
		{before, clueAt(2, 2, "1"), false, "% clues\ng(1,1,1). g(1,3,2).\ng(2,2,1).\ng(3,3,3).\n"},
		{before, clueAt(1, 1, ""), false, "% clues\ng(1,3,2).\ng(3,3,3).\n"},
		{before, clueAt(3, 3, "."), false, "% clues\ng(1,1,1). g(1,3,2).\n"},
		{before, clueAt(2, 1, "2"), true, "% clues\ng(2,1,2).\n"},
		{"g(1,1,1; 1,3,1+1).", clueAt(1, 2, "3"), false, "g(1,1,1). g(1,2,3). g(1,3,1+1)."},
		{"g(1,1,1; 1,3,2;\n  3,3,3).", clueAt(1, 1, ""), false, "g(1,3,2).\ng(3,3,3)."},
		{"g(1,1,1; 1,3,2).\n", clueAt(2, 1, "2"), false, "g(1,1,1; 1,3,2).\ng(2,1,2).\n"},
		{"% none", clueAt(1, 1, "3"), false, "% none\ng(1,1,3)."},
		{"g(1,1,1). % one\n", clueAt(2, 1, "2"), false, "g(1,1,1). % one\ng(2,1,2).\n"},
	} {
		request := protocol.CluesRequest{Program: programOf(latin, c.before), Clues: []protocol.Clue{c.clue}, Replace: c.replace}
		expect(t, "file", edited(t, request).Files[1].Text, c.want)
	}
}

func TestWrittenCluesAreReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, start := range []string{"", "g(3,1,1). x. g(1,1,2).\n  g(2,2,2). % c", "g(1,1,1).\ng(1,2,2).\ng(1,1,3).", "g(1,1,1;2,2,2;\n1,3,3). g(3,1,2;3,2,1)."} {
		program := programOf(latin, start)
		want := cluesOf(t, program)
		for range 40 {
			request := protocol.CluesRequest{Program: program, Replace: random.IntN(8) == 0}
			if request.Replace {
				clear(want)
			}
			for _, i := range random.Perm(9)[:random.IntN(5)] {
				clue := clueAt(1+i/3, 1+i%3, strconv.Itoa(random.IntN(4)))
				request.Clues = append(request.Clues, clue)
				want[clue.Position] = clue.Value
			}
			maps.DeleteFunc(want, func(_ protocol.Position, value string) bool { return value == "0" })
			program = edited(t, request)
			expect(t, program.Files[1].Text, cluesOf(t, program), want)
		}
	}
}

func cluesOf(t *testing.T, program protocol.Program) map[protocol.Position]string {
	t.Helper()
	clues := map[protocol.Position]string{}
	for _, clue := range ask[protocol.PuzzleResult](t, "puzzle", program).Puzzle.Clues {
		clues[clue.Position] += clue.Value
	}
	return clues
}

func TestClueOutsideTheGridIsRefused(t *testing.T) {
	result := ask[protocol.Edits](t, "writeClues", protocol.CluesRequest{Program: programOf(latin), Clues: []protocol.Clue{clueAt(4, 1, "1")}})
	expect(t, "failed", result.Failed, true)
	expect(t, "edits", result.Edits, []protocol.Edit{})
}

func TestMarksThatNoCellCanHoldAreBlank(t *testing.T) {
	program := programOf(latin)
	for _, mark := range []string{"*", "?", "x", "X", "0"} {
		text := strings.ReplaceAll("1..\n...\n.2.", ".", mark)
		for _, request := range []protocol.TableRequest{{Text: text}, {Text: text, Program: &program}} {
			expect(t, mark, ask[protocol.Table](t, "readTable", request).Clues, []protocol.Clue{clueAt(1, 1, "1"), clueAt(3, 2, "2")})
		}
		typed := protocol.CluesRequest{Program: programOf(latin, "g(1,1,1).\n"), Clues: []protocol.Clue{clueAt(1, 1, mark)}}
		expect(t, mark, edited(t, typed).Files[1].Text, "")
	}
}

func TestMarksThatACellCanHoldAreClues(t *testing.T) {
	program := programOf(`1 { s(R,C,V) : V = (0;x;"a\". b.") } 1 :- R = 1..2, C = 1..2. s(R,C,V) :- g(R,C,V). #show s/3.`, "")
	table := ask[protocol.Table](t, "readTable", protocol.TableRequest{Text: "0 x\n* \"a\\\". b.\"", Program: &program})
	written := edited(t, protocol.CluesRequest{Program: program, Clues: table.Clues})
	expect(t, "facts", written.Files[1].Text, "g(1,1,0). g(1,2,x).\ng(2,2,\"a\\\". b.\").\n")
}

func TestValueThatNoCellCanHoldIsRefusedAtItsCell(t *testing.T) {
	for _, value := range []string{"O", "10"} {
		table := ask[protocol.Table](t, "readTable", protocol.TableRequest{Text: "1 0 0\n0 0 " + value + "\n0 2 0"})
		result := ask[protocol.Edits](t, "writeClues", protocol.CluesRequest{Program: programOf(latin), Clues: table.Clues, Replace: true})
		expect(t, "edits", result.Edits, []protocol.Edit{})
		expect(t, "message", result.Messages[0].Text, "the clue "+value+" in row 2, column 3 is none of the values that a cell can hold")
	}
}
