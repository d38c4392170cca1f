package render

import (
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
)

func TestTheCaretStandsUnderThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"{\r\n\t\"a\": 1,\t\"a\": 2\r\n}": "     \"a\": 1, \"a\": 2\n             ^\n",
		"\ufeff{\"狐🦊\": 1, \"狐🦊\": 2}":    "    {\"狐🦊\": 1, \"狐🦊\": 2}\n                ^\n",
		"{\"e\u0301\":1,\"e\u0301\":2}":   "    {\"e\u0301\":1,\"e\u0301\":2}\n           ^\n",

		`{"a":"` + strings.Repeat("é", 500) + `","a":2}`: "    …" + strings.Repeat("é", 49) + "\",\"a\":2}\n" + strings.Repeat(" ", 56) + "^\n",
	} {
		_, findings := document.Parse("f.json", []byte(text))
		var out strings.Builder
		if err := Text(&out, findings); err != nil {
			t.Fatal(err)
		}
		if _, got, _ := strings.Cut(out.String(), "\n"); got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
	}
}
