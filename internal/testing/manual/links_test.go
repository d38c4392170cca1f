package manual

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestLinksResolve(t *testing.T) {
	all := pages(t)
	anchors := map[string]map[string]bool{}
	for _, p := range all {
		anchors[p.path] = anchorsOf(p)
	}
	for _, p := range all {
		for _, link := range p.links {
			u, err := url.Parse(link.text)
			must(t, err)
			if u.IsAbs() {
				continue
			}
			target := p.path
			if u.Path != "" {
				target = path.Join(path.Dir(p.path), u.Path)
			}
			if _, err := os.Stat(filepath.Join(checkout, target)); err != nil || !filepath.IsLocal(target) {
				t.Errorf("%s: %s leads to no file of the project", link.place, link.text)
			} else if u.Fragment != "" && !anchors[target][u.Fragment] {
				t.Errorf("%s: %s has no heading for #%s", link.place, target, u.Fragment)
			}
		}
	}
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(p page) map[string]bool {
	anchors := map[string]bool{}
	for _, heading := range p.headings {
		base := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading.text), ""), " ", "-")
		name := base
		for i := 1; anchors[name]; i++ {
			name = fmt.Sprint(base, "-", i)
		}
		anchors[name] = true
	}
	return anchors
}
