package reference_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// grammar gives the ways to fill in each $name. A way that is listed twice is twice as
// likely. X and Y are global variables and L is a local one; $1, $2 and $L give them values.
// Terms that grow stand only in bodies and in atoms that nothing reads, so grounding ends.
var grammar = map[string][]string{
	"program": {
		"$start\n$statement\n$statement",
		"$start\n$statement\n$statement\n$statement",
		"$start\n$statement\n$statement\n$statement\n$directive",
		"$start\n$shortcut\n$statement",
		"$start\n$shortcut",
		"$start\n$recursion\n$statement",
	},
	"start": {"#const k = $two. d(1..k). $guess", "d(1;2). $guess #const k = j+1. #const j = 1."},
	"two":   {"2", "2", "1. [default] #const k = 2. [override] #const z = 0"},
	"guess": {
		"{ p(1..2) }.", "{ p(1..2); q(1..2) }.", "{ q(1..2); x }. p(1).", "{ r(1..2,1..2) } 2. q(2).",
		"p(2). r(1,2). { x; y }.", "{ p(a); p(1); -p(1..2) }.", "{ p(1); q(f(1)); q(-a) }. r(2,2).",
	},

	"statement": {
		"$rule", "$rule", "$rule", "$rule", "$rule", "$rule", "$rule", "$rule",
		":- $1; $part; $part.",
		":~ $1; $part. [$term@$priority,$simple]",
		"#minimize { $weight,L : $L, $1; 1@2 : $atom, $1 }.",
		"#maximize { X@X : $1, $literal }.",
		"#show t($term) : $1; $part.",
		"out($term) :- $1; $part.",
		"out($term,Y) :- $1; $2; $part.",
		"out(N) :- $assignment; $1.",
		"q(N) :- $1; $assignment; 0 <= N <= 2.",
		"$condhead :- $1; $part.",
	},
	"rule": {
		"$head :- $1.", "$head :- $1; $part.", "$head :- $part; $1.", "$head :- $part; $1; $part.",
		"$pairhead :- $1; $2; $part.", "$pairhead :- $2; $1.",
	},
	"directive": {
		"#show p/1.", "#show -p/1. #show x/0.", "#show.", "#show (k;3).", "#defined w/0.",
		"#project p/1.", "#project q(X) : d(X), X > 1.",
		"#external e(X) : d(X), not d(X+1). [$value] p(X) :- e(X).",
		"#external e(1..2). [$value] e(1) :- c. { c }. y :- not e(2).",
		"#external w. x :- not w.",
		"#program other. p(7). #show q/1. #program base. q(0).",
		"#program step(t). :- d(1).",
	},
	"value":    {"true", "false", "free"},
	"priority": {"0", "0", "1", "X"},

	// Heads.
	"head": {
		"$derived", "$derived", "$derived", "$derived", "$derived ; $derived", "$derived ; $sign$derived ; x",
		"not $derived", "$derived ; X $rel $small", "$derived ; not r(X,_)",
		"{ $derived }", "$left { $choice; $choice } $right", "$left { $choice } $right",
		"$left $function { $weight : $choice; $weight,t : $choice } $right",
		"$left $function { L,X : q(L) : $L } $right",
	},
	"pairhead": {"r(X,Y)", "{ r(Y,X) }", "p(X) ; q(Y)", "", "1 { p(X); p(Y) } 1"},
	"choice":   {"$derived", "$sign$derived : $literal", "p(L) : $L", "r(X,L) : $L, $local", "L $rel X : $L"},
	"condhead": {
		"s(L) : $L", "s(L) : $L, $local ; u", "s(L..2) : $L ; s(X;3)", "$signs((L;X)) : $L ; $derived",
		"p(L) : $L ; $derived", "L $rel $small : $L ; u", "s(2/(L-1)) : $L",
	},
	"derived": {"p($small)", "p($small)", "q($small)", "q($small)", "-p($small)", "r($small,$small)", "x", "y"},
	"small":   {"X", "X", "X", "X", "1", "2", "k", "a", "1..2", "(X;1)", `(X+1)\3`, "2/X", "|X|", "-X"},

	// What gives a variable its values.
	"1": {
		"d(X)", "d(X)", "d(X)", "p(X)", "p(X)", "p(X)", "q(X)", "q(X)", "-p(X)", "r(X,_)", "r(X,X)", "r(1..2,X)", "q(f(X))",
		"d(X+1)", "d(2*X)", "d(3-X)", "q(-X)", "r(X*X,X)", "X = 1..2", "X = (0;2)", "(X,1) = (k,1)", "not X != 1",
		"0 < X < 3", "2*X < 5, -X <= 0", "0 < X < Z < 4", "X+Z = 3, X > 0, Z > 0", "2*X+1 = 3..5",
	},
	"2": {"d(Y)", "p(Y)", "q(Y)", "r(X,Y)", "r(Y,X)", "Y = 2-|X|", "Y = X..2", "d(Y), X $rel Y", "f(Y,Y) = f(1,X)", "0 <= Y <= 2, Y < X"},
	"L": {"d(L)", "d(L)", "p(L)", "p(L)", "q(L)", "q(L)", "r(X,L)", "r(L,_)", "L = 1..2", "L = X", "0 < L < 3", "p(L;-L)", "-p(L)"},

	// Bodies.
	"part": {
		"$literal", "$literal", "$literal", "$literal", "$literal",
		"$sign$left $set $right", "$sign$set $rel $bound", "$sign$bound $rel $set",
		"$local : $L", "$local : $L, $local", "$literal : $literal", "r(L,M) : $L",
	},
	"literal": {
		"$sign$atom", "$sign$atom", "$sign$atom", "$sign$atom", "$sign$term $rel $term",
		"$sign$simple $rel $term $rel $simple", "$signp(_)", "$signr(_,$term)", "$signq(f(_))", "$sign#true", "not #false",
	},
	"local": {"$signp(L)", "$signq(L)", "$signr(L,$simple)", "$signL $rel $term", "$signq(L..2;X)", "$signr(L,_)", "$literal"},
	"atom":  {"p($term)", "p($term)", "q($term)", "q($term)", "d($term)", "-p($term)", "r($term,$simple)", "x", "y", "p(1;X,2)"},
	"sign":  {"", "", "", "not ", "not ", "not not "},
	"rel":   {"<", "<=", "=", "!=", ">", ">="},
	"term": {
		"$simple", "$simple", "$simple", "$simple", "$simple", "$simple", "$simple", "$simple", "$simple", "$simple",
		"$simple $op $simple", "$simple $op $simple", "(X-3) $op $simple", "$simple $op (X-2)", "-$simple", "~X", "|X-2|",
		"$simple..$simple", "($simple;$simple)", "f($simple)", "-f(X)", "(X,$simple)", "$odd",
	},
	"simple": {"X", "X", "X", "X", "X", "1", "1", "2", "2", "0", "3", "k"},
	"odd":    {"a", "a", "#inf", "#sup", `"s"`, "()", "-1"},
	"op":     {"+", "-", "*", "/", `\`, "**", "&", "?", "^"},

	// Aggregates.
	"set": {
		"$function { $element }", "$function { $element; $element }", "$function { $element; $element }", "$function { }",
		"{ $local : $L }", "{ $literal; $local : $L; $sign$atom }",
	},
	"element":    {"L : $L", "L : $L", "L : $L, $local", "$weight,L : $L", "$weight : $literal", "L-2,$term : $L", ": $literal"},
	"function":   {"#count", "#count", "#sum", "#sum", "#sum+", "#min", "#max"},
	"weight":     {"1", "1", "2", "-1", "-2", "0", "a", "1..2", "(1;3)"},
	"left":       {"", "", "$bound", "$bound $rel"},
	"right":      {"", "", "$bound", "$rel $bound"},
	"bound":      {"0", "1", "1", "1", "2", "2", "3", "X", "($term)"},
	"assignment": {"N = $set", "N = $set", "$set = N", "N+1 = $set", "N = $set $rel $bound"},

	// The shapes that the real grounder treats specially, and near misses of them.
	"shortcut": {"$pairwise", "$pairwise", "$equation", "$equation", "$filled"},
	"pairwise": {
		"{ p(1..3) }. :- p(A), p(B), $differ$guard.",
		"{ r(1..2,1..2) }. :- r(K,A), r(K,B), $differ$guard.",
		"{ r(1..2,1..2) }. :- r(A,_), r(B,_), $differ$guard.",
		"{ r(1..2,1..2) }. :- r(A,C), r(B,D), $differ, $link$guard.",
		"{ r(1..2,1..2) }. :- r(A,C), r(B,D), (A,C) $rel (B,D)$guard.",
		"{ q(1..3) }. :- d(A), not q(A), d(B), $signq(B), $differ$guard.",
		"{ p(1..2); q(1..2) }. :- p(A), q(K), p(B), $signq(K), $differ.",
	},
	"differ": {"A != B", "A != B", "A < B", "B < A", "not A = B", "A <= B", "A/2 != B/2", "A != B+1", "2/(A-1) != 2/(B-1)"},
	"link":   {"C = D", "C = D", "A+C = B+D", "A-C = B-D", "C != D", "A = D", "C/(A-1) = D/(B-1)"},
	"guard":  {"", "", "", ", x", ", not y", ", q(_)", ", q(1..2)", ", q(G)"},
	"equation": {
		"$digits out(A,B,C) :- n(A), n(B), n(C), $linear.",
		"$digits out(A,B,C) :- A = -2..3, n(B), C = 0..4, $linear, $signp(A).",
		"$digits out(A,B,C,D) :- n(A), n(B), n(C), n(D), $linear, A+$factor*D = B+$factor.",
		"$digits m(A,A+1) :- n(A). out(A,C) :- m(A,B), n(C), $linear, A != C.",
		"$digits out(N) :- N = #count { A,B,C : n(A), n(B), n(C), $linear }.",
		"$digits n(C) :- n(A), n(B), C = -3..7, $linear.",
	},
	"digits": {"n(0..5).", "n(-3..3).", "n(0..3;7;a).", "n(1..4). { n(6) }."},
	"linear": {
		"A+B = C", "$factor*A + $factor*B = $factor*C + $factor", "A - (B - C*$factor) = $factor",
		"10*A + B = $factor*(C+A)", "-A = B+C", "A*B = C+$factor", "A+B $rel C+$factor",
	},
	"factor": {"1", "2", "3", "-1", "-2", "0", "k"},
	"filled": {
		"c(1,1). $fill { c(X,1..3) } $upper :- d(X). $reader",
		"c(1,1..2). $fill { c(X,L) : L = 1..3; c(X,1) } $upper :- d(X). $reader",
		"c(X,X) :- d(X). { c(X,L) : $L; not c(X,3); c(X,3) } $upper :- $1. $reader",
	},
	"fill":   {"", "1", "2"},
	"upper":  {"1", "1", "2", "= 1", "< 2", "!= 1", ">= 1"},
	"reader": {"", "q(Y) :- c(1,Y).", "c(1,3) :- x.", "y :- not c(1,2).", "{ c(1,3) }."},

	"recursion": {
		"t(X,Y) :- r(X,Y). t(X,Z) :- t(X,Y), t(Y,Z). r(2,3) :- p(_). r(3,1). r(3,4).",
		"n(0). n(X+1) :- n(X), X < 4, $signp(X).",
		"n(0). n(X+1) :- n(X), not stop(X). stop(3).",
		"even(0). odd(X+1) :- even(X), X < 5. even(X+1) :- odd(X), $signq(X).",
		"p(X) :- q(X). q(X) :- p(X), $literal.",
		"n(1). n(X) :- X = 2..4, $sign$function { L : n(L), L $rel X } $rel $bound.",
		"n(1). n(X) :- X = 1..3, $sign#sum { $weight,L : n(L); $weight : $signn(X) } $rel $bound.",
		"n(0). n(X) :- X = 1..2, #sum { 2 : n(0); -L : n(L) } $rel 1.",
		"n(0). n(X) :- X = 1..2, #sum { 3 : n(0); -L,X : n(L) } > $simple.",
		"n(5). n(X) :- X = 0..4, $function { 1 : n(X+1), $literal } = 1.",
		"n(5). n(X) :- X = 0..4; n(L) : L = X+1.",
		"n(X) :- X = 1..3; $signn(L) : L = 1..3, L < X.",
		"n(X) :- X = 1..3; $signp(L) : n(L), L $rel X.",
		"n(0). n(N) :- N = $function { L : n(L), L < 2; 2 : p(1) }, N < 4.",
		"n(1). { n(L+1) : n(L), L < 3 } $right :- $1.",
		"n(X) :- d(X), not m(X). m(X) :- d(X), $signn(X+1). m(3) :- $signn(_).",
	},
}

// hole matches a $name. A $sign is written against what it negates.
var hole = regexp.MustCompile(`\$(sign|[a-z]+|[12L])`)

// A way is one entry of the grammar.
type way struct{ name, text string }

// randomProgram returns the program with the given seed, and the ways that made it.
func randomProgram(seed uint64) (text string, used []way) {
	random := rand.New(rand.NewPCG(seed, 0))
	var fill func(string) string
	fill = func(name string) string {
		name = strings.TrimPrefix(name, "$")
		text := grammar[name][random.IntN(len(grammar[name]))]
		used = append(used, way{name, text})
		return hole.ReplaceAllStringFunc(text, fill)
	}
	return fill("program") + "\n", used
}
