package render

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/instinct/instinct/internal/lang/document"
)

func TestSARIFHasWhatCodeScanningNeeds(t *testing.T) {
	root, _ := document.Parse("f.yaml", []byte("é: [1,\n  22]"))
	var out strings.Builder
	if err := SARIF(&out, document.Findings{{Pos: root.Get("é").Pos, Code: "WrongType", Message: "write {do: \u009b}"}}); err != nil {
		t.Fatal(err)
	}
	type message struct{ Text string }
	var log struct {
		Runs []struct {
			Tool struct {
				Driver struct {
					Rules []struct{ ShortDescription, FullDescription, Help message }
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(out.String()), &log); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`"write {{do: \u009b}}"`, `"startColumn": 4`, `"endLine": 2`, `"endColumn": 6`} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the log lacks %s", want)
		}
	}
	for _, rule := range log.Runs[0].Tool.Driver.Rules {
		for _, text := range []string{rule.ShortDescription.Text, rule.FullDescription.Text} {
			if len(text) < 10 || utf8.RuneCountInString(text) > maxDescription || rule.Help.Text == "" {
				t.Errorf("a rule has the description %q", text)
			}
		}
	}
}
