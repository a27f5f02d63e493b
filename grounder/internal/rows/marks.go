package rows

// Marks is a set of small numbers, such as those of rows, that is emptied in
// constant time. The zero value is empty.
type Marks struct {
	stamps []uint32 // by number: one more than the round in which it was last marked
	round  uint32
}

// Clear removes all marks.
func (m *Marks) Clear() { m.round++ }

// Mark marks number, and reports whether that is new.
func (m *Marks) Mark(number int) bool {
	for number >= len(m.stamps) {
		m.stamps = Push(m.stamps, 0)
	}
	isNew := m.stamps[number] != m.round+1
	m.stamps[number] = m.round + 1
	return isNew
}
