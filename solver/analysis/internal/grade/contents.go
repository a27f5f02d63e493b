package grade

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// An Item says what has become of one file that was handed in.
type Item struct {
	File    string `json:"file"`
	Role    Role   `json:"role"`
	Problem string `json:"problem,omitempty"` // why it cannot be read
}

// A Role is what a file is to the marking.
type Role string

// The roles of the files that are marked.
const (
	Program  Role = "program"  // it has rules for all that an answer shows
	Fragment Role = "part"     // it has not, so it can only complete other files
	Included Role = "included" // another file includes it
)

// The roles of the files that are left out.
const (
	Instance Role = "instance" // it only gives facts of the input
	Copy     Role = "copy"     // an earlier file has the same text
	Spare    Role = "spare"    // it reads as rules, but is a .txt file beside a program
	Unwanted Role = "unwanted" // it is a program, but the request names others
	Other    Role = "other"    // it is no program
)

// filesWith returns the names of the items that have one of the roles.
func filesWith(items []Item, roles ...Role) (names []string) {
	for _, item := range items {
		if slices.Contains(roles, item.Role) {
			names = append(names, item.File)
		}
	}
	return names
}

// An inventory finds the role of each file of a submission.
type inventory struct {
	*marker
	trees map[string]*ast.Program // of each file with all that it includes, by name
	words map[*source.File]string // of the files that have been compared
}

// takeInventory returns an item for each file. wanted are the files to mark, or nil if
// these are all programs.
func (m *marker) takeInventory(ctx context.Context, wanted []string) ([]Item, error) {
	v := &inventory{marker: m, trees: map[string]*ast.Program{}, words: map[*source.File]string{}}
	var items []Item
	for _, file := range m.request.Folder.Files {
		item := Item{File: file.Name, Role: Other, Problem: file.obstacle()}
		switch {
		case slices.Contains(wanted, file.Name) || wanted == nil && m.request.Folder.IsOneFile:
			item.Role = Fragment
			v.parse(ctx, file.Name)
		case wanted == nil:
			item.Role = v.roleOf(ctx, file, items)
		case IsProgram(file.Name):
			item.Role = Unwanted
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		items = append(items, item)
	}
	v.refine(items)
	return items, nil
}

// parse reads a file with all that it includes, and reports whether there is no mistake.
func (v *inventory) parse(ctx context.Context, name string) bool {
	tree, err := parser.Load(ctx, v.reader.load, name)
	if tree == nil {
		tree = &ast.Program{}
	}
	v.trees[name] = tree
	return err == nil
}

// roleOf returns [Fragment] for a program, and otherwise the reason to leave the file out.
func (v *inventory) roleOf(ctx context.Context, file File, earlier []Item) Role {
	isProgram := IsProgram(file.Name)
	if !isProgram && !strings.EqualFold(path.Ext(file.Name), ".txt") {
		return Other
	}
	isSound := v.parse(ctx, file.Name)
	own := v.reader.opened[file.Name]
	hasSameText := func(other *source.File) bool {
		return own != nil && other != nil && v.wordsOf(other) == v.wordsOf(own)
	}
	switch {
	case isSound && v.givesOnlyInput(v.trees[file.Name], own) || slices.ContainsFunc(v.instances.Files, hasSameText) && hasRules(v.trees[file.Name]):
		return Instance
	case slices.ContainsFunc(filesWith(earlier, Fragment), func(name string) bool { return hasSameText(v.reader.opened[name]) }):
		return Copy
	case isProgram:
		return Fragment
	case isSound && slices.ContainsFunc(predicates.Of(v.trees[file.Name]).Rules, func(r *ast.Rule) bool { return !predicates.IsFact(r) }):
		return Spare
	}
	return Other
}

// wordsOf returns the text of file with single spaces, since an editor may change the white space.
func (v *inventory) wordsOf(file *source.File) string {
	if _, isKnown := v.words[file]; !isKnown {
		v.words[file] = strings.Join(strings.Fields(file.Text), " ")
	}
	return v.words[file]
}

// givesOnlyInput reports whether the statements of file are those of an instance: facts of
// the input or constants that the instances define, and with these any other constant or #show.
func (v *inventory) givesOnlyInput(tree *ast.Program, file *source.File) bool {
	own := &ast.Program{}
	gives := false
	for _, statement := range tree.Statements {
		if statement.Where().File != file {
			continue
		}
		switch s := statement.(type) {
		case *ast.Const:
			gives = gives || findConstant(v.instances, func(c *ast.Const) bool { return c.Name == s.Name }) != nil
		case *ast.Rule, *ast.Facts:
			own.Statements = append(own.Statements, s)
			gives = true
		case *ast.Section, *ast.Declaration:
		default:
			return false
		}
	}
	index := predicates.Of(own)
	isRule := func(r *ast.Rule) bool { return !predicates.IsFact(r) }
	isOwn := func(p *predicates.Predicate) bool { return !slices.Contains(v.request.Part.Inputs, p.Signature) }
	return gives && !slices.ContainsFunc(index.Rules, isRule) && !slices.ContainsFunc(index.All, isOwn)
}

// refine tells the three roles of marked files apart, which so far are all [Fragment].
func (v *inventory) refine(items []Item) {
	if filesWith(items, Fragment) == nil {
		for i := range items {
			if items[i].Role == Spare {
				items[i].Role = Fragment
			}
		}
	}
	parts := filesWith(items, Fragment)
	for i, item := range items {
		isIncludedBy := func(part string) bool {
			isInCircle := item.Role == Fragment && v.includes(item.File, part)
			return v.includes(part, item.File) && (!isInCircle || part < item.File) // the first of a circle stays
		}
		switch {
		case slices.ContainsFunc(parts, isIncludedBy):
			items[i].Role = Included
		case item.Role == Fragment && v.isWhole(v.trees[item.File]):
			items[i].Role = Program
		}
	}
}

func (v *inventory) includes(name, other string) bool {
	return slices.Contains(v.trees[name].Files, v.reader.opened[other])
}

// SeemsInstance reports whether a folder is more like instances of part than like a submission:
// some program in it gives input, and none derives what an answer shows.
func (part *Part) SeemsInstance(ctx context.Context, folder *Folder) (seems bool) {
	isInput := func(p *predicates.Predicate) bool { return slices.Contains(part.Inputs, p.Signature) }
	isRequired := func(s ast.Signature) bool { return slices.Contains(part.Required, s) }
	isSolved := func(p *predicates.Predicate) bool { // the clues of a puzzle may be facts of its solution
		hasRule := slices.ContainsFunc(p.Occurrences, func(o predicates.Occurrence) bool { return o.Head && !isFact(o) })
		return isRequired(p.Signature) && (hasRule || !isInput(p))
	}
	for _, file := range folder.Files {
		if !folder.IsOneFile && !IsProgram(file.Name) {
			continue
		}
		tree, err := parser.Load(ctx, newReader(folder).load, file.Name)
		if tree == nil || err != nil && !source.HasID(err, source.IDInclude) { // one file by itself can include nothing
			return false
		}
		index := predicates.Of(tree)
		heads := cite.Filter(index.All, (*predicates.Predicate).IsInHead)
		if slices.ContainsFunc(heads, isSolved) || slices.ContainsFunc(index.ShownTerms(), isRequired) {
			return false
		}
		onlySetsConstants := len(heads) == 0 && findConstant(tree, func(*ast.Const) bool { return true }) != nil
		seems = seems || onlySetsConstants || slices.ContainsFunc(heads, isInput)
	}
	return seems
}

// isWhole reports whether tree has a rule or a #show with a term for each required predicate.
func (v *inventory) isWhole(tree *ast.Program) bool {
	index := predicates.Of(tree)
	terms := index.ShownTerms()
	return !slices.ContainsFunc(v.request.Part.Required, func(required ast.Signature) bool {
		p := index.Find(required)
		return (p == nil || !p.Derived) && !slices.Contains(terms, required)
	})
}
