package search

import (
	"testing"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/propagate"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

func TestAShorterAssignmentIsTheTargetOnlyAfterFading(t *testing.T) {
	const vars = 20
	p, _ := propagate.New(&logic.Problem{Vars: vars}, tuning.Tuning{})
	literals := logic.Identity(vars)[1:]
	aim := target{values: logic.NewModel(vars)}
	for _, l := range literals {
		p.Assign(l)
	}
	aim.note(p)
	p.Undo(0)
	for _, l := range literals[1:] {
		p.Assign(l.Not())
	}
	aim.note(p)
	if !aim.values.IsTrue(literals[1]) {
		t.Error("the shorter assignment is taken at once")
	}
	aim.fade()
	aim.note(p)
	if !aim.values.IsFalse(literals[1]) || !aim.values.IsTrue(literals[0]) {
		t.Errorf("the target is %v, want the new values beside the old one that they leave open", aim.values)
	}
}
