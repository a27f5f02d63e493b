package basic

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// A cost is what one tuple of the weak constraints charges.
type cost struct {
	weight int64
	bodies [][]Literal // any of which makes it count
}

func (l *lowerer) costs() error {
	byTuple := map[symbol.Symbol]*cost{}
	origins := map[int32]ground.Origin{}
	for _, c := range l.source.Costs {
		weight, priority := l.source.Charge(c)
		if byTuple[c.Tuple] == nil {
			byTuple[c.Tuple] = &cost{weight: int64(weight)}
		}
		l.origin = c.Origin
		origins[priority] = c.Origin
		byTuple[c.Tuple].bodies = append(byTuple[c.Tuple].bodies, l.appendAll(nil, c.Body))
		if err := l.check(); err != nil {
			return err
		}
	}
	byPriority := map[int32][]*cost{}
	for _, tuple := range slices.Sorted(maps.Keys(byTuple)) {
		_, priority := l.source.Charge(ground.Cost{Tuple: tuple})
		byPriority[priority] = append(byPriority[priority], byTuple[tuple])
	}
	var definitions []Body
	if len(l.marks) > 0 {
		definitions = l.Definitions()
	}
	for _, priority := range slices.Backward(slices.Sorted(maps.Keys(byPriority))) {
		level := Level{Priority: priority, Origin: origins[priority]}
		costs := byPriority[priority]
		if definitions != nil {
			costs = l.orderCosts(costs, definitions)
		}
		for _, c := range costs {
			level.Literals = append(level.Literals, l.charged(c))
			level.Weights = append(level.Weights, c.weight)
		}
		l.Levels = append(l.Levels, level)
	}
	return nil
}

func (l *lowerer) charged(c *cost) Literal {
	var ways []Literal
	for _, body := range c.bodies {
		ways = append(ways, l.and(body...))
	}
	return l.or(ways...)
}
