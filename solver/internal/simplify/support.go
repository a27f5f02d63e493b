package simplify

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/tuning"
)

// A constraint such as
//
//	:- at(T-1,A), at(T,B), not next(A,B).
//
// forbids nearly all pairs of two domains. Propagation then sees nothing until one of the
// two is settled. A support clause says the same the other way round: at(T,B) needs one of
// the few at(T-1,A) that go with it. This is Gent's support encoding.

// A support says that lit needs one of some options of a domain.
type support struct {
	lit    logic.Lit
	domain int32
}

const (
	// leastExcluded is the fewest pairs that a support clause must stand for.
	leastExcluded = 4
	// excludedPerAllowed is how many it must stand for with each of its options.
	excludedPerAllowed = 2
)

// addSupports adds support clauses, and drops the pairs that they cover from both sides.
func (s *simplifier) addSupports() {
	if !s.tuning.Uses(tuning.Supports) || !s.hasMostlyPairs() || !s.propagate() {
		return
	}
	p := s.propagator
	domains := s.Problem.Domains()
	domainsOf := flat.Invert(len(p.Model), len(domains), func(i int) []logic.Lit { return domains[i] })
	var clauses flat.Lists[logic.Lit]
	supported := map[support]bool{}
	excludedBy := make([]logic.Lit, len(p.Model)) // by option
	excluded := make([]int, len(domains))         // how many options, by the literal at hand
	var touched []int32
	for l := logic.Lit(2); int(l) < len(p.Model) && len(domains) > 0; l++ {
		if len(p.Implied(l)) < leastExcluded || !p.Model.IsOpen(l) {
			continue
		}
		for _, implied := range p.Implied(l) {
			if option := implied.Not(); excludedBy[option] != l {
				excludedBy[option] = l
				for _, domain := range domainsOf.Of(option) {
					excluded[domain]++
					touched = append(touched, domain)
				}
			}
		}
		for _, domain := range touched {
			options := domains[domain]
			isWorth := excluded[domain] >= max(leastExcluded, excludedPerAllowed*(len(options)-excluded[domain]))
			excluded[domain] = 0
			if !isWorth || slices.Contains(options, l) {
				continue
			}
			supported[support{l, domain}] = true
			clauses.Push(l.Not())
			for _, option := range options {
				if excludedBy[option] != l {
					clauses.Push(option)
				}
			}
			clauses.End()
		}
		touched = touched[:0]
	}
	if clauses.Len() == 0 {
		return
	}
	s.propagator = nil
	s.dropPairs(func(l, option logic.Lit) bool {
		return slices.ContainsFunc(domainsOf.Of(option), func(domain int32) bool { return supported[support{l, domain}] })
	})
	for clause := range clauses.All() {
		s.Problem.Add(clause...)
	}
}

// hasMostlyPairs spares a puzzle that is all groups the search for its domains.
func (s *simplifier) hasMostlyPairs() bool {
	return s.Problem.Groups.Len() > 0 && s.Problem.Clauses.Len() > s.Problem.Groups.Size()
}

// dropPairs drops each clause that forbids two literals, if each has a support clause against the other.
func (s *simplifier) dropPairs(covers func(l, option logic.Lit) bool) {
	kept := s.Problem.Clauses.Recycle()
	for clause := range s.Problem.Clauses.All() {
		if len(clause) != 2 || !covers(clause[0].Not(), clause[1].Not()) || !covers(clause[1].Not(), clause[0].Not()) {
			kept.Add(clause...)
		}
	}
	s.Problem.Clauses = kept
}
