package render

import "testing"

func TestAdviceOnFlagsIsLeftOutWhole(t *testing.T) {
	for text, want := range map[string]string{
		"bound the rule, or raise --ground-limit":                "bound the rule",
		"define it with #const n = ... or with -c n=...":         "define it with #const n = ...",
		"--table NAME/3=p.lp reads it as facts":                  "",
		"The search gave up; a larger --budget allows more.":     "The search gave up.",
		"It ended. A larger --budget may decide it.":             "It ended.",
		"A smaller instance or a larger --budget may decide it.": "",
		"Note: --strict would also require b/0.":                 "Note: “Strict” would also require b/0.",
		"too many for --strong (1/20 of --ground-limit): 60":     "too many for “Strong equivalence”: 60",
		`It lacks p("x, --on y","\" --strict"), which a.lp has.`: `It lacks p("x, --on y","\" --strict"), which a.lp has.`,
		":- p(X), -c = X.": ":- p(X), -c = X.",
	} {
		if got := WithoutFlags(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
