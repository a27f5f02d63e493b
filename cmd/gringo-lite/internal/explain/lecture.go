package explain

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

const (
	maxOpenAtoms = 10 // whose subsets are all tried
	maxModelRows = 16
)

// lecture goes from the ground rules of a satisfiable program to its stable models,
// of which answer is one.
func (e *explainer) lecture(ctx context.Context, answer semantics.Set) (err error) {
	answerText := e.setText(answer)
	if len(e.rules) <= cite.MaxRows {
		if e, err = e.withUnderivableLoops(ctx); err != nil {
			return err
		}
	}
	p, mentioned := e.program, semantics.Set{}
	for _, rule := range e.rules {
		for _, a := range textbook.Mentioned(p, slices.Concat(rule.Head, rule.Body)...) {
			mentioned[a] = true
		}
	}
	atoms := cite.Sorted(p, slices.Collect(maps.Keys(mentioned)))
	e.say("SATISFIABLE: %s over %s.", cite.Count(len(e.rules), "ground rule"), cite.Count(len(atoms), "atom"))
	e.showRules()
	e.showCompletion(atoms)
	e.showLoops(atoms)
	certain := textbook.Certain(p, e.rules)
	open := slices.DeleteFunc(atoms, func(a ground.Atom) bool { return certain[a] })
	if len(open) > maxOpenAtoms || len(e.rules) > cite.MaxRows<<maxOpenAtoms>>len(open) {
		e.say("\nModels. The program is too large to list them. One stable model is\n  %s", answerText)
		return ctx.Err()
	}
	return e.showModels(ctx, certain, open)
}

func (e *explainer) showRules() {
	e.say("\nGround rules (%s):", cite.Notation)
	if len(e.rules) <= cite.MaxRows {
		e.table(cite.Instances(e.program, e.rules, cite.MaxRows))
		return
	}
	var facts []ground.Atom
	var rules []ground.Rule
	for _, rule := range e.rules {
		if textbook.IsFact(e.program, rule) {
			facts = append(facts, rule.Head[0].Atom())
		} else {
			rules = append(rules, rule)
		}
	}
	var rows [][]string
	for _, instances := range cite.ByStatement(rules) {
		rows = append(rows, cite.Instances(e.program, instances, 2)...)
	}
	e.say("  %s: %s", cite.Count(len(facts), "fact"), cmp.Or(cite.Atoms(e.program, facts), "none"))
	e.table(cite.Rows(rows, cite.MaxRows, slices.Clone))
}

func (e *explainer) showCompletion(atoms []ground.Atom) {
	e.say("\nCompletion. An atom is true only if a rule for it applies; a model that obeys this is supported:")
	shown := atoms
	if len(atoms) > cite.MaxRows {
		shown = slices.CompactFunc(slices.Clone(atoms), func(a, b ground.Atom) bool { return e.program.Signature(a) == e.program.Signature(b) })
		shown = shown[:min(len(shown), cite.MaxRows)]
	}
	e.table(cite.Rows(shown, len(shown), func(a ground.Atom) []string { return []string{e.completion(a)} }))
	if len(shown) < len(atoms) {
		e.say("  ... and %d more", len(atoms)-len(shown))
	}
}

func (e *explainer) showLoops(atoms []ground.Atom) {
	var loops [][]ground.Atom
	isComplete := true
	for _, largest := range e.Loops(atoms) {
		if len(largest) > maxOpenAtoms || len(loops) > cite.MaxRows {
			loops, isComplete = append(loops, largest), false
			continue
		}
		for set := range semantics.Supersets(semantics.Set{}, largest) {
			if inner := e.Loops(slices.Sorted(maps.Keys(set))); len(inner) == 1 && len(inner[0]) == len(set) {
				loops = append(loops, inner[0])
			}
		}
	}
	if len(loops) == 0 {
		e.say("\nLoops. There are none: the program is tight, so its supported models are its stable models.")
		return
	}
	e.say("\nLoops. Their atoms can support each other in a circle; a stable model also obeys each loop formula:")
	e.table(cite.Rows(loops, maxModelRows, func(loop []ground.Atom) []string {
		return []string{"{" + cite.Atoms(e.program, loop) + "}", e.loopFormula(loop)}
	}))
	if !isComplete {
		e.say("  Smaller loops inside these are not all counted.")
	}
}

// showModels tries each set of the open atoms, since every model has the certain ones.
func (e *explainer) showModels(ctx context.Context, certain semantics.Set, open []ground.Atom) error {
	var stable, supported, classical [][]string
	factored := len(certain) > cite.FewRows
	for set := range semantics.Supersets(certain, open) {
		v, err := e.judge(ctx, set)
		if err != nil {
			return err
		}
		if v.violated != nil {
			continue
		}
		maps.DeleteFunc(set, func(a ground.Atom, _ bool) bool { return factored && certain[a] })
		switch text := e.setText(set); {
		case v.unsupported != nil:
			classical = append(classical, []string{text, "no: " + cite.Atoms(e.program, v.unsupported) + " unsupported", "no"})
		case v.unfounded != nil:
			supported = append(supported, []string{text, "yes", "no: " + cite.Atoms(e.program, v.unfounded) + " unfounded"})
		default:
			stable = append(stable, []string{text, "yes", "yes"})
		}
	}
	rows := slices.Concat(stable, supported, classical)
	e.say("\nModels. %d classical, %d supported, %d stable:", len(rows), len(stable)+len(supported), len(stable))
	e.table(append([][]string{{"classical model", "supported", "stable"}}, cite.Rows(rows, maxModelRows, slices.Clone)...))
	if factored {
		e.say("Each also holds what follows from the facts: %s.", strings.Trim(e.setText(certain), "{}"))
	}
	return nil
}
