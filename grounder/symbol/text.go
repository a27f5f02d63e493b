package symbol

import (
	"iter"
	"math"
	"strconv"
	"strings"
)

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// Text returns s as clingo prints it.
func (t *Table) Text(s Symbol) string { return string(t.append(nil, s, math.MaxInt)) }

// Append adds the text of s to out.
func (t *Table) Append(out []byte, s Symbol) []byte { return t.append(out, s, math.MaxInt) }

// Brief returns the text of s for a message, cut short if it is long. The whole
// text can be exponentially longer than the table.
func (t *Table) Brief(s Symbol) string {
	const limit = 60
	text := t.append(nil, s, limit)
	if len(text) <= limit {
		return string(text)
	}
	return strings.ToValidUTF8(string(text[:limit]), "") + "..."
}

// Long yields each term whose text has over 100 bytes, with about that length,
// or with the greatest int32 if it is longer.
func (t *Table) Long() iter.Seq2[Symbol, int64] {
	return func(yield func(Symbol, int64) bool) {
		lengths := make([]int32, t.Len())
		for i := Supremum.Index() + 1; i < len(lengths); i++ { // arguments come before their function
			row := t.rows.Row(i)
			length := int64(len(t.names[row[0]>>nameShift]) + 2*len(row))
			for j := 1; j < len(row) && Kind(row[0]&kindMask) == Function; j++ {
				if row[j]&1 == 0 {
					length += int64(lengths[row[j].Index()])
				}
			}
			if lengths[i] = int32(min(length, math.MaxInt32)); length > 100 && !yield(Symbol(i<<1), int64(lengths[i])) {
				return
			}
		}
	}
}

// append gives up once out is longer than limit. It keeps a stack of its own,
// since grounding can nest a term deeper than calls can go.
func (t *Table) append(out []byte, s Symbol, limit int) []byte {
	type bracket struct {
		rest  []Symbol // the arguments after the current one
		close string
	}
	open := make([]bracket, 0, 4)
	for len(out) <= limit {
		functor, args := t.Split(s)
		if out = t.appendName(out, s, functor); len(args) > 0 {
			out, open, s = append(out, '('), append(open, bracket{args[1:], ")"}), args[0]
			if len(args) == 1 && functor&^negatedBit == Tuple {
				open[len(open)-1].close = ",)"
			}
			continue
		}
		if functor&^negatedBit == Tuple {
			out = append(out, "()"...)
		}
		for ; len(open) > 0 && len(open[len(open)-1].rest) == 0; open = open[:len(open)-1] {
			out = append(out, open[len(open)-1].close...)
		}
		if len(open) == 0 {
			break
		}
		inner := &open[len(open)-1]
		out, s, inner.rest = append(out, ','), inner.rest[0], inner.rest[1:]
	}
	return out
}

// appendName adds the text of s up to its arguments.
func (t *Table) appendName(out []byte, s Symbol, functor Functor) []byte {
	switch t.Kind(s) {
	case Extreme:
		return append(out, [...]string{"#undefined", "#inf", "#sup"}[s.Index()]...)
	case Number:
		n, _ := t.Int(s)
		return strconv.AppendInt(out, int64(n), 10)
	case String:
		return append(append(append(out, '"'), escaper.Replace(t.Name(s))...), '"')
	}
	if functor.Negated() {
		out = append(out, '-')
	}
	return append(out, t.Name(s)...)
}
