package engine

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis"
)

func (c *call) targets(ctx context.Context, request protocol.TargetsRequest, result *protocol.Targets) error {
	request.Program.Constants = nil // a bad value must not keep one from its #const
	s, err := c.open(request.Program, quickLimit)
	if err != nil {
		return err
	}
	index, err := analysis.Navigate(ctx, s)
	if err != nil {
		return err
	}
	targetOf := func(symbol analysis.Symbol) protocol.Target {
		spans := each(index.Definitions(symbol), func(m analysis.Mention) source.Span { return m.Span })
		return protocol.Target{Name: symbol.String(), Ranges: c.files.ranges(spans)}
	}
	if at := request.At; at != nil {
		if mention, isNamed := index.At(at.File, c.files.bytes(*at)); isNamed {
			result.Targets = append(result.Targets, targetOf(mention.Symbol))
		}
		return nil
	}
	defined := map[analysis.Symbol]bool{}
	for _, file := range index.Files() {
		for _, mention := range index.Outline(file.Name) {
			defined[mention.Symbol] = true
		}
	}
	result.Targets = each(slices.SortedFunc(maps.Keys(defined), byName), targetOf)
	return nil
}

func byName(a, b analysis.Symbol) int {
	return cmp.Or(strings.Compare(a.Name, b.Name), a.Arity-b.Arity, strings.Compare(a.String(), b.String()))
}
