package search

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Learner finds stable models with gini. It asks for a supported model, and while that
// is not stable it adds the loop formulas that it violates and asks again. Nothing is
// loaded until it is needed, and what is added or learnt stays.
type Learner struct {
	task    Task
	sat     *sat.Solver
	encoder *encode.Encoder
	checker *loops.Checker
	rounds  []int // by component: in how many rounds it was unstable
	acyclic []bool
}

// NewLearner returns a learner for task.
func NewLearner(task Task) *Learner { return &Learner{task: task} }

// Encoder loads the problem, and returns the encoder through which to add more to it.
func (l *Learner) Encoder(b *budget.Budget) (*encode.Encoder, error) {
	if l.sat == nil {
		l.start()
	}
	return l.encoder, l.encoder.Write(b)
}

// Clauses returns those of the problem, without loop formulas.
func Clauses(b *budget.Budget, task Task) (*logic.Problem, error) {
	clauses := &logic.Problem{Vars: task.Problem.Vars}
	return clauses, encode.New(clauses, task.Problem, task.Limit, task.Tuning).Write(b)
}

func (l *Learner) start() {
	task := l.task
	l.sat = sat.New(task.Problem.Vars, task.Tuning)
	l.encoder = encode.New(l.sat, task.Problem, task.Limit, task.Tuning)
	l.checker = loops.NewChecker(task.Loops, task.satisfy)
	l.rounds = make([]int, task.Loops.Components())
	l.acyclic = make([]bool, task.Loops.Components())
	for lit := range task.Loops.Literals {
		l.sat.Freeze(lit)
	}
	if task.Tuning.Uses(tuning.SmallLoops) {
		for _, formula := range task.Loops.SmallFormulas() {
			l.addFormula(formula)
		}
	}
}

// Freeze says that lit will be assumed, or used in later clauses. The problem must be loaded.
func (l *Learner) Freeze(lit logic.Lit) { l.sat.Freeze(lit) }

// Solve returns a stable model in which the assumptions hold, or else some of them that
// cannot hold together.
func (l *Learner) Solve(b *budget.Budget, assumptions ...logic.Lit) (model logic.Model, core []logic.Lit, err error) {
	if _, err := l.Encoder(b); err != nil {
		return nil, nil, err
	}
	for {
		l.task.Counts.Searches.Add(1)
		model, core, err = l.sat.Solve(b, assumptions...)
		if model == nil {
			return nil, core, err
		}
		formulas, err := l.checker.Violated(b, model)
		if err != nil {
			return nil, nil, err
		}
		if len(formulas) == 0 {
			return model, nil, nil
		}
		for i, formula := range formulas {
			l.task.Counts.LoopFormulas.Add(1)
			l.addFormula(formula)
			if i == 0 || formula.Component != formulas[i-1].Component {
				l.noteRound(formula.Component)
			}
		}
	}
}

// maxFormulaSize bounds the literals that are added for one loop formula.
const maxFormulaSize = 10_000

func (l *Learner) addFormula(formula loops.Formula) {
	// One clause excludes the model. The others only spare later rounds.
	clauses := min(len(formula.Atoms), 1+maxFormulaSize/(1+len(formula.Supports)))
	for _, atom := range formula.Atoms[:clauses] {
		l.sat.Add(append(formula.Supports, atom.Not())...)
	}
}

const (
	// clausesPerRound is how many clauses one round of loop formulas is thought to cost. A
	// component forbids its cycles outright once that is the cheaper.
	clausesPerRound = 4000
	// firstTry is the round in which that is first considered. It is again at each doubling.
	firstTry = 8
	// maxAcyclicity bounds the clauses for one component, and so their memory.
	maxAcyclicity = 1_000_000
)

func (l *Learner) noteRound(component int) {
	l.rounds[component]++
	rounds := l.rounds[component]
	isDue := rounds >= int(l.task.Tuning.Patience(firstTry)) && rounds&(rounds-1) == 0 && rounds*clausesPerRound <= 2*maxAcyclicity
	if isDue && !l.acyclic[component] && l.task.Tuning.Uses(tuning.Acyclicity) {
		l.acyclic[component] = l.task.Loops.ForbidCycles(component, l.sat, min(rounds*clausesPerRound, maxAcyclicity))
	}
}
