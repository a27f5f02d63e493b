package ground

import (
	"iter"

	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// A Rule says that one literal of Head holds if all of Body do. A constraint has
// no Head. A choice, like any [Formula] in a head, is the only literal there.
type Rule struct {
	Origin Origin
	// Values is the tuple (X(1),Y(a)) for the instance in which X is 1 and Y is a. Only the
	// grounding for teaching has it, and only for a statement with an [ast.Phrase].
	Values     symbol.Symbol
	Head, Body []Literal
}

// A ruleStore keeps rules in blocks, so that growing copies nothing. A block is a
// list of runs. A run is a header, and then the literals of consecutive rules that
// have the same origin and lengths, as most instances of one written rule do.
type ruleStore struct {
	blocks [][]Literal
	run    int                   // where the last run starts in the last block
	count  int                   // of rules
	values map[int]symbol.Symbol // by the number of a rule, for the few that have them
}

// The words of a run's header.
const (
	runOrigin = iota
	runHead   // the length of each head
	runBody   // and of each body
	runRules  // how many there are
	headerLength
)

// Blocks double from a size that suits a small program to one at which the unused
// end of the last does not matter.
const (
	firstBlock = 1 << 7
	fullBlock  = 1 << 16
)

// AddRule adds a copy of r.
func (p *Program) AddRule(r Rule) {
	s := &p.rules
	block := s.reserve(headerLength + len(r.Head) + len(r.Body))
	shape := [runRules]Literal{
		runOrigin: Literal(r.Origin),
		runHead:   Literal(len(r.Head)),
		runBody:   Literal(len(r.Body)),
	}
	if len(block) == 0 || [runRules]Literal(block[s.run:]) != shape {
		s.run = len(block)
		block = append(block, shape[:]...)
		block = append(block, 0) // rules in the run
	}
	block[s.run+runRules]++
	block = append(block, r.Head...)
	block = append(block, r.Body...)
	s.blocks[len(s.blocks)-1] = block
	if r.Values != symbol.None {
		if s.values == nil {
			s.values = map[int]symbol.Symbol{}
		}
		s.values[s.count] = r.Values
	}
	s.count++
}

// reserve returns the last block, which is a new one unless so many words fit.
func (s *ruleStore) reserve(words int) []Literal {
	size := firstBlock
	if len(s.blocks) > 0 {
		last := s.blocks[len(s.blocks)-1]
		if len(last)+words <= cap(last) {
			return last
		}
		size = min(2*cap(last), fullBlock)
	}
	block := make([]Literal, 0, max(size, words))
	s.blocks = append(s.blocks, block)
	return block
}

// Rules yields the rules. Their slices must not be changed.
func (p *Program) Rules() iter.Seq[Rule] {
	return func(yield func(Rule) bool) {
		count := p.rules.count // the caller may add more meanwhile
		left := count
		for _, block := range p.rules.blocks {
			for len(block) > 0 && left > 0 {
				header := block[:headerLength]
				block = block[headerLength:]
				middle := header[runHead]
				end := middle + header[runBody]
				for range min(int(header[runRules]), left) {
					r := Rule{Origin: Origin(header[runOrigin]), Head: block[:middle:middle], Body: block[middle:end:end]}
					if p.rules.values != nil {
						r.Values = p.rules.values[count-left]
					}
					if !yield(r) {
						return
					}
					block = block[end:]
					left--
				}
			}
		}
	}
}
