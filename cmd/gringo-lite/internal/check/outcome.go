package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/conflict"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/solver"
)

type result string

const (
	none      result = "none"
	unique    result = "unique"
	several   result = "several"
	undecided result = "undecided"
)

// An outcome is about the answer sets or, if there are costs, the optimal ones.
type outcome struct {
	Result   result  `json:"result"`
	Answers  int     `json:"answers"`
	Complete bool    `json:"complete"` // there are no more answers
	Cost     []int64 `json:"cost,omitempty"`
	// Only holds what the first answer has and the second lacks, and the reverse.
	Only     [][]string `json:"only,omitempty"`
	Hidden   bool       `json:"hidden,omitempty"` // these are hidden atoms, since no shown ones differ
	Conflict string     `json:"conflict,omitempty"`
}

// maxAnswers is where counting stops: enough to tell "two" from "more".
const maxAnswers = 3

func (c *checker) solve(ctx context.Context, s *solver.Solver, o *outcome) error {
	var models []*solver.Model
	o.Complete = true
	for model, err := range s.Models(ctx) {
		if err != nil {
			o.Complete = false
			return err
		}
		if s.Optimizes() && !model.Optimal {
			continue
		}
		models, o.Answers, o.Cost = append(models, model), o.Answers+1, model.Cost
		if o.Answers == 2 {
			o.Result = several
			c.contrast(o, models[0], models[1])
		}
		if o.Answers == maxAnswers {
			o.Complete = model.Last
			break
		}
	}
	switch o.Answers {
	case 0:
		o.Result = none
		return c.explain(ctx, o)
	case 1:
		o.Result = unique
	}
	return nil
}

func (c *checker) contrast(o *outcome, first, second *solver.Model) {
	p, sets := c.program, [2][]symbol.Symbol{first.Shown(), second.Shown()}
	if o.Hidden = slices.Equal(sets[0], sets[1]); o.Hidden {
		for i, model := range []*solver.Model{first, second} {
			sets[i] = nil
			for _, a := range textbook.Atoms(p, model.Holds) {
				sets[i] = append(sets[i], p.Symbol(a))
			}
			slices.SortFunc(sets[i], p.Symbols.Compare)
		}
	}
	// The order in which they were found means nothing.
	slices.SortFunc(sets[:], func(a, b []symbol.Symbol) int { return slices.CompareFunc(a, b, p.Symbols.Compare) })
	o.Only = [][]string{{}, {}}
	for i, set := range sets {
		for _, s := range set {
			if _, shared := slices.BinarySearchFunc(sets[1-i], s, p.Symbols.Compare); !shared {
				o.Only[i] = append(o.Only[i], p.Symbols.Text(s))
			}
		}
	}
}

func (c *checker) explain(ctx context.Context, o *outcome) error {
	p, err := c.teach(ctx)
	if app.IsInterrupt(err) {
		return err
	} else if err != nil {
		o.Conflict = "The program is too large to find a conflict in.\n"
		return nil
	}
	o.Conflict, err = conflict.Explain(ctx, conflict.DefaultBudget, p)
	return err
}

func (o outcome) String() string {
	noun, cost := "answer", ""
	if o.Cost != nil {
		noun, cost = "optimal answer", ", at cost "+strings.Trim(fmt.Sprint(o.Cost), "[]")
	}
	switch {
	case o.Result == undecided && o.Answers == 0:
		return "Outcome: undecided.\n"
	case o.Result == none:
		return "Outcome: no answer.\n" + o.Conflict
	}
	quantity, where := "at least", "in these atoms"
	if o.Complete {
		quantity = "exactly"
	}
	if o.Hidden {
		where = "only in hidden atoms"
	}
	text := fmt.Sprintf("Outcome: %s %s%s.", quantity, cite.Count(o.Answers, noun), cost)
	if o.Result != several {
		return text + "\n"
	}
	text += " Two of them differ " + where + ":\n"
	var rows [][]string
	for i, label := range []string{"only in the first", "only in the second"} {
		if len(o.Only[i]) > 0 {
			rows = append(rows, []string{label, cite.List(o.Only[i], " ", cite.Text)})
		}
	}
	return text + cite.Table(rows)
}
