package check

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

var update = flag.Bool("update", false, "rewrite docs/lint.md")

func lintFiles(files map[string]string) document.Findings {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	p := pack.Load(fsys, "")
	return Files(p, p.All())
}

// Each example gives its own finding and no other, and its fix gives none.
func TestEachRuleFiresOnItsExampleAndNotOnTheNearMiss(t *testing.T) {
	for _, rule := range Rules() {
		t.Run(rule.Code, func(t *testing.T) {
			wrong, right := map[string]string{}, map[string]string{}
			for _, f := range rule.Example() {
				wrong[f.Name], right[f.Name] = f.Wrong, f.Right
			}
			if len(wrong) == 0 {
				t.Skip("tested where it arises")
			}
			if got := lintFiles(wrong); len(got) != 1 || got[0].Code != rule.Code || string(got[0].Severity) != rule.Severity || got[0].Pos.Line == 0 {
				t.Errorf("the fault gives:\n%v", got)
			}
			if got := lintFiles(right); len(got) > 0 {
				t.Errorf("the fix gives:\n%v", got)
			}
		})
	}
}

func TestEveryCodeInTheSourceHasARule(t *testing.T) {
	reported := regexp.MustCompile(`\.(?:Error|Warn)\(.*?, "([A-Z][a-z]+[A-Za-z]*)",`)
	err := filepath.WalkDir("../../..", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Base(name) == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		text, err := os.ReadFile(name)
		for _, match := range reported.FindAllSubmatch(text, -1) {
			if !slices.Contains(Codes(), string(match[1])) {
				t.Errorf("%s reports %s, which is not in rules/", name, match[1])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheManualListsTheRules(t *testing.T) {
	const page, marker = "../../../docs/lint.md", "<!-- The rest is written by: go test ./internal/tool/check -update -->\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	intro, _, _ := strings.Cut(string(text), marker)
	want := bytes.NewBufferString(intro + marker)
	WriteMarkdown(want)
	if *update {
		if err := os.WriteFile(page, want.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if !bytes.Equal(text, want.Bytes()) {
		t.Error("docs/lint.md is out of date; run: go test ./internal/tool/check -update")
	}
}
