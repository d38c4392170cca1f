package guide

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

// names hands out the paths of pages, each once.
type names map[string]bool

const maxNameBytes = 60

var (
	unsafeRun  = regexp.MustCompile(`[^a-z0-9_-]+`)
	deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com[0-9]|lpt[0-9])$`) // on Windows, with any extension
)

// take returns a path that any file system and any URL can hold. An id that is unfit for one gets
// its hash added, so its page keeps its address whatever else the pack holds.
func (n names) take(folder, id string) string {
	name := unsafeRun.ReplaceAllString(strings.ToLower(id), "-")
	name = strings.Trim(name[:min(len(name), maxNameBytes)], "-")
	if name != id || name == "" || deviceName.MatchString(name) {
		sum := sha256.Sum256([]byte(id))
		name = strings.TrimPrefix(fmt.Sprintf("%s-%x", name, sum[:4]), "-")
	}
	path := folder + "/" + name + ".html"
	for i := 2; n[path]; i++ {
		path = fmt.Sprintf("%s/%s.%d.html", folder, name, i)
	}
	n[path] = true
	return path
}
