package solve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/app"
)

// The flags of clingo that we do not act on. A name ending in ? needs no value,
// and a letter after / is the short form.
var (
	// These tune clingo's search, and change no answer set.
	tuningFlags = strings.Fields(`parallel-mode/t configuration seed heuristic tester share learn-explicit? sat-prepro?
		trans-ext eq backprop? no-backprop? no-gamma? eq-dfs? global-restarts distribute integrate opt-usc-shrink
		opt-heuristic restart-on-model? lookahead? no-lookback? init-moms? no-init-moms? score-res score-other sign-def
		sign-fix? sign-def-disj berk-huang? vsids-acids? vsids-progress nant? dom-mod save-progress? init-watches
		update-mode acyc-prop? partial-check? rand-freq rand-prob forget-on-step strengthen otfs? update-lbd update-act?
		reverse-arcs? contraction loops restarts/r reset-restarts local-restarts? counter-restarts block-restarts shuffle
		deletion/d del-grow del-cfl del-init del-estimate? del-max del-glue del-on-restart fast-exit? single-shot?
		rewrite-minimize?`)
	// These would change what is printed.
	refusedFlags = strings.Fields(`supp-models? no-ufs-check? solve-limit opt-stop output/o output-debug preserve-facts
		keep-facts? reify-sccs? reify-steps? show-preds pre? out-atomf out-ifs out-hide-aux? lemma-in lemma-out hcc-out
		compute parse-ext? parse-maxsat? print-portfolio?`)
)

// parseEntry takes apart an entry of those lists.
func parseEntry(entry string) (name, short string, needsValue bool) {
	entry, isOptional := strings.CutSuffix(entry, "?")
	name, short, _ = strings.Cut(entry, "/")
	return name, short, !isOptional
}

// addClingoFlags lets set parse these flags, and keeps them out of the help.
func addClingoFlags(set *pflag.FlagSet) {
	for _, entry := range slices.Concat(tuningFlags, refusedFlags) {
		name, short, needsValue := parseEntry(entry)
		set.StringP(name, short, "", "")
		flag := set.Lookup(name)
		flag.Hidden = true
		if !needsValue {
			flag.NoOptDefVal = "yes"
		}
	}
}

// noteClingoFlags fails on a refused flag, and otherwise says which have no effect.
func (r *run) noteClingoFlags(set *pflag.FlagSet) error {
	if names := given(set, refusedFlags); len(names) > 0 {
		return fmt.Errorf("%s is not supported; use clingo for it", names[0])
	}
	if names := given(set, tuningFlags); len(names) > 0 {
		r.env.Report(app.Note("clingo's tuning has no effect here: " + strings.Join(names, ", ")))
	}
	return nil
}

// given returns the flags among entries that are on the command line.
func given(set *pflag.FlagSet, entries []string) []string {
	var names []string
	for _, entry := range entries {
		name, _, _ := parseEntry(entry)
		if set.Changed(name) {
			names = append(names, "--"+name)
		}
	}
	return names
}
