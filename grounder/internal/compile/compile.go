// Package compile turns written rules into ones that can be joined, and reports
// those that are unsafe.
//
// First package rewrite replaces the constants of a rule, and copies it for each pick
// from its pools. Then each name of a variable is resolved: it is global if it occurs
// outside all elements, and otherwise local to its element. Ground terms are
// evaluated, and whatever cannot be matched moves into a literal of its own. So
//
//	big(X,1..N) :- size(N), area(X*X), side(X), 2 < X <= 2*5.
//
// becomes, with the auxiliary variables I and A,
//
//	big(X,I) :- size(N), A = X*X, area(A), side(X), 2 < X, X <= 10, I = 1..N.
//
// Last, the planner of package join is asked for an order in which the literals give
// every variable a value. A rule is safe exactly if there is one.
package compile

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rewrite"
	"github.com/gringo-lite/gringo-lite/grounder/internal/shared"
	"github.com/gringo-lite/gringo-lite/grounder/internal/term"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// Options steer a [Compiler].
type Options struct {
	Constants rewrite.Constants
	// Wildcards lets a join merge the atoms that differ only at a _.
	Wildcards bool
	// Groups compiles a pairwise constraint to a [Group].
	Groups bool
	// Heuristics compiles #heuristic, which is otherwise skipped.
	Heuristics bool
}

// A Compiler compiles the statements of one program.
type Compiler struct {
	shared.State
	options Options
	planner *join.Planner // judges safety, which must not depend on cuts

	statement ast.Statement  // being compiled
	account   budget.Account // of that statement
	parameter term.Variable  // of the sections step and check; its value is the current step
}

// New returns a compiler that adds the predicates it meets to the domain, and the origins
// and what #show declares to the program.
func New(state shared.State, options Options) *Compiler {
	return &Compiler{State: state, options: options, planner: join.NewPlanner(state, false)}
}

// A Program is what there is to ground.
type Program struct {
	Facts        []Facts
	PooledFacts  []PooledFact
	Rules        []*Rule
	Declarations []*ast.Declaration

	// Incmode is set if the program is incremental. Its rules are then compiled for each
	// step from the templates of these sections, and Rules only tell what they mention.
	Incmode           *ast.Declaration
	Base, Step, Check []Template
}

// Facts are plain facts, which need no compiling.
type Facts struct {
	Source  *ast.Facts
	First   ground.Origin // the origin of the first fact; the others follow
	Account budget.Account
}

// A section is the one whose statements are being compiled.
type section struct {
	isGrounded bool
	repeats    bool // for each step
	constants  rewrite.Constants
	templates  *[]Template // where its rules go, if the program is incremental
}

func (c *Compiler) sectionOf(s *ast.Section, p *Program) section {
	constants := c.options.Constants
	switch {
	case p.Incmode == nil:
		return section{isGrounded: s.IsBase(), constants: constants}
	case s.IsBase():
		return section{isGrounded: true, constants: constants, templates: &p.Base}
	case s.IsStep():
		return section{isGrounded: true, repeats: true, constants: constants.WithParameter(s.Parameters[0]), templates: &p.Step}
	case s.IsCheck():
		return section{isGrounded: true, repeats: true, constants: constants.WithParameter(s.Parameters[0]), templates: &p.Check}
	}
	return section{constants: constants}
}

// Compile compiles all statements. Only the base section is kept for grounding, and step
// and check if the program is incremental. As in clingo the others must be safe, and their
// declarations hold.
func (c *Compiler) Compile(written *ast.Program) *Program {
	p := &Program{Incmode: written.Incmode()}
	in := c.sectionOf(&ast.Section{Name: "base"}, p)
	shown := map[ast.Signature]bool{}
	c.Budget.Reserve(len(written.Statements))
	for _, statement := range written.Statements {
		c.enter(statement)
		c.Budget.Spend(1)
		switch s := statement.(type) {
		case *ast.Section:
			in = c.sectionOf(s, p)
		case *ast.Facts:
			c.addFacts(p, in, s)
		case *ast.Rule:
			c.addRule(p, in, s)
		case *ast.Optimize:
			for _, element := range s.Elements {
				c.addRule(p, in, element)
			}
		case *ast.Heuristic:
			if c.options.Heuristics {
				c.addRule(p, in, s.Rule)
			}
		case *ast.Declaration:
			c.declare(s, shown)
			p.Declarations = append(p.Declarations, s)
		}
	}
	c.Budget.Enter(nil, budget.Overhead)
	if p.Incmode != nil {
		c.addQuery(p)
	}
	return p
}

func (c *Compiler) addFacts(p *Program, in section, facts *ast.Facts) {
	switch {
	case in.repeats: // they may mention the parameter
		for i := range facts.Rows {
			c.addRule(p, in, facts.Rule(i))
		}
	case in.isGrounded:
		p.Facts = append(p.Facts, Facts{facts, c.Program.AddSources(facts), c.account})
	}
}

func (c *Compiler) addRule(p *Program, in section, written *ast.Rule) {
	if in.isGrounded && !in.repeats && isPooledFact(written) {
		p.PooledFacts = append(p.PooledFacts, c.pooledFact(written, in.constants))
		return
	}
	t := Template{Written: written, constants: in.constants, origin: c.Program.AddSource(written), account: c.account}
	c.Reporter.Quiet = !in.isGrounded
	copies := c.copies(t)
	c.Reporter.Quiet = false
	if in.isGrounded {
		p.Rules = append(p.Rules, copies...)
	}
	if in.templates != nil {
		*in.templates = append(*in.templates, t)
	}
}

// enter turns to statement. Only one that can have instances gets an account.
func (c *Compiler) enter(statement ast.Statement) {
	c.statement = statement
	switch statement.(type) {
	case *ast.Facts, *ast.Rule, *ast.Optimize:
		c.account = c.Budget.Open(statement)
	default:
		c.account = budget.Overhead
	}
	c.Budget.Enter(statement, c.account)
}

// What the copies of a rule with pools are charged, since their text does not pay for
// them: about the size of the compiled rule, and of each of its literals.
const (
	wordsPerCopy    = 16 * budget.WordsPerRow
	wordsPerLiteral = 8 * budget.WordsPerRow
)

// copies compiles t once for each pick from its pools.
func (c *Compiler) copies(t Template) []*Rule {
	copies, failure := rewrite.Expand(t.Written, t.constants)
	if failure != nil {
		c.Reporter.Fail(*failure)
	}
	var shared map[string]*term.Variable
	if len(copies) > 1 {
		shared = c.globalsOf(t.Written)
	}
	rules := make([]*Rule, len(copies))
	for i, unpooled := range copies {
		c.Budget.Spend(1)
		global := c.newScope(unpooled)
		if len(copies) > 1 {
			global.declareShared(unpooled, shared)
			c.Budget.Store(wordsPerCopy + wordsPerLiteral*len(unpooled.Body))
		}
		r, isSafe := c.rule(global, unpooled, t.origin)
		for _, derivation := range r.Derivations() {
			derivation.Atom.Relation.Defined = true
		}
		if isSafe && c.options.Groups {
			r = c.asGroup(r)
		}
		rules[i] = r
	}
	return rules
}

// rule compiles a rule without pools, and reports its unsafe variables.
func (c *Compiler) rule(global *scope, written *ast.Rule, origin ground.Origin) (r *Rule, isSafe bool) {
	r = &Rule{Source: written, Origin: origin, Account: c.account, Body: global.conjunction}
	r.Terms = global.terms(written.Terms)
	global.declareGlobals(written.Head)
	global.declareGlobals(written.Body)
	for _, part := range written.Body {
		global.requirePart(part)
	}
	r.Head = global.head(written)
	return r, c.checkSafety(global)
}

// declare carries out d. shown has the predicates that #show has named so far.
func (c *Compiler) declare(d *ast.Declaration, shown map[ast.Signature]bool) {
	switch d.Kind {
	case ast.Show:
		c.Program.ShowAll = false
		c.Domain.Relation(d.Signature)
		if !shown[d.Signature] {
			shown[d.Signature] = true
			c.Program.Shown = append(c.Program.Shown, d.Signature)
		}
	case ast.ShowNothing:
		c.Program.ShowAll = false
	case ast.Defined, ast.Incremental:
		c.Domain.Relation(d.Signature).Defined = true
	}
}

// Value returns the value of a term without variables, or None if it has none.
func (c *Compiler) Value(t *ast.Term) symbol.Symbol { return c.newScope(t).term(t).Value }

// Constant returns the definition of a name, or nil if it is no defined constant.
func (c *Compiler) Constant(name string) *ast.Term { return c.options.Constants[name] }
