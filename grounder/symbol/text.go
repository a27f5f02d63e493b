package symbol

import (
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

// append gives up once out is longer than limit.
func (t *Table) append(out []byte, s Symbol, limit int) []byte {
	switch t.Kind(s) {
	case Extreme:
		return append(out, [...]string{"#undefined", "#inf", "#sup"}[s.Index()]...)
	case Number:
		n, _ := t.Int(s)
		return strconv.AppendInt(out, int64(n), 10)
	case String:
		return append(append(append(out, '"'), escaper.Replace(t.Name(s))...), '"')
	}
	functor, args := t.Split(s)
	if functor.Negated() {
		out = append(out, '-')
	}
	name := t.Name(s)
	if out = append(out, name...); len(args) == 0 && name != "" {
		return out
	}
	out = append(out, '(')
	for i, arg := range args {
		if len(out) > limit {
			return out
		}
		if out = t.append(out, arg, limit); i < len(args)-1 || len(args) == 1 && name == "" {
			out = append(out, ',')
		}
	}
	return append(out, ')')
}
