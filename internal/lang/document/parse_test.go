package document

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func asUTF16(text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return encoded
}

func TestFilesAsSavedReadAlike(t *testing.T) {
	const want = `{a: {b: [0.5, "é狐"]}}`
	texts := map[string]string{
		"plain.json":    "{\n\t\"a\": {\"b\": [0.5, \"é狐\"]}\n}\n",
		"comments.JSON": "// \"[\n{\"a\": /* , */ {\"b\": [5e-1, \"\\u00e9狐\",],},} // end",
		"block.yaml":    "a:\n  b:\n    - 0.5\n    - é狐\n",
		"tabs.YAML":     "a:\n\tb: [.5,\té狐,] # it's\n",
		"markers.yml":   "---\n---\na: {b: [0.5, 'é狐']}\n...\n---\n",
		"json.yaml":     `{"a":{"b":[0.5,"é狐"]}}`,
		"merged.yaml":   "a:\n  <<: {b: [0.5, é狐]}\n",
	}
	for name, text := range texts {
		for form, saved := range map[string]string{
			"as it is": text, "BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"),
			"UTF-16LE": asUTF16(text, unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": asUTF16(text, unicode.BigEndian, unicode.UseBOM),
		} {
			if root, findings := Parse(name, []byte(saved)); root.String() != want || len(findings) > 0 {
				t.Errorf("%s, %s: got %s\n%v", name, form, root, findings)
			}
		}
	}
}

func TestOneSlipGivesOneFindingWithItsCause(t *testing.T) {
	for _, c := range []struct{ ext, text, place, cause string }{
		{"yaml", "cond: !is_day", "1:7 Syntax", "quote the expression"},
		{"yaml", "cond: !is_day && x", "1:7 Syntax", "quote the expression"},
		{"yaml", "cond: !is_day || x", "1:7 Syntax", "quote the expression"},
		{"yaml", "cond: ! is_day", "1:7 Syntax", "quote the expression"},
		{"yaml", "{cond: !is_day}", "1:8 Syntax", "quote the expression"},
		{"yaml", "{cond: !is_day && x, name: a}", "1:8 Syntax", "quote the expression"},
		{"yaml", "all: [a, !(b && c)]", "1:10 Syntax", "quote the expression"},
		{"yaml", "from: *\n", "1:8 Syntax", "quote it"},
		{"yaml", "act: {do:idle}", "1:7 Syntax", "space after the colon"},
		{"yaml", "a:\n\u00a0\u00a0b: 1", "2:1 Syntax", "no-break spaces"},
		{"yaml", "a: 1\nb: é\x01", "2:5 Syntax", "control characters"},
		{"yaml", "a: 1\n---\n---\nb: 1", "3:1 Syntax", "second document"},
		{"yaml", "a: 1\r\nb: {狐: 1, 狐: 2}", "2:11 DuplicateKey", "line 2"},
		{"yaml", "a: \"x\u2028y\"\r\na: 2", "2:1 DuplicateKey", "line 1"},
		{"json", "{\r\n\t\"🦊\": 1,\t\"🦊\": 2}", "2:10 DuplicateKey", "line 2"},
		{"yaml", "a:\u00a01\nb: 2", "1:3 Syntax", "no-break space"},
		{"yaml", "a:\n\tb: 1\nc:\n  d: 1", "4:1 Syntax", "not both"},
		{"yaml", "```yaml\na: 1\n```", "1:1 Syntax", "Markdown fence"},
		{"json", "```json\n{}\n```", "1:1 Syntax", "Markdown fence"},
		{"json", " \n", "1:1 Syntax", "empty"},
		{"json", `{"a": 0,5}`, "1:8 Syntax", "decimal comma: write 0.5"},
		{"json", `{"a": 1,000,000}`, "1:8 Syntax", "write 1000000"},
		{"json", "{\"a\": \"b,\n\"c\": 1}", "1:7 Syntax", "not closed"},
		{"json", `{"a": "C:\maps"}`, "1:7 Syntax", "backslash"},
		{"json", "# note\n{}", "1:1 Syntax", "starts with //"},
		{"json", "[\"caf\xe9\"]", "1:6 Syntax", "save the file as UTF-8"},
		{"json", "\ufeff[\"caf\xe9\"]", "1:6 Syntax", "save the file as UTF-8"},
		{"json", asUTF16("{}", unicode.LittleEndian, unicode.IgnoreBOM), "1:2 Syntax", "UTF-16 without"},
	} {
		_, got := Parse("f."+c.ext, []byte(c.text))
		if len(got) != 1 || fmt.Sprintf("%d:%d %s", got[0].Pos.Line, got[0].Pos.Column, got[0].Code) != c.place || !strings.Contains(got[0].Text(), c.cause) {
			t.Errorf("%q: want %s, %q; got:\n%v", c.text, c.place, c.cause, got)
		}
	}
}

func TestADecimalCommaInBracesIsNotReadAsAWholeNumber(t *testing.T) {
	root, _ := Parse("f.yaml", []byte("{a: 1,5, b: 2,c: 3, 4}"))
	if want := `{a: "1,5", b: 2, c: 3, 4: null}`; root.String() != want {
		t.Errorf("got %s, want %s", root, want)
	}
}

func TestSplitFindsEveryColumnOfLongLines(t *testing.T) {
	line := []rune(strings.Repeat("a狐\té", 100))
	file := NewFile("f", strings.Repeat(string(line)+"\r\n", 3))
	for i := range 3 * (len(line) + 1) {
		row, cut := i/(len(line)+1), i%(len(line)+1)
		if before, after := (Pos{File: file, Line: int32(row + 1), Column: int32(cut + 1)}).Split(); before != string(line[:cut]) || after != string(line[cut:]) {
			t.Fatalf("line %d, column %d: cut after %q", row+1, cut+1, before)
		}
	}
}
