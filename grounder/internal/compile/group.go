package compile

import (
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
)

// A Group is a compiled [rewrite.Group]. The body of its rule is Guard and Copy.
type Group struct {
	Guard, Copy *join.Conjunction
	Key         []*term.Term
	Member      *term.Term // as a tuple
}

// asGroup returns the half of the safe rule r if that is a pairwise constraint,
// and otherwise r.
func (c *Compiler) asGroup(r *Rule) *Rule {
	half := rewrite.FindGroup(r.Source)
	if half == nil {
		return r
	}
	s := c.newScope(r.Source)
	body := s.conjunction
	s.requireAll(half.Guard)
	guardLength := len(body.Literals)
	s.requireAll(half.Copy)
	group := &Group{Key: s.terms(half.Key)}
	group.Member = s.function(symbol.Tuple, []*term.Term{s.term(half.Member)})
	if len(c.planner.Unbound(body)) > 0 {
		return r // one copy needs the other for its values
	}
	group.Guard = &join.Conjunction{Literals: body.Literals[:guardLength]}
	group.Copy = &join.Conjunction{Literals: body.Literals[guardLength:]}
	return &Rule{Source: r.Source, Origin: r.Origin, Account: r.Account, Body: body, Group: group}
}
