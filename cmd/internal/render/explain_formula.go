package render

import (
	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/explain"
)

// formula returns f without brackets around the whole.
func (p *page) formula(f explain.Formula) string {
	switch f.Connective {
	case explain.Not:
		return "not " + p.operand(f.Operands[0])
	case explain.Implies:
		return p.formula(f.Operands[0]) + " -> " + p.formula(f.Operands[1])
	case explain.Iff:
		return p.formula(f.Operands[0]) + " <-> " + p.formula(f.Operands[1])
	case explain.And:
		return p.junction(f, " and ", "true")
	case explain.Or:
		return p.junction(f, " or ", "false")
	}
	if f.WithoutLoop {
		return p.literal(*f.Literal) + " even without the loop"
	}
	return p.literal(*f.Literal)
}

func (p *page) junction(f explain.Formula, separator, ofNone string) string {
	if len(f.Operands) == 0 {
		return ofNone
	}
	operands := cite.List[explain.Formula]{Items: f.Operands, Total: len(f.Operands) + f.Omitted}
	return partialList(p.cut, operands, separator, p.operand)
}

// operand returns f as a part of a larger formula.
func (p *page) operand(f explain.Formula) string {
	if len(f.Operands) > 1 {
		return "(" + p.formula(f) + ")"
	}
	return p.formula(f)
}

// failure says why a false literal is false.
func (p *page) failure(l cite.Literal) string {
	value := " is false"
	if l.Nots == 1 {
		value = " is true"
	}
	l.Nots = 0
	return p.literal(l) + value
}
