package ast

// Relation is a comparison operator: the set of outcomes that satisfy it.
type Relation uint8

// The relations.
const (
	Less Relation = 1 << iota
	Equal
	Greater
	LessEqual    = Less | Equal
	GreaterEqual = Greater | Equal
	NotEqual     = Less | Greater
)

// String returns the relation as it is written.
func (r Relation) String() string { return relationTexts[r] }

var relationTexts = [...]string{
	Less:         "<",
	Equal:        "=",
	Greater:      ">",
	LessEqual:    "<=",
	GreaterEqual: ">=",
	NotEqual:     "!=",
}

// Holds reports whether an outcome of [cmp.Compare] satisfies r.
func (r Relation) Holds(order int) bool {
	outcome := Less << (order + 1) // -1, 0 and 1 become Less, Equal and Greater
	return r&outcome != 0
}

// Negate returns the relation that holds exactly when r does not.
func (r Relation) Negate() Relation { return r ^ (Less | Equal | Greater) }

// Mirror returns the relation with its two sides swapped.
func (r Relation) Mirror() Relation {
	mirrored := r & Equal
	if r&Less != 0 {
		mirrored |= Greater
	}
	if r&Greater != 0 {
		mirrored |= Less
	}
	return mirrored
}
