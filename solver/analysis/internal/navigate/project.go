package navigate

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/lazy"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// A Project is files that lead to one another, by #include and by "%! with:". It serves one goroutine.
type Project struct {
	load  parser.Loader
	known []*source.File
	links map[*source.File]*links
}

// NewProject returns a project in which any of the known files may lead to another.
// load must give each file for its name.
func NewProject(load parser.Loader, known []*source.File) *Project {
	return &Project{load, known, map[*source.File]*links{}}
}

// A Program is the files that are read together.
type Program struct {
	Roots    []*source.File     // a file, and those of its "%! with:"
	With     source.Span        // the first such comment, if there is one
	Mistakes source.Diagnostics // in those comments
	files    []*source.File     // the roots, and all that they include
}

// Paths returns the names of the roots.
func (p Program) Paths() []string {
	return cite.Each(p.Roots, func(f *source.File) string { return f.Name })
}

// links are what one file says of others.
type links struct {
	with, included []*source.File
	comment        source.Span
	mistakes       source.Diagnostics
	expects        bool
}

// withPath matches a path in quotes, or one without spaces and commas, or a further comment.
var withPath = lazy.Regexp(`"([^"]+)"|([^\s,%"][^\s,]*)|%.*`)

func (p *Project) linksOf(ctx context.Context, file *source.File) *links {
	if known := p.links[file]; known != nil {
		return known
	}
	l := &links{}
	p.links[file] = l
	paths, annotations := parser.Skim(ctx, file)
	for _, path := range paths {
		if included, err := p.load(path, file); err == nil { // the parser reports the others
			l.included = append(l.included, included)
		}
	}
	for _, a := range annotations {
		l.expects = l.expects || a.Key == ast.Expect
		if a.Key == ast.With {
			p.readWith(l, a)
		}
	}
	return l
}

func (p *Project) readWith(l *links, a ast.Annotation) {
	if l.comment.File == nil {
		l.comment = a.Span
	}
	for _, bounds := range withPath().FindAllStringSubmatchIndex(a.Text.Text(), -1) {
		start, end := max(bounds[2], bounds[4]), max(bounds[3], bounds[5])
		if start < 0 {
			return
		}
		at := source.Span{File: a.File, Start: a.Text.Start + start, End: a.Text.Start + end}
		other, err := p.load(at.Text(), a.File)
		if err != nil {
			mistake := source.Unreadable(at.Text(), err)
			mistake.Span = at
			l.mistakes = append(l.mistakes, mistake)
		} else if other != a.File && !slices.Contains(l.with, other) {
			l.with = append(l.with, other)
		}
	}
}

// own returns the program that file names. The "%! with:" of the others does not count,
// or an instance that names its encoding would get the encoding's own instance too.
func (p *Project) own(ctx context.Context, file *source.File) Program {
	l := p.linksOf(ctx, file)
	program := Program{Roots: append([]*source.File{file}, l.with...), With: l.comment, Mistakes: l.mistakes}
	program.files = slices.Clone(program.Roots)
	for i := 0; i < len(program.files); i++ {
		for _, included := range p.linksOf(ctx, program.files[i]).included {
			if !slices.Contains(program.files, included) {
				program.files = append(program.files, included)
			}
		}
	}
	return program
}

// ProgramOf returns the program in which to check a file: its own if it has a "%! with:",
// and otherwise the largest that holds it.
func (p *Project) ProgramOf(ctx context.Context, file *source.File) Program {
	best := p.own(ctx, file)
	if best.With.File != nil {
		return best
	}
	for _, other := range p.known {
		if program := p.own(ctx, other); slices.Contains(program.files, file) && len(program.files) > len(best.files) {
			best = program
		}
	}
	return best
}

// A TestRun is the paths of an encoding, and of the instances that expect something of it.
// Without instances, the encoding is its own test.
type TestRun struct{ Encoding, Instances []string }

// Tests returns the runs for the program of file, and for each instance whose "%! with:" names file.
// There is at least one.
func (p *Project) Tests(ctx context.Context, file *source.File) (runs []TestRun) {
	programs := []Program{p.ProgramOf(ctx, file)}
	for _, other := range p.known {
		if l := p.linksOf(ctx, other); l.expects && slices.Contains(l.with, file) {
			programs = append(programs, p.own(ctx, other))
		}
	}
	for _, program := range programs {
		var run TestRun
		for _, root := range program.Roots {
			if p.linksOf(ctx, root).expects {
				run.Instances = append(run.Instances, root.Name)
			} else {
				run.Encoding = append(run.Encoding, root.Name)
			}
		}
		same := slices.IndexFunc(runs, func(other TestRun) bool { return slices.Equal(other.Encoding, run.Encoding) })
		switch {
		case run.Encoding == nil:
			runs = append(runs, TestRun{Encoding: run.Instances})
		case same >= 0:
			runs[same].Instances = distinct(append(runs[same].Instances, run.Instances...))
		case run.Instances != nil || len(programs) == 1:
			runs = append(runs, run)
		}
	}
	return runs
}

// Mentions returns those of s in file, and in all programs that share it: see [Project.Rename].
func (p *Project) Mentions(ctx context.Context, file *source.File, s Symbol) (all []Mention, err error) {
	sharers, err := p.sharers(ctx, file, s)
	for _, x := range sharers {
		all = append(all, x.Mentions(s)...)
	}
	return distinct(all), err
}

// Rename is [Index.Rename] for each program that has a file which changes. So an instance is
// followed by its encoding, and that by its other instances.
func (p *Project) Rename(ctx context.Context, file *source.File, s Symbol, name string) (all []source.Edit, err error) {
	if mistakes := p.ProgramOf(ctx, file).Mistakes; mistakes != nil {
		return nil, mistakes
	}
	sharers, err := p.sharers(ctx, file, s)
	for _, x := range sharers {
		edits, err := x.Rename(s, name)
		if err != nil {
			return nil, err
		}
		all = append(all, edits...)
	}
	return distinct(all), err
}

// sharers returns the programs with file in them, and then those with any other file that mentions s.
func (p *Project) sharers(ctx context.Context, file *source.File, s Symbol) (sharers []*Index, err error) {
	waiting := cite.Each(distinct(append([]*source.File{file}, p.known...)), func(f *source.File) Program { return p.own(ctx, f) })
	mentioning := map[*source.File]bool{file: true}
	isReached := func(program Program) bool {
		return slices.ContainsFunc(program.files, func(f *source.File) bool { return mentioning[f] })
	}
	for i := 0; i >= 0; i = slices.IndexFunc(waiting, isReached) {
		x, err := Of(ctx, workspace.New(workspace.Settings{Load: p.load}, waiting[i].Paths()...))
		if err != nil {
			return nil, err
		}
		sharers = append(sharers, x)
		waiting = slices.Delete(waiting, i, i+1)
		for _, m := range x.mentions {
			if m.Symbol == s || m.isEitherSign(s.Name, s.Arity) {
				mentioning[m.Span.File] = true
			}
		}
	}
	return sharers, ctx.Err()
}

func distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		isRepeat := seen[item]
		seen[item] = true
		return isRepeat
	})
}
