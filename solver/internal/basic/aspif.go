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

// WriteAspif writes p in the format that gringo writes and clasp reads.
func (p *Program) WriteAspif(w io.Writer, symbols *symbol.Table) error {
	out := bufio.NewWriter(w)
	line := []byte("asp 1 0 0\n")
	numbers := func(numbers ...int64) {
		for _, n := range numbers {
			line = append(strconv.AppendInt(line, n, 10), ' ')
		}
	}
	// list ends a line unless more follows.
	list := func(literals []Literal, weights []int64, more bool) {
		numbers(int64(len(literals)))
		for i, l := range literals {
			if numbers(int64(l)); weights != nil {
				numbers(weights[i])
			}
		}
		if !more {
			_, _ = out.Write(append(line[:len(line)-1], '\n')) // the error sticks until Flush
			line = line[:0]
		}
	}
	flag := map[bool]int64{true: 1}
	for i := range p.Rules() {
		r := p.Rule(i)
		numbers(aspifRule, flag[r.Choice])
		list(r.Head, nil, true)
		if numbers(flag[r.Weights != nil]); r.Weights != nil {
			numbers(r.Bound)
		}
		list(r.Body, r.Weights, false)
	}
	for _, level := range p.Levels {
		numbers(aspifMinimize, int64(level.Priority))
		list(level.Literals, level.Weights, false)
	}
	if len(p.Projected) > 0 {
		numbers(aspifProject)
		list(p.Projected, nil, false)
	}
	for _, output := range p.Outputs {
		text := symbols.Text(output.Symbol)
		line = fmt.Appendf(line, "%d %d %s ", aspifOutput, len(text), text)
		list([]Literal{output.Literal}, nil, false)
	}
	_, _ = out.WriteString("0\n")
	return out.Flush()
}
