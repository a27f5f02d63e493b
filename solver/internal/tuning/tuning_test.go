package tuning

import "testing"

func TestEachTechniqueHasASwitchOfItsOwn(t *testing.T) {
	for i, off := range Techniques {
		for j, other := range Techniques {
			if uses := (Tuning{Off: []Technique{off}}).Uses(other); uses != (i != j) {
				t.Errorf("without %s, the use of %s is %t", off, other, uses)
			}
		}
	}
}

func TestOnlyHasteShortensPatience(t *testing.T) {
	if usual, hasty := (Tuning{}).Patience(50), (Tuning{Hasty: true}).Patience(50); usual != 50 || hasty != 1 {
		t.Errorf("got %d and %d", usual, hasty)
	}
}
