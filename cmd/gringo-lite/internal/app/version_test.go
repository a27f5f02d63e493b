package app

import "testing"

func TestVersionOfTheModule(t *testing.T) {
	for module, want := range map[string]string{
		"v0.2.0":                                   "0.2.0",
		"v0.2.1-0.20260102030405-0123456789ab":     "0.2.1-0.20260102030405-0123456789ab",
		"v0.0.0-20260102030405-0123456789ab":       lastRelease + "+0123456789ab",
		"v0.0.0-20260102030405-0123456789ab+dirty": lastRelease + "+0123456789ab.dirty",
		"(devel)": lastRelease,
		"":        lastRelease,
	} {
		if got := versionOf(module); got != want {
			t.Errorf("%q gives %s, want %s", module, got, want)
		}
	}
}
