package render

import (
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
)

// formula returns f without brackets around the whole.
func formula(f explain.Formula) string {
	switch f.Connective {
	case explain.Not:
		return "not " + operand(f.Operands[0])
	case explain.Implies:
		return formula(f.Operands[0]) + " -> " + formula(f.Operands[1])
	case explain.Iff:
		return formula(f.Operands[0]) + " <-> " + formula(f.Operands[1])
	case explain.And:
		return junction(f, " and ", "true")
	case explain.Or:
		return junction(f, " or ", "false")
	}
	if f.WithoutLoop {
		return literal(*f.Literal) + " even without the loop"
	}
	return literal(*f.Literal)
}

func junction(f explain.Formula, separator, ofNone string) string {
	if len(f.Operands) == 0 {
		return ofNone
	}
	operands := cite.List[explain.Formula]{Items: f.Operands, Total: len(f.Operands) + f.Omitted}
	return partialList(operands, separator, operand)
}

// operand returns f as a part of a larger formula.
func operand(f explain.Formula) string {
	if len(f.Operands) > 1 {
		return "(" + formula(f) + ")"
	}
	return formula(f)
}

// failure says why a false literal is false.
func failure(l cite.Literal) string {
	value := " is false"
	if l.Nots == 1 {
		value = " is true"
	}
	l.Nots = 0
	return literal(l) + value
}
