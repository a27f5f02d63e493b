package basic

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// The kinds of aspif statement.
const (
	aspifRule = 1 + iota
	aspifMinimize
	aspifProject
	aspifOutput
)

// An aspifWriter writes statements, each a line of numbers.
type aspifWriter struct {
	out  *bufio.Writer
	line []byte
	err  error
}

// WriteAspif writes p in the format that gringo writes and clasp reads.
func (p *Program) WriteAspif(to io.Writer, symbols *symbol.Table) error {
	const disjunction, choice, conjunction, weighted = 0, 1, 0, 1 // the kinds of head and body
	w := &aspifWriter{out: bufio.NewWriter(to), line: []byte("asp 1 0 0\n")}
	for i := 0; i < p.Rules() && w.err == nil; i++ {
		r := p.Rule(i)
		if r.Choice {
			w.numbers(aspifRule, choice)
		} else {
			w.numbers(aspifRule, disjunction)
		}
		w.list(r.Head, nil)
		w.numbers(conjunction)
		w.list(p.Literals(r.Body), nil)
		w.end()
	}
	for _, sum := range p.Sums {
		for i := 0; i < len(sum.Thresholds) && w.err == nil; i++ {
			t := sum.Thresholds[i]
			w.numbers(aspifRule, disjunction, 1, int64(t.Atom), weighted, t.Bound)
			w.list(sum.Literals, sum.Weights)
			w.end()
		}
	}
	for _, level := range p.Levels {
		w.numbers(aspifMinimize, int64(level.Priority))
		w.list(level.Literals, level.Weights)
		w.end()
	}
	if len(p.Projected) > 0 {
		w.numbers(aspifProject)
		w.list(p.Projected, nil)
		w.end()
	}
	for i := 0; i < len(p.Outputs) && w.err == nil; i++ {
		text := symbols.Text(p.Outputs[i].Symbol)
		w.line = fmt.Appendf(w.line, "%d %d %s ", aspifOutput, len(text), text)
		w.list([]Literal{p.Outputs[i].Literal}, nil)
		w.end()
	}
	w.numbers(0)
	w.end()
	return w.out.Flush()
}

func (w *aspifWriter) numbers(numbers ...int64) {
	for _, n := range numbers {
		w.line = append(strconv.AppendInt(w.line, n, 10), ' ')
	}
}

func (w *aspifWriter) list(literals []Literal, weights []int64) {
	w.numbers(int64(len(literals)))
	for i, l := range literals {
		w.numbers(int64(l))
		if weights != nil {
			w.numbers(weights[i])
		}
	}
}

// end writes the line. An error sticks to the buffer, so Flush gives it too.
func (w *aspifWriter) end() {
	w.line[len(w.line)-1] = '\n'
	_, w.err = w.out.Write(w.line)
	w.line = w.line[:0]
}
