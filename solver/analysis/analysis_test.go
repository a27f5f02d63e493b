package analysis

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/session"
)

func TestASenselessRequestIsRefusedInTheCallersWords(t *testing.T) {
	ctx := context.Background()
	s := session.New(session.Options{})
	s.Add("a.lp", "a.")
	explain := func(q Question) error {
		_, err := Explain(ctx, s, q)
		return err
	}
	_, compared := Compare(ctx, s, CompareRequest{Strong: true, Strict: true})
	_, graded := Grade(ctx, s, MarkRequest{})
	_, recorded := Record(ctx, s, &Part{Reference: "a.lp"}, 0)
	_, gradedByNothing := Grade(ctx, s, MarkRequest{Part: &Part{}, Folder: &Folder{}})
	_, overdrawn := Compare(ctx, s, CompareRequest{Budget: -1})
	for i, err := range []error{
		gradedByNothing, overdrawn, explain(Question{Budget: -1}),
		explain(Question{Why: "a", WhyNot: "a"}), explain(Question{Why: "a", View: "least"}), explain(Question{View: "none"}),
		explain(Question{Exact: true}), compared, graded, recorded, Prepare(ctx, s, &Part{}),
	} {
		if !errors.As(err, &RequestError{}) {
			t.Errorf("request %d gives %v", i, err)
		}
	}
	s.SetHorizon(1)
	var refusal RequestError
	if !errors.As(explain(Question{}), &refusal) {
		t.Fatal("a horizon is taken for a program without steps")
	}
	if got := refusal.In(source.Names{source.Horizon: "Step"}).Message; got != "Step is for a program that includes <incmode>" {
		t.Error(got)
	}
}

func TestAComparisonHasTheFactsOfTheSession(t *testing.T) {
	s := session.New(session.Options{})
	s.Add("a.lp", "big(X) :- n(X), X > 2. #show big/1.")
	s.Add("b.lp", "big(X) :- n(X), X > 3. #show big/1.")
	for n, want := range []Likeness{Same, Same, Same, Different} {
		if err := s.AddFacts("n", []int{n, 9}); err != nil {
			t.Fatal(err)
		}
		c, err := Compare(context.Background(), s, CompareRequest{Encodings: [2]string{"a.lp", "b.lp"}})
		if err != nil || c.Verdict != want {
			t.Errorf("with n(%d): %v, %v", n, c.Document(), err)
		}
	}
}

func TestANegativeHorizonIsRefused(t *testing.T) {
	s := session.New(session.Options{})
	s.Add("a.lp", "#include <incmode>.")
	s.SetHorizon(-1)
	if _, err := Check(context.Background(), s, CheckRequest{}); !errors.As(err, &RequestError{}) {
		t.Errorf("got %v", err)
	}
}

func TestASessionOfFactsAloneHasADescription(t *testing.T) {
	s := session.New(session.Options{Load: session.Memory(map[string]string{"t.csv": "1,2\n3,4\n"})})
	if err := errors.Join(s.AddFacts("n", []int{1}), s.AddTable(session.Table{Name: "cell", Path: "t.csv"})); err != nil {
		t.Fatal(err)
	}
	d, err := Describe(context.Background(), s)
	if err != nil || !strings.Contains(d.Document().String(), "`t.csv`, whose cells are the facts of `cell/3`") {
		t.Errorf("got %v, %v", d, err)
	}
}
