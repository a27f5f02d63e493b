package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestDocsLinks follows each relative link of the README and the docs to its file and its anchor.
func TestDocsLinks(t *testing.T) {
	enter(t, repository)
	for _, page := range manualPages(t) {
		for _, link := range relativeLinks(readPage(t, page)) {
			file, anchor, _ := strings.Cut(link, "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", page, link, err)
			} else if anchor != "" && !slices.Contains(pageAnchors(readPage(t, target)), anchor) {
				t.Errorf("%s links to %s, but %s has no such anchor", page, link, target)
			}
		}
	}
}

func TestDocsLinksAreReadAsGitHubReadsThem(t *testing.T) {
	const page = "# Views: `explain --view`\n## Steps\n## Steps\n<a id=\"val-1\"></a>\n" +
		"[`a`](a.md#steps), [b](https://example.org), `[c](code)` and [d](#val-1)\n" +
		"```sh\n# a comment, [e](fenced)\n```\n"
	if got, want := relativeLinks(page), []string{"a.md#steps", "#val-1"}; !slices.Equal(got, want) {
		t.Errorf("got the links %q, want %q", got, want)
	}
	if got, want := pageAnchors(page), []string{"views-explain---view", "steps", "steps-1", "val-1"}; !slices.Equal(got, want) {
		t.Errorf("got the anchors %q, want %q", got, want)
	}
}

var (
	fencedCode  = regexp.MustCompile("(?ms)^```.*?^```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	headingText = regexp.MustCompile(`(?m)^#+ (.*)`)
	namedAnchor = regexp.MustCompile(`<a id="([^"]+)"`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func relativeLinks(page string) (links []string) {
	prose := inlineCode.ReplaceAllString(fencedCode.ReplaceAllString(page, ""), "")
	for _, match := range linkTarget.FindAllStringSubmatch(prose, -1) {
		if hasScheme := strings.Contains(match[1], ":"); !hasScheme {
			links = append(links, match[1])
		}
	}
	return links
}

// pageAnchors names the headings as GitHub does, which numbers those that repeat.
func pageAnchors(page string) (anchors []string) {
	prose := fencedCode.ReplaceAllString(page, "")
	earlier := map[string]int{}
	for _, match := range headingText.FindAllStringSubmatch(prose, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		anchor := strings.ReplaceAll(words, " ", "-")
		if n := earlier[words]; n > 0 {
			anchor += "-" + strconv.Itoa(n)
		}
		earlier[words]++
		anchors = append(anchors, anchor)
	}
	for _, match := range namedAnchor.FindAllStringSubmatch(prose, -1) {
		anchors = append(anchors, match[1])
	}
	return anchors
}
