package search

import (
	"github.com/gringo-lite/gringo-lite/solver/internal/budget"
	"github.com/gringo-lite/gringo-lite/solver/internal/encode"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/loops"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A Learner finds stable models with gini, which only knows the supported ones. So the
// learner looks at gini's assignment from time to time, and at each model. For what is
// unfounded there it adds loop formulas. Nothing is loaded until it is needed, and what is
// added or learnt stays.
type Learner struct {
	task    Task
	style   sat.Style
	sat     *sat.Solver
	encoder *encode.Encoder
	checker *loops.Checker

	watched []logic.Var // on which loops depend
	partial logic.Model // their values at the last look

	formulas []int // by component: how many have been added
}

// minForward is the fewest variables that gini decides in the order of the program, which suits
// plans. Backward, it rules out the last options of a choice, and takes the first as a reader expects.
const minForward = 1000

// patienceWithLoops puts off preprocessing, which must keep all that a loop formula may have.
const patienceWithLoops = 8

// NewLearner returns a learner for task.
func NewLearner(task Task) *Learner {
	style := sat.Style{Order: sat.Forward, Patience: 1}
	if task.Problem.Vars < minForward {
		style.Order = sat.Backward
	}
	if task.Loops.Components() > 0 {
		style.Patience = patienceWithLoops
	}
	return &Learner{task: task, style: style}
}

// patienceWithQuestions puts off preprocessing, which loses what earlier questions have taught.
const patienceWithQuestions = 4

// NewQuestionLearner returns a learner that is to be asked under many assumptions.
func NewQuestionLearner(task Task) *Learner {
	l := NewLearner(task)
	l.style.Patience = max(l.style.Patience, patienceWithQuestions)
	return l
}

// Encoder loads the problem, and returns the encoder through which to add more to it.
func (l *Learner) Encoder(b *budget.Budget) (*encode.Encoder, error) {
	if l.sat == nil {
		l.start()
	}
	return l.encoder, l.encoder.Write(b)
}

// Clauses returns the clauses of the problem, without loop formulas.
func Clauses(b *budget.Budget, task Task) (*logic.Problem, error) {
	clauses := &logic.Problem{Vars: task.Problem.Vars}
	return clauses, encode.New(clauses, task.Problem, task.Limit, task.Tuning).Write(b)
}

func (l *Learner) start() {
	task := l.task
	l.sat = sat.New(task.Problem.Vars, l.style, task.Tuning)
	l.sat.Reserve(task.Problem.Clauses.Len() + task.Problem.Clauses.Len()/4)
	l.encoder = encode.New(l.sat, task.Problem, task.Limit, task.Tuning)
	l.checker = loops.NewChecker(task.Loops, task.satisfy)
	if task.Loops.Components() == 0 {
		return
	}
	l.formulas = make([]int, task.Loops.Components())
	l.partial = logic.NewModel(task.Problem.Vars)
	for lit := range task.Loops.Literals {
		if l.partial.IsOpen(lit) {
			l.partial.Set(lit)
			l.watched = append(l.watched, lit.Var())
			l.sat.Freeze(lit)
		}
	}
	if task.Tuning.Uses(tuning.PartialChecks) {
		l.sat.Watch = l.watch
	}
}

// readsPerStep is how many values are read from gini in the time of a step.
const readsPerStep = 8

// watch adds the loop formulas for what is unfounded in a partial assignment.
func (l *Learner) watch(isTrue func(logic.Lit) bool) (steps int) {
	for _, v := range l.watched {
		l.partial[v.Lit()] = isTrue(v.Lit())
		l.partial[v.Lit().Not()] = isTrue(v.Lit().Not())
	}
	l.addFormulas(l.checker.Unfounded(l.partial))
	return len(l.watched)/readsPerStep + l.checker.Steps()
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
		l.addFormulas(formulas)
	}
}

// formulasBeforeOrder is how many loop formulas show that a component will need many more.
const formulasBeforeOrder = 4

func (l *Learner) addFormulas(formulas []loops.Formula) {
	t := l.task.Tuning
	l.task.Counts.LoopFormulas.Add(int64(len(formulas)))
	for _, formula := range formulas {
		l.addFormula(formula)
		l.formulas[formula.Component]++
		if int64(l.formulas[formula.Component]) == t.Patience(formulasBeforeOrder) && t.Uses(tuning.Orders) {
			l.task.Loops.WriteOrder(l.sat, formula.Component)
		}
	}
}

// maxFormulaSize bounds the literals that are added for one loop formula.
const maxFormulaSize = 2000

func (l *Learner) addFormula(formula loops.Formula) {
	// One clause excludes the model. The others only spare later rounds.
	clauses := min(len(formula.Atoms), 1+maxFormulaSize/(1+len(formula.Supports)))
	for _, atom := range formula.Atoms[:clauses] {
		l.sat.Add(append(formula.Supports, atom.Not())...)
	}
}
