package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"sync"
	"time"

	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/isolate"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

// workerFlag makes grade the child process of another.
const workerFlag = "worker"

const (
	// defaultMemory, in megabytes, is several times what the default limit on grounding lets
	// a run take, so that it is the counted limit that decides.
	defaultMemory = 2000
	// timePerInstance is likewise several times what the default budget takes on a busy machine.
	timePerInstance = 2 * time.Minute
	// longestTime is as good as no limit, and cannot overflow.
	longestTime = 365 * 24 * time.Hour
	// grace is how long a worker may take to report what it has, once its time is up.
	grace = 2 * time.Second
)

// A gradeJob is what a worker is sent. The shared flags travel on its command line.
type gradeJob struct {
	Request analysis.MarkRequest // its functions do not travel
	Files   *snapshot
	Review  bool
	Time    time.Duration
}

// assessments yields that of each submission in their order, while one worker runs on each
// core. No worker outlives the loop.
func (g *grading) assessments(ctx context.Context, submissions []*handin.Submission) iter.Seq2[*analysis.Assessment, error] {
	type outcome struct {
		assessment *analysis.Assessment
		err        error
	}
	return func(yield func(*analysis.Assessment, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		done, stop := g.env.Console.Count(len(submissions), "submissions")
		defer stop()
		waiting := make(chan int, len(submissions))
		outcomes := make([]chan outcome, len(submissions))
		for i := range submissions {
			waiting <- i
			outcomes[i] = make(chan outcome, 1)
		}
		close(waiting)
		for range runtime.GOMAXPROCS(0) {
			workers.Add(1)
			go func() {
				defer workers.Done()
				for i := range waiting {
					a, err := g.assess(ctx, submissions[i])
					done()
					outcomes[i] <- outcome{a, err}
				}
			}()
		}
		for i := range submissions {
			next := <-outcomes[i]
			if !yield(next.assessment, next.err) {
				return
			}
		}
	}
}

// assess marks each part of a submission.
func (g *grading) assess(ctx context.Context, s *handin.Submission) (*analysis.Assessment, error) {
	a := &analysis.Assessment{Student: s.Student, Homework: &g.homework}
	folder := s.Read()
	for _, part := range g.homework.Parts {
		mark, err := g.mark(ctx, folder, part)
		if err != nil {
			return nil, err
		}
		a.Marks = append(a.Marks, mark)
	}
	return a, nil
}

// mark marks one part, and then whichever choices of the files could change the verdict.
func (g *grading) mark(ctx context.Context, folder *analysis.Folder, part *analysis.Part) (*analysis.Mark, error) {
	request := analysis.MarkRequest{Part: part, Folder: folder, Files: part.Files, Reveal: g.reveal, Names: app.Flags}
	job := gradeJob{Request: request, Files: g.files, Review: g.wantsFeedback()}
	deadline := time.Now().Add(g.timeLimit(part))
	mark, err := g.work(ctx, job, deadline)
	if err != nil || part.Files != nil {
		return mark, err
	}
	job.Review = false
	job.Request.VerdictOnly = true
	return mark, mark.Settle(part, func(files []string) (*analysis.Mark, error) {
		job.Request.Files = files
		return g.work(ctx, job, deadline)
	})
}

// work has a worker do a job. If that dies on one instance, another takes the rest.
func (g *grading) work(ctx context.Context, job gradeJob, deadline time.Time) (*analysis.Mark, error) {
	mark := &analysis.Mark{}
	part := job.Request.Part
	limited, cancel := context.WithDeadline(ctx, deadline.Add(grace))
	defer cancel()
	for !mark.IsWhole(part) {
		job.Request.Skip = len(mark.Results)
		job.Time = time.Until(deadline)
		err := isolate.Run(limited, g.workerArgs(), job, int64(g.memory)*1e6, mark.Add)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case errors.Is(err, isolate.ErrMemory):
			cause := source.Errorf(source.Span{}, "it needs more than %d MB of memory", g.memory)
			mark.BreakDown(part, cause.WithID("memory-limit").WithHint("--memory-limit allows more"))
		case errors.Is(err, isolate.ErrCrashed):
			mark.BreakDown(part, source.Errorf(source.Span{}, "its run crashed, or was killed").WithID(analysis.IDCrash))
		case err != nil && limited.Err() == nil:
			return nil, fmt.Errorf("cannot start a process: %w", err)
		default:
			mark.Close(part)
		}
	}
	mark.Close(part)
	return mark, nil
}

// timeLimit returns the time allowed for one part of a submission.
func (g *grading) timeLimit(part *analysis.Part) time.Duration {
	flags := g.command.Flags()
	seconds, _ := flags.GetFloat64("time-limit") // the flag is there
	switch {
	case !flags.Changed("time-limit"):
		return timePerInstance * time.Duration(max(1, len(part.Instances)))
	case seconds == 0 || seconds > longestTime.Seconds():
		return longestTime
	}
	return time.Duration(seconds * float64(time.Second))
}

// workerArgs returns the command line of a worker, with the shared flags of this run.
func (g *grading) workerArgs() []string {
	flags := g.command.Flags()
	args := []string{g.command.Name(), "--" + workerFlag, "--ground-limit=" + flags.Lookup("ground-limit").Value.String()}
	for _, name := range []string{"const", "table", "facts", "blank", "warn"} {
		for _, word := range flags.Lookup(name).Value.(pflag.SliceValue).GetSlice() {
			args = append(args, "--"+name+"="+word)
		}
	}
	return args
}

// serve is the worker's side of [grading.work].
func (g *grading) serve(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx) // Ctrl-C is the parent's to heed, or it would look like the time limit
	return isolate.Serve(func(job gradeJob, report func(*analysis.Mark)) error {
		ctx, cancel := context.WithTimeout(ctx, job.Time)
		defer cancel()
		s, err := g.env.SessionWith(job.Files.loader())
		if err != nil {
			return err
		}
		request := job.Request
		request.Report = report
		if job.Review {
			request.Review = g.env.Enabled
		}
		_, err = analysis.Grade(ctx, s, request)
		return err
	})
}
