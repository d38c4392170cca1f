package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTutorials(t *testing.T) {
	t.Parallel()
	followed := 0
	for _, p := range pages(t) {
		if p.isTutorial() {
			followed++
			t.Run(filepath.Base(p.path), func(t *testing.T) {
				t.Parallel()
				follow(t, p)
			})
		}
	}
	if followed == 0 {
		t.Error("found no tutorials")
	}
}

func follow(t *testing.T, p page) {
	term := newTerminal(t)
	for _, b := range p.blocks {
		switch b.info {
		case "yaml", "go":
			save(t, fileOf(t, term, b), b.text)
		case "diff":
			patch(t, fileOf(t, term, b), b)
		case "console", "console fails":
			for _, e := range exchanges(b.text) {
				term.run(b, e)
			}
		case "console background":
			term.serve(b)
		case "text background":
			term.await(b.place, b.text)
		case "sh": // left to TestCommandsRun
		default:
			t.Fatalf("%s: a tutorial cannot have a %q block", b.place, b.info)
		}
	}
}

var fileComment = regexp.MustCompile(`^(?:#|//) (\S+)\n`)

func fileOf(t *testing.T, term *terminal, b excerpt) string {
	t.Helper()
	m := fileComment.FindStringSubmatch(b.text)
	if m == nil || !filepath.IsLocal(m[1]) {
		t.Fatalf("%s: the first line must be a comment with the file's path", b.place)
	}
	return filepath.Join(term.shell.Dir, m[1])
}

// save renames the file into place, since a server may be reading it.
func save(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path+"~", []byte(text), 0o644))
	must(t, os.Rename(path+"~", path))
}

func patch(t *testing.T, path string, b excerpt) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	before, after := "\n", "\n"
	for line := range strings.Lines(fileComment.ReplaceAllString(b.text, "")) {
		text := line[min(2, len(line)-1):]
		if line[0] != '+' {
			before += text
		}
		if line[0] != '-' {
			after += text
		}
	}
	if n := strings.Count(string(data), before); n != 1 {
		t.Fatalf("%s: the lines to change are in the file %d times", b.place, n)
	}
	save(t, path, strings.Replace(string(data), before, after, 1))
}

// exchange is a command, and the output that the page shows for it.
type exchange struct{ command, shown string }

func exchanges(console string) (all []exchange) {
	for _, part := range strings.Split("\n"+console, "\n$ ")[1:] {
		command, shown, _ := strings.Cut(strings.ReplaceAll(strings.TrimSuffix(part, "\n"), "\\\n", "")+"\n", "\n")
		all = append(all, exchange{command, shown})
	}
	return all
}

// matches reports whether the output is what is shown. A line of "..." is any number of lines;
// within a line, it is any part of that line.
func matches(shown, output string) bool {
	pattern := "^"
	for line := range strings.Lines(shown) {
		if line == "...\n" {
			pattern += `(?s:.*\n)?`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, ".*")
		}
	}
	return regexp.MustCompile(pattern + "$").MatchString(output)
}

func TestOnlyDotsLeaveOutputOut(t *testing.T) {
	for shown, want := range map[string]bool{
		"a b\nc\n": true, "...\nc\n": true, "a...\n...\nc\n...\n": true,
		"": false, "a b\n": false, "c\n": false, "a...\n": false, "...\nb\n...\n": false, "a.b\nc\n": false,
	} {
		if got := matches(shown, "a b\nc\n"); got != want {
			t.Errorf("%q: got %t", shown, got)
		}
	}
}
