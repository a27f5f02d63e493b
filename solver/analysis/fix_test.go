package analysis

import (
	"context"
	"errors"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

func TestAFixMendsItsMistake(t *testing.T) {
	for text, want := range map[string]string{
		"edge(1,2). a :- not -b, egde(1,2). -b.": "edge(1,2). a :- not -b, edge(1,2). -b.",
		"shown(1). #show sohwn/1.":               "shown(1). #show shown/1.",
		"a :- b\nb.":                             "a :- b.\nb.",
	} {
		s := session.New(session.Options{})
		s.Add("a.lp", text)
		review, err := Check(context.Background(), s, CheckRequest{})
		var found source.Diagnostics
		if !errors.As(err, &found) {
			for _, f := range review.Findings {
				found = append(found, f.Diagnostic())
			}
		}
		if len(found) == 0 || found[0].Fix == nil {
			t.Errorf("%s: no fix in %v", text, found)
			continue
		}
		fix := found[0].Fix
		if got := text[:fix.Span.Start] + fix.Text + text[fix.Span.End:]; got != want {
			t.Errorf("%q gives %s, want %s", fix.Title(), got, want)
		}
	}
}
