package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
)

// wholeFile matches an example that is more than a fragment: it names its format, or is a program.
var wholeFile = regexp.MustCompile(`format"?: "?(instinct|speeeecies)/|(?m)^kind: (bt|fsm)`)

// The whole files form one pack, since one page may name a program that another shows.
func TestExampleFilesLintAndPass(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata")))
	must(t, os.Mkdir(filepath.Join(dir, "behaviors"), 0o755))
	for _, p := range pages(t) {
		for _, b := range p.blocks {
			if p.isTutorial() || b.info != "yaml" && b.info != "json" {
				continue
			}
			name := strings.NewReplacer("/", "-", ":", "-line-").Replace(b.place) + "." + b.info
			switch {
			case wholeFile.MatchString(b.text):
				must(t, os.WriteFile(filepath.Join(dir, "behaviors", name), []byte(b.text), 0o644))
			case b.info == "json" && strings.Contains(b.text, "}\n{"): // JSON Lines
				for line := range strings.Lines(b.text) {
					checkSyntax(t, name, line)
				}
			default:
				checkSyntax(t, name, b.text)
			}
		}
	}
	for _, command := range []string{"lint", "test"} {
		if out, err := instinct(dir, command); err != nil {
			t.Errorf("instinct %s: %v\n%s", command, err, out)
		}
	}
}

func checkSyntax(t *testing.T, name, text string) {
	t.Helper()
	if _, findings := document.Parse(name, []byte(text)); findings.HasErrors() {
		t.Error(findings)
	}
}
