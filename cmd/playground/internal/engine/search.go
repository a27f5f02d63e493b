package engine

import (
	"context"
	"iter"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

const (
	// maxAnswerBytes of atoms are more than anybody reads of one answer, and a page still lays them out.
	maxAnswerBytes = 500_000
	// maxListBytes bounds all answers together, since each result holds them all.
	maxListBytes = 10_000_000
)

// The solver's modes, by the protocol's names for them. The zero values agree.
var (
	costModes = map[protocol.CostMode]solver.CostMode{
		protocol.AllOptimal:  solver.AllOptimal,
		protocol.EveryCost:   solver.EveryCost,
		protocol.IgnoreCosts: solver.IgnoreCosts,
	}
	consequences = map[protocol.Consequences]solver.Consequences{
		protocol.Brave:    solver.Brave,
		protocol.Cautious: solver.Cautious,
	}
)

// A search is the models of one program, of which some have been taken.
type search struct {
	request protocol.SolveRequest
	opener  *call // has the files, and hears the warnings
	ctx     context.Context
	cancel  context.CancelFunc // ends it for good
	next    func() (*solver.Model, error, bool)
	stop    func()

	call    *session.Call   // that the latest model is from
	drawing *drawing        // nil if its atoms form no grid
	solved  protocol.Solved // no answer in it is ever written over, since reports of progress share the list
	bytes   int             // of the atoms of its final answers
	seen    map[string]bool // the atoms of all answers
}

func newSearch(opener *call, program *session.Session, request protocol.SolveRequest) *search {
	s := &search{request: request, opener: opener, seen: map[string]bool{}}
	s.solved.Status = solver.Unknown
	s.ctx, s.cancel = context.WithCancel(context.Background()) // it outlasts the call
	s.next, s.stop = iter.Pull2(s.models(program))
	return s
}

func (s *search) close() {
	s.cancel()
	s.stop()
}

// models yields those of all calls of the solver.
func (s *search) models(program *session.Session) iter.Seq2[*solver.Model, error] {
	options := s.request.Options
	request := session.Query{
		Options: solver.Options{
			Costs:        costModes[options.Costs],
			Bound:        options.Bound,
			Consequences: consequences[options.Consequences],
		},
		Projection: options.Project,
		Models:     session.All,
	}
	return func(yield func(*solver.Model, error) bool) {
		for call, err := range program.Calls(s.ctx, request) {
			if err != nil {
				yield(nil, err)
				return
			}
			s.begin(call)
			for model, err := range call.Models(s.ctx) {
				// An answer on the way to the optimum says nothing of what the optimal ones share.
				if err == nil && options.Consequences != "" && call.Improves() && !model.Optimal {
					continue
				}
				if !yield(model, err) {
					return
				}
			}
		}
	}
}

func (s *search) begin(call *session.Call) {
	s.call = call
	s.solved.Priorities = analysis.PrioritiesOf(call.Program)
	s.solved.Projects = len(call.Program.Projected) > 0
	s.drawing = nil
	all := drawings(call.Program)
	s.solved.Grids = each(all, func(d drawing) string { return d.predicate.String() })
	if len(all) > 0 {
		s.drawing = &all[max(0, slices.Index(s.solved.Grids, s.request.Options.Grid))]
		s.drawing.boxes = s.drawing.frame.Boxes()
	}
}

// advance searches until there are so many final answers, and tells found of each step.
func (s *search) advance(count int, found func(protocol.Solved)) error {
	s.solved.More = false
	if len(s.solved.Answers) > 0 {
		found(s.solved) // they stay on the page if it is stopped before the next
	}
	for isLast := false; ; {
		if finals := len(s.finals()); finals >= count && !isLast {
			s.solved.More = true
			return nil
		}
		if s.bytes > maxListBytes && !isLast {
			s.opener.warn(source.Warningf("output-limit", source.Span{}, "the list ends here, since these answers fill %d MB", maxListBytes/1_000_000))
			return nil
		}
		model, err, hasMore := s.next()
		if err != nil {
			return err
		}
		if !hasMore {
			s.finish()
			return nil
		}
		s.add(model)
		found(s.solved)
		isLast = model.Last // then one more step tells that none is left
	}
}

// finals returns the answers but for a provisional one, which is always the last.
func (s *search) finals() []protocol.Answer {
	all := s.solved.Answers
	if last := len(all) - 1; last >= 0 && all[last].Provisional {
		return slices.Clip(all[:last])
	}
	return all
}

func (s *search) add(model *solver.Model) {
	shown := model.Shown()
	answer := protocol.Answer{
		Cost:        model.Cost,
		Optimal:     model.Optimal,
		Provisional: s.request.Options.Consequences != "" || s.call.Improves() && !model.Optimal,
	}
	if s.request.Options.Consequences != "" && !model.Optimal {
		answer.Cost = nil // it is that of one answer among those that count
	}
	bytes := writeAtoms(&answer, s.call.Program.Symbols, shown)
	for i, text := range answer.Atoms {
		s.addTuple(shown[i], text)
	}
	if !answer.Provisional {
		s.bytes += bytes
	}
	if s.call.Incremental {
		answer.Horizon = &s.call.Horizon
	}
	if d := s.drawing; d != nil {
		answer.Grid = d.grid(d.frame.Fill(shown, nil))
	}
	s.solved.Answers = append(s.finals(), answer)
	s.solved.Status = s.call.Verdict()
}

// writeAtoms gives answer as many of the terms as there is room for, and returns their size.
func writeAtoms(answer *protocol.Answer, symbols *symbol.Table, terms []symbol.Symbol) (bytes int) {
	for _, term := range terms {
		text := symbols.Text(term)
		if bytes+len(text) > maxAnswerBytes {
			break
		}
		bytes += len(text)
		answer.Atoms = append(answer.Atoms, text)
	}
	answer.Omitted = len(terms) - len(answer.Atoms)
	return bytes
}

// addTuple takes a term apart, unless an earlier answer has had it.
func (s *search) addTuple(term symbol.Symbol, text string) {
	if s.seen[text] {
		return
	}
	s.seen[text] = true
	symbols := s.call.Program.Symbols
	if predicate, args := split(symbols, term); predicate.Name != "" && len(args) > 0 {
		tuple := protocol.Tuple{Atom: text, Predicate: predicate.String(), Arguments: each(args, symbols.Text)}
		s.solved.Tuples = append(s.solved.Tuples, tuple)
	}
}

// finish draws the conclusions from there being no more models.
func (s *search) finish() {
	s.solved.Exhausted = true
	if s.call == nil { // <incmode> was allowed no step
		return
	}
	s.solved.Status = s.call.Verdict()
	if len(s.solved.Answers) == 0 {
		return
	}
	index := len(s.solved.Answers) - 1
	last := s.solved.Answers[index]
	last.Provisional = false
	if s.call.Improves() {
		last.Optimal = true
	}
	s.solved.Answers = append(slices.Clip(s.solved.Answers[:index]), last)
}
