package guide

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/pack"
)

var update = flag.Bool("update", false, "rewrite docs/vocabularies.md")

const vocabulariesHead = `# Vocabularies

<!-- Written by: go test ./internal/tool/guide -update -->

All that a program can name in the built-in vocabularies: [wildlife](#wildlife) for species,
[combat](#combat) for creatures, and [bot](#bot) for the players of a combat scenario.
[Programs](programs.md) says how to write conditions and actions. The [field guide](guide.md) has the
same for a pack's own vocabularies.
`

func TestVocabulariesPageIsCurrent(t *testing.T) {
	const file = "../../../docs/vocabularies.md"
	var page strings.Builder
	page.WriteString(vocabulariesHead)
	g := New(pack.New(), ".", "")
	for _, name := range []string{"wildlife", "combat", "bot"} {
		v := g.byCatalog[name]
		fmt.Fprintf(&page, "\n## %s\n", name)
		writeTerms(&page, name+" sensors", "| Sensor | Type | Meaning |", v.Sensors)
		writeTerms(&page, name+" predicates", "| Predicate | Value | Meaning, and other keys |", v.Predicates)
		writeTerms(&page, name+" actions", "| Action | Kind | Meaning, and arguments |", v.Actions)
	}
	if *update {
		if err := os.WriteFile(file, []byte(page.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if old, _ := os.ReadFile(file); string(old) != page.String() {
		t.Error("docs/vocabularies.md is out of date; run go test ./internal/tool/guide -update")
	}
}

func writeTerms(page *strings.Builder, title, header string, terms []term) {
	escape := strings.NewReplacer("|", `\|`, "<", "&lt;", "*", `\*`).Replace
	fmt.Fprintf(page, "\n### %s\n\n%s\n|---|---|---|\n", heading(title), header)
	for _, t := range terms {
		meaning := escape(t.Doc)
		for _, arg := range t.Args {
			meaning += fmt.Sprintf("<br>`%s` (%s): %s", arg.Name, arg.Form, escape(arg.Doc))
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", t.Name, t.Form, meaning)
	}
}
