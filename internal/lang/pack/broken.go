package pack

import "regexp"

// namesInText finds id: NAME and slug: NAME in text that cannot be parsed.
var namesInText = regexp.MustCompile(`\b(id|slug)["']?\s*:\s*["']?([\pL\d_-]+)`)

// indexBroken notes the names that unreadable files seem to give themselves.
func (p *Pack) indexBroken() {
	const headBytes = 16 << 10 // names come early
	p.broken = map[[2]string]*File{}
	for _, f := range p.files {
		if f.Root != nil || f.Program != nil || !f.Findings.HasErrors() {
			continue
		}
		text := f.Findings[0].Pos.File.Text
		seen := map[string]bool{}
		for _, match := range namesInText.FindAllStringSubmatch(text[:min(len(text), headBytes)], -1) {
			if key := match[1]; !seen[key] {
				seen[key], p.broken[[2]string{key, match[2]}] = true, f
			}
		}
	}
}

// BrokenFileOf returns the unreadable file whose key (id or slug) seems to be
// name, or nil. A reference to it should then meet that file's findings, not
// be called unknown or, worse, fall through to a built-in of the same name.
func (p *Pack) BrokenFileOf(key, name string) *File { return p.broken[[2]string{key, name}] }
