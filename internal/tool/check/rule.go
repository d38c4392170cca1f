package check

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/instinct/instinct/internal/sim/worlds"
)

// Each file holds a family of rules: its title, then for each rule a line
// "== Code severity", its text, and the files of an example. In those,
// «wrong¦right» marks the fault and its fix. The tests lint both versions.
//
//go:embed rules/*.txt
var ruleFiles embed.FS

// Rule describes one code.
type Rule struct {
	Code, Severity, Family, Text string
	example                      []txtar.File
}

// ExampleFile is a file of a rule's example, with the fault and without.
type ExampleFile struct{ Name, Wrong, Right string }

var faultMark = regexp.MustCompile(`(?s)«(.*?)¦(.*?)»`)

// Rules lists every rule, family by family.
var Rules = sync.OnceValue(func() []Rule {
	var rules []Rule
	for _, family := range families() {
		sections := strings.Split(family, "\n== ")
		for _, section := range sections[1:] {
			heading, rest, _ := strings.Cut(section, "\n")
			code, severity, _ := strings.Cut(heading, " ")
			archive := txtar.Parse([]byte(strings.TrimSpace(rest) + "\n"))
			rules = append(rules, Rule{code, severity, strings.TrimSpace(sections[0]), strings.TrimSpace(string(archive.Comment)), archive.Files})
		}
	}
	return rules
})

// families returns the text of each family. The worlds' own come before that of scenarios, which
// builds on them.
func families() []string {
	var texts []string
	names, _ := fs.Glob(ruleFiles, "rules/*.txt") // the pattern is sound
	for _, name := range names {
		if strings.HasSuffix(name, "-scenarios.txt") {
			for _, world := range worlds.Known() {
				texts = append(texts, world.LintRules)
			}
		}
		data, _ := ruleFiles.ReadFile(name) // and so the file is there
		texts = append(texts, string(data))
	}
	return texts
}

// Codes lists the code of every rule.
func Codes() []string {
	var codes []string
	for _, rule := range Rules() {
		codes = append(codes, rule.Code)
	}
	return codes
}

// Find returns the rule with a code, in any case.
func Find(code string) (Rule, bool) {
	for _, rule := range Rules() {
		if strings.EqualFold(rule.Code, code) {
			return rule, true
		}
	}
	return Rule{}, false
}

// Example returns the files of the rule's example. A few rules, about things
// that no small file can show, have none.
func (r Rule) Example() []ExampleFile {
	var files []ExampleFile
	for _, f := range r.example {
		files = append(files, ExampleFile{f.Name, faultMark.ReplaceAllString(string(f.Data), "$1"), faultMark.ReplaceAllString(string(f.Data), "$2")})
	}
	return files
}

// Diff shows the example with a - before each line at fault, and a + before
// its fix.
func (r Rule) Diff() string {
	var out strings.Builder
	for _, f := range r.example {
		if len(r.example) > 1 || path.Dir(f.Name) != "." {
			fmt.Fprintf(&out, "  # %s\n", f.Name)
		}
		for line := range strings.Lines(string(f.Data)) {
			if !faultMark.MatchString(line) {
				out.WriteString("  " + line)
				continue
			}
			for i, sign := range []string{"- ", "+ "} {
				if version := faultMark.ReplaceAllString(line, fmt.Sprintf("${%d}", i+1)); strings.TrimSpace(version) != "" {
					out.WriteString(sign + version)
				}
			}
		}
	}
	return out.String()
}

// WriteMarkdown writes the reference of all rules.
func WriteMarkdown(w io.Writer) {
	family := ""
	for _, rule := range Rules() {
		if rule.Family != family {
			family = rule.Family
			_, _ = fmt.Fprintf(w, "\n## %s\n", family)
		}
		_, _ = fmt.Fprintf(w, "\n### %s\n\n*%s.* %s\n", rule.Code, strings.ToUpper(rule.Severity[:1])+rule.Severity[1:], rule.Text)
		if diff := rule.Diff(); diff != "" {
			_, _ = fmt.Fprintf(w, "\n```diff\n%s```\n", diff)
		}
	}
}
