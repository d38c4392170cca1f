package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

func TestCommandsRun(t *testing.T) {
	t.Parallel()
	for _, p := range pages(t) {
		t.Run(p.path, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, b := range p.blocks {
				if p.isTutorial() && b.info != "sh" {
					continue
				}
				for _, words := range calls(t, b) {
					if words[0] == "cd" && len(words) == 2 && exists(dir, words[1]) {
						dir = filepath.Join(dir, words[1])
					} else if args, ok := instinctArgs(words); ok {
						tryCommand(t, b.place, dir, args)
					}
				}
			}
		})
	}
}

// A command in running text has placeholders for values, so only its name and flags are checked.
func TestCommandsInTextExist(t *testing.T) {
	t.Parallel()
	helps := map[string]string{}
	for _, p := range pages(t) {
		for _, span := range p.spans {
			args, ok := instinctArgs(strings.Fields(span.text))
			if !ok || args[0] != strings.ToLower(args[0]) {
				continue
			}
			if helps[args[0]] == "" {
				out, err := instinct(".", args[0], "--help")
				if err != nil {
					t.Errorf("%s: %s", span.place, out)
					continue
				}
				helps[args[0]] = out
			}
			for _, arg := range args {
				if flag, _, _ := strings.Cut(arg, "="); strings.HasPrefix(flag, "--") && !strings.Contains(helps[args[0]], " "+flag+" ") {
					t.Errorf("%s: instinct %s has no flag %s", span.place, args[0], flag)
				}
			}
		}
	}
}

// calls lists the simple commands of a shell block, those in loops and pipes too. Every variable is 1.
func calls(t *testing.T, b excerpt) (all [][]string) {
	t.Helper()
	script := b.text
	switch {
	case b.info == "console":
		script = ""
		for _, e := range exchanges(b.text) {
			script += e.command + "\n"
		}
	case b.info != "sh" && b.info != "bash" && !strings.HasPrefix(script, "instinct "):
		return nil
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(script), b.place)
	must(t, err)
	config := &expand.Config{Env: expand.FuncEnviron(func(name string) string {
		if name == "IFS" {
			return ""
		}
		return "1"
	})}
	for node := range syntax.Preorder(file) {
		call, ok := node.(*syntax.CallExpr)
		if !ok || len(call.Args) == 0 || !slices.Contains([]string{"cd", "go", "instinct"}, call.Args[0].Lit()) {
			continue
		}
		words, err := expand.Fields(config, call.Args...)
		if err != nil {
			t.Fatalf("%s: %v", b.place, err)
		}
		all = append(all, words)
	}
	return all
}

func instinctArgs(words []string) ([]string, bool) {
	for _, start := range [][]string{{"instinct"}, {"go", "run", "./cmd/instinct"}} {
		if len(words) > len(start) && slices.Equal(words[:len(start)], start) {
			return words[len(start):], true
		}
	}
	return nil, false
}

var (
	readersFile = regexp.MustCompile(`^(my-?pack|ai)$|^[\w./-]*(/|\.(ya?ml|json)$)`)
	outside     = regexp.MustCompile(`(^|=)(/|\.\.)`)
	crowd       = regexp.MustCompile(`count=\d{3,}`)
)

func tryCommand(t *testing.T, place, dir string, args []string) {
	t.Helper()
	out, err := instinct(dir, append(slices.Clone(args), "--help")...) // which reads the flags and their values
	if err == nil && args[0] != "studio" && !slices.ContainsFunc(args, outside.MatchString) {
		out, err = instinct(dir, shortened(args)...)
		if slices.ContainsFunc(args, func(arg string) bool {
			return readersFile.MatchString(arg) && !exists(dir, arg) && strings.Contains(out, arg)
		}) {
			return // it got as far as looking for the reader's file
		}
		if args[0] == "tune" && strings.Contains(out, "The nearest was") {
			return // which is all that so few runs can give
		}
	}
	if err != nil {
		t.Errorf("%s: instinct %s: %v\n%s", place, strings.Join(args, " "), err, out)
	}
}

// shortened relies on the later of two flags winning.
func shortened(args []string) []string {
	short := make([]string, len(args))
	for i, arg := range args {
		short[i] = crowd.ReplaceAllString(arg, "count=20")
	}
	switch args[0] {
	case "run":
		return append(short, "--duration", "20s")
	case "sweep":
		return append(short, "--duration", "20s", "--seeds", "1-2")
	case "tune":
		return append(short, "--duration", "20s", "--budget", "2")
	}
	return short
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil && filepath.IsLocal(name)
}
