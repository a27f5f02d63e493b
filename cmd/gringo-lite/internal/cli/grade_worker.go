package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/handin"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/isolate"
	"github.com/gringo-lite/gringo-lite/cmd/internal/grade"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/source"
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
	Homework   grade.Homework
	Files      *snapshot
	Submission *handin.Submission
	Skip       int // instances that an earlier worker has dealt with
	Review     bool
	Reveal     bool
	Time       time.Duration
}

// marks yields the mark of each submission in their order, while one worker runs on each
// core. No worker outlives the loop.
func (g *grading) marks(ctx context.Context, submissions []*handin.Submission) iter.Seq2[*grade.Mark, error] {
	type outcome struct {
		mark *grade.Mark
		err  error
	}
	return func(yield func(*grade.Mark, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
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
					mark, err := g.markOne(ctx, submissions[i])
					outcomes[i] <- outcome{mark, err}
				}
			}()
		}
		for i, s := range submissions {
			g.env.Console.SetProgress(fmt.Sprintf("marking %d of %d, %s", i+1, len(submissions), source.Printable(s.Name)))
			next := <-outcomes[i]
			if !yield(next.mark, next.err) {
				return
			}
		}
	}
}

// markOne has a worker mark a submission. If that dies on one instance, another takes the rest.
func (g *grading) markOne(ctx context.Context, s *handin.Submission) (*grade.Mark, error) {
	mark := &grade.Mark{File: s.Path, Name: s.Name}
	deadline := time.Now().Add(g.timeLimit())
	limited, cancel := context.WithDeadline(ctx, deadline.Add(grace))
	defer cancel()
	for !mark.IsWhole(&g.homework) {
		job := gradeJob{
			Homework:   g.homework,
			Files:      g.files,
			Submission: s,
			Skip:       len(mark.Results),
			Review:     g.feedback != "",
			Reveal:     g.reveal,
			Time:       time.Until(deadline),
		}
		err := isolate.Run(limited, g.workerArgs(), job, int64(g.memory)*1e6, mark.Add)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case errors.Is(err, isolate.ErrMemory):
			cause := source.Errorf(source.Span{}, "it needs more than %d MB of memory", g.memory)
			mark.BreakDown(&g.homework, cause.WithID("memory-limit").WithHint("--memory-limit allows more"))
		case errors.Is(err, isolate.ErrCrashed):
			mark.BreakDown(&g.homework, source.Errorf(source.Span{}, "its run crashed, or was killed").WithID("crash"))
		case err != nil && limited.Err() == nil:
			return nil, fmt.Errorf("cannot start a process for %s: %w", s.Path, err)
		default:
			mark.Close(&g.homework)
		}
	}
	mark.Close(&g.homework)
	return mark, nil
}

// timeLimit returns that of one submission.
func (g *grading) timeLimit() time.Duration {
	flags := g.command.Flags()
	seconds, _ := flags.GetFloat64("time-limit") // the flag is there
	switch {
	case !flags.Changed("time-limit"):
		return timePerInstance * time.Duration(max(1, len(g.homework.Instances)))
	case seconds == 0 || seconds > longestTime.Seconds():
		return longestTime
	}
	return time.Duration(seconds * float64(time.Second))
}

// workerArgs returns the command line of a worker, with the shared flags of this run.
func (g *grading) workerArgs() []string {
	flags := g.command.Flags()
	args := []string{g.command.Name(), "--" + workerFlag, "--ground-limit=" + flags.Lookup("ground-limit").Value.String()}
	for _, name := range []string{"const", "table", "warn"} {
		for _, word := range flags.Lookup(name).Value.(pflag.SliceValue).GetSlice() {
			args = append(args, "--"+name+"="+word)
		}
	}
	return args
}

// serve is the worker's side of [grading.markOne].
func (g *grading) serve(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx) // Ctrl-C is the parent's to heed, or it would look like the time limit
	return isolate.Serve(func(job gradeJob, report func(*grade.Mark)) error {
		ctx, cancel := context.WithTimeout(ctx, job.Time)
		defer cancel()
		settings := g.env.Workspace(ctx).Settings()
		settings.Load = job.Files.loader()
		request := grade.Request{
			Homework: &job.Homework,
			Files:    job.Submission.Labels(),
			Load:     job.Submission.Loader(),
			Skip:     job.Skip,
			Reveal:   job.Reveal,
			Report:   report,
		}
		if job.Review {
			request.Review = g.env.Enabled
		}
		_, err := grade.Run(ctx, workspace.New(settings), request)
		return err
	})
}

// A snapshot is the files that a loader has given. Each worker gets one of the homework,
// so that all mark against the same text, even if that came through a pipe.
type snapshot struct {
	Texts map[string]string // by the names of the files
	Found map[lookup]string // the name of the file that each lookup gave
}

// A lookup is the arguments of a loader, with the including file by its name.
type lookup struct{ Path, From string }

func lookupOf(path string, from *source.File) lookup {
	if from == nil {
		return lookup{Path: path}
	}
	return lookup{path, from.Name}
}

func newSnapshot() *snapshot {
	return &snapshot{Texts: map[string]string{}, Found: map[lookup]string{}}
}

func (s *snapshot) names() []string { return slices.Sorted(maps.Keys(s.Texts)) }

// recording returns a loader that adds to s what load gives.
func (s *snapshot) recording(load parser.Loader) parser.Loader {
	return func(path string, from *source.File) (*source.File, error) {
		file, err := load(path, from)
		if err == nil {
			s.Texts[file.Name] = file.Text
			s.Found[lookupOf(path, from)] = file.Name
		}
		return file, err
	}
}

// loader returns one that answers as the recorded one did.
func (s *snapshot) loader() parser.Loader {
	files := map[string]*source.File{}
	for name, text := range s.Texts {
		files[name] = source.NewFile(name, text)
	}
	return func(path string, from *source.File) (*source.File, error) {
		name, isKnown := s.Found[lookupOf(path, from)]
		if !isKnown {
			return nil, fs.ErrNotExist
		}
		return files[name], nil
	}
}
