package ast

import "slices"

// Incmode returns the "#include <incmode>." of p, or nil. With one, the base section is
// grounded once, and the sections step(t) and check(t) once for each step.
func (p *Program) Incmode() *Declaration {
	i := slices.IndexFunc(p.Statements, func(s Statement) bool {
		d, isDeclaration := s.(*Declaration)
		return isDeclaration && d.Kind == Incremental
	})
	if i < 0 {
		return nil
	}
	return p.Statements[i].(*Declaration)
}

// IsStep reports whether s is step(t), with any name for t.
func (s *Section) IsStep() bool { return s.Name == "step" && len(s.Parameters) == 1 }

// IsCheck reports whether s is check(t), with any name for t.
func (s *Section) IsCheck() bool { return s.Name == "check" && len(s.Parameters) == 1 }
