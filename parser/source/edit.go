package source

// An Edit puts Text in the place of a span, which is empty for an insertion.
type Edit struct {
	Span Span
	Text string
}

// Title says what e does, as the label of a button.
func (e Edit) Title() string {
	if e.Span.Start == e.Span.End {
		return "Insert " + Printable(Brief(e.Text))
	}
	return Printable("Change " + Brief(e.Span.Text()) + " to " + Brief(e.Text))
}
