package solver

import (
	"context"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

var folder = flag.String("programs", "../cmd/benchmark/encodings/course", "the `folder` on which BenchmarkTechniques runs")

// A workload is a file of the benchmark. Of the flags on its first line, only a 0 counts.
type workload struct {
	name    string
	program *ground.Program
	all     bool          // list all answers
	usual   time.Duration // with all techniques
}

func (w workload) time(tuning tuning.Tuning, limit time.Duration) time.Duration {
	start := time.Now()
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	if s, err := New(ctx, w.program, Options{tuning: tuning}); err == nil {
		for _, err := range s.Models(ctx) {
			if err != nil || !s.Optimizes() && !w.all {
				break
			}
		}
	}
	return time.Since(start)
}

func workloads(b *testing.B) (list []workload) {
	paths, _ := filepath.Glob(filepath.Join(*folder, "*.lp"))
	if len(paths) == 0 {
		b.Fatalf("%s has no programs", *folder)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		flags, _, _ := strings.Cut(string(text), "\n")
		w := workload{name: filepath.Base(path), program: mustGround(b, string(text), grounder.Fast), all: slices.Contains(strings.Fields(flags), "0")}
		w.usual = w.time(tuning.Tuning{}, time.Minute)
		list = append(list, w)
	}
	return list
}

// BenchmarkTechniques switches each technique off in turn. Its gain on a program is the time
// without it over that with it. A run without is stopped at a gain of 10.
func BenchmarkTechniques(b *testing.B) {
	const leastTime = 10 * time.Millisecond // about what a process needs around the solver
	list := workloads(b)
	for _, technique := range tuning.Techniques {
		b.Run(string(technique), func(b *testing.B) {
			var logs, best float64
			var winner string
			for _, w := range list {
				usual := w.usual + leastTime
				gain := float64(w.time(without(technique), 10*usual)+leastTime) / float64(usual)
				logs += math.Log(gain)
				if gain > best {
					best, winner = gain, w.name
				}
			}
			b.ReportMetric(math.Exp(logs/float64(len(list))), "mean-gain")
			b.ReportMetric(best, "best-gain")
			b.Log("best on", winner)
		})
	}
}
