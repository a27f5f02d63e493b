package parser

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

const annotationMark = "%!"

var (
	// annotationShape gives the key, the subject, the colon and the text of "%! key subject: text".
	annotationShape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^%!\s*(\w+)\s*((?:"(?:[^"\\]|\\.)*"|[^:])*?)\s*(?:(:)\s*(.*?)\s*)?$`)
	})
	annotationKeys = []string{string(ast.Means), string(ast.Expect), string(ast.With)}
)

// annotate reads the comments that stand before the end of a statement, from the first that is
// unread. statement is nil if it is bad, or has no instances. At the end of a file, at is empty.
func (r *reader) annotate(s *scanner, at source.Span, statement ast.Statement) {
	for ; s.hasAnnotation() && s.comments[s.annotated].Start < at.End; s.annotated++ {
		comment := s.comments[s.annotated]
		a, subject, isOurs := r.annotation(comment)
		if !isOurs {
			continue
		}
		r.program.Annotations = append(r.program.Annotations, a)
		switch {
		case a.Key != ast.Means:
		case subject.Start < subject.End:
			r.describeAtom(a, subject)
		case at.Start == at.End:
			r.warn(badAnnotation(comment, "no statement follows this comment"))
		case followsCode(comment):
			r.warn(badAnnotation(comment, "this comment must stand on a line of its own, before its statement"))
		default:
			r.describeStatement(a, statement)
		}
	}
}

// hasAnnotation reports whether an unread comment may be an annotation.
func (s *scanner) hasAnnotation() bool {
	for s.annotated < len(s.comments) && !strings.HasPrefix(s.comments[s.annotated].Text(), annotationMark) {
		s.annotated++
	}
	return s.annotated < len(s.comments)
}

func badAnnotation(at source.Span, format string, args ...any) source.Diagnostic {
	return source.Warningf(source.IDAnnotation, at, format, args...)
}

// annotation reports false for the comment of another tool, and after a warning.
func (r *reader) annotation(comment source.Span) (a ast.Annotation, subject source.Span, isOurs bool) {
	bounds := annotationShape().FindStringSubmatchIndex(comment.Text())
	if bounds == nil {
		return a, subject, false
	}
	group := func(i int) source.Span { return within(comment, max(0, bounds[2*i]), max(0, bounds[2*i+1])) }
	key := group(1)
	subject = group(2)
	a = ast.Annotation{Span: comment, Key: ast.AnnotationKey(key.Text()), Text: group(4)}
	hasSubject := subject.Text() != ""
	if !slices.Contains(annotationKeys, key.Text()) {
		near, isNear := source.Nearest(key.Text(), annotationKeys)
		looksOurs := key.Start > comment.Start+len(annotationMark) && group(3).Text() == ":" && (isNear || !hasSubject)
		if looksOurs {
			r.warn(unknownKey(key, near))
		}
		return a, subject, false
	}
	if a.Text.Text() == "" || hasSubject && a.Key != ast.Means {
		r.warn(badAnnotation(comment, "this comment is ignored: %s needs a colon and a text after it", a.Key))
		return a, subject, false
	}
	return a, subject, true
}

func unknownKey(key source.Span, near string) source.Diagnostic {
	d := badAnnotation(key, "%s is no key of a %s comment", key.Text(), annotationMark)
	if near != "" {
		return d.WithHint("did you mean %s?", near).WithFix(key, near)
	}
	return d.WithHint("the keys are %s", strings.Join(annotationKeys, ", "))
}

func within(outer source.Span, start, end int) source.Span {
	return source.Span{File: outer.File, Start: outer.Start + start, End: outer.Start + end}
}

// followsCode reports whether a reader might take comment for a remark on what stands before it.
func followsCode(comment source.Span) bool {
	before := comment.File.Text[:comment.Start]
	return strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:]) != ""
}

func (r *reader) describeAtom(a ast.Annotation, subject source.Span) {
	atom := termAt(subject)
	if atom == nil || len(atom.Signatures()) != 1 || atom.Contains(ast.Pool) || atom.Contains(ast.Interval) {
		r.warn(badAnnotation(subject, "this is not one atom").WithHint("write one such as p(X,Y) before the colon, or nothing"))
		return
	}
	if phrase := r.phrase(a, atom, "atom"); phrase != nil {
		phrase.Atom = atom
		r.program.Phrases = append(r.program.Phrases, phrase)
	}
}

// describeStatement gives a phrase to the rules of statement. Inside a #minimize, it is that of the next element.
func (r *reader) describeStatement(a ast.Annotation, statement ast.Statement) {
	rules := slices.Collect((&ast.Program{Statements: []ast.Statement{statement}}).Rules())
	if len(rules) == 0 {
		return
	}
	isInside := a.Start > statement.Where().Start
	if isInside {
		next := slices.IndexFunc(rules, func(rule *ast.Rule) bool { return rule.Start > a.Start })
		if next < 0 {
			r.warn(badAnnotation(a.Span, "this comment must stand before its statement, not inside it"))
			return
		}
		rules = rules[next : next+1]
	}
	phrase := r.phrase(a, statement, "statement")
	for _, rule := range rules {
		if phrase != nil && rule.Means != nil && !isInside {
			rule.Means = continued(rule.Means, phrase)
		} else if phrase != nil {
			rule.Means = phrase
		}
	}
}

// continued joins the phrases of two comments before one statement.
func continued(first, second *ast.Phrase) *ast.Phrase {
	last := len(first.Words) - 1
	seam := first.Words[last] + " " + second.Words[0]
	return &ast.Phrase{
		Span:  source.Span{File: first.File, Start: first.Start, End: second.End},
		Terms: slices.Concat(first.Terms, second.Terms),
		Words: slices.Concat(first.Words[:last], []string{seam}, second.Words[1:]),
	}
}

// phrase cuts the text of a at the terms in braces, whose variables must be those of subject.
// Braces around anything else are text. After a warning it returns nil.
func (r *reader) phrase(a ast.Annotation, subject ast.Node, noun string) *ast.Phrase {
	phrase := &ast.Phrase{Span: a.Span}
	known := slices.DeleteFunc(ast.Variables(subject), func(name string) bool { return name == ast.Anonymous })
	text := strings.TrimSuffix(a.Text.Text(), ".") // the phrase becomes a part of our sentences
	copied := 0
	for start := range len(text) {
		if text[start] != '{' {
			continue
		}
		length := strings.IndexAny(text[start+1:], "{}")
		if length < 0 || text[start+1+length] != '}' {
			continue
		}
		t := termAt(within(a.Text, start+1, start+1+length))
		if t == nil || !t.Contains(ast.Variable) {
			continue
		}
		for inner := range t.Subterms() {
			if inner.Kind == ast.Variable && !slices.Contains(known, inner.Name) {
				r.warn(badAnnotation(inner.Span, "%s is no variable of this %s", inner.Name, noun))
				return nil
			}
		}
		phrase.Words = append(phrase.Words, text[copied:start])
		phrase.Terms = append(phrase.Terms, t)
		copied = start + length + len("{}")
	}
	phrase.Words = append(phrase.Words, text[copied:])
	return phrase
}

// termAt returns the term that a piece of a comment spells, or nil.
func termAt(at source.Span) *ast.Term {
	tokens := tokensAt(at)
	if tokens == nil {
		return nil
	}
	t, _ := parseOneTerm(at.File, tokens, (*builder).term) // what is no term is the author's text
	return t
}
