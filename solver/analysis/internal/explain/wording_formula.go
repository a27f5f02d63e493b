package explain

import (
	"github.com/gringo-lite/gringo-lite/solver/analysis/document"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/say"
)

// formula returns f without brackets around the whole.
func (p page) formula(f Formula) document.Text {
	switch f.Connective {
	case Not:
		return say.Text("not %s", p.operand(f.Operands[0]))
	case Implies:
		return say.Text("%s -> %s", p.formula(f.Operands[0]), p.formula(f.Operands[1]))
	case Iff:
		return say.Text("%s <-> %s", p.formula(f.Operands[0]), p.formula(f.Operands[1]))
	case And:
		return p.junction(f, " and ", "true")
	case Or:
		return p.junction(f, " or ", "false")
	}
	if f.WithoutLoop {
		return say.Text("%s even without the loop", p.Literal(*f.Literal))
	}
	return p.Literal(*f.Literal)
}

func (p page) junction(f Formula, separator, ofNone string) document.Text {
	if len(f.Operands) == 0 {
		return say.Words(ofNone)
	}
	operands := cite.List[Formula]{Items: f.Operands, Total: len(f.Operands) + f.Omitted}
	return say.PartialList(p.Style, operands, separator, p.operand)
}

// operand returns f as a part of a larger formula.
func (p page) operand(f Formula) document.Text {
	if len(f.Operands) > 1 {
		return say.Text("(%s)", p.formula(f))
	}
	return p.formula(f)
}

// failure says why a false literal is false.
func (p page) failure(l cite.Literal) document.Text {
	value := l.Nots == 1
	l.Nots = 0
	if l.Means != "" {
		return say.Text("%s is %t", p.Named(l), value)
	}
	return say.Text("%s is %t", p.Literal(l), value)
}
