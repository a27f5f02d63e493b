package render

// horizon says which call of an incremental program the rest of the page is about.
func (p *page) horizon(step *int) {
	if step != nil {
		p.say("At horizon %d: the steps up to %[1]d are grounded, and query(%[1]d) holds.\n", *step)
	}
}
