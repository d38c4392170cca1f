package manual

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

// patience bounds the wait for a server's output, which includes building it. Only a failing test waits that long.
const patience = 2 * time.Minute

// terminal is the reader's shell, which starts in an empty folder.
type terminal struct {
	t      *testing.T
	shell  *interp.Runner
	server chunks // what the latest server prints; closed when it ends
}

// chunks passes what is written to a channel.
type chunks chan string

func (c chunks) Write(p []byte) (int, error) {
	c <- string(p)
	return len(p), nil
}

func newTerminal(t *testing.T) *terminal {
	env := append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-mod=mod -buildvcs=false -ldflags=-s -vet=off")
	shell, err := interp.New(interp.Dir(t.TempDir()), interp.Env(expand.ListEnviron(env...)), interp.ExecHandlers(offline))
	must(t, err)
	return &terminal{t: t, shell: shell}
}

// offline takes the module from this checkout, and keeps the studio from opening a browser.
func offline(next interp.ExecHandlerFunc) interp.ExecHandlerFunc {
	return func(ctx context.Context, args []string) error {
		switch {
		case slices.Equal(args, []string{"go", "get", module}):
			sums, err := os.ReadFile(filepath.Join(checkout, "go.sum"))
			err = errors.Join(err, os.WriteFile(filepath.Join(interp.HandlerCtx(ctx).Dir, "go.sum"), sums, 0o644))
			if err != nil {
				return err
			}
			args = []string{"go", "mod", "edit", "-require", module + "@v0.0.0", "-replace", module + "=" + checkout}
		case len(args) > 1 && args[0] == "instinct" && args[1] == "studio":
			args = append(args, "--no-open")
		}
		return next(ctx, args)
	}
}

func enter(ctx context.Context, shell *interp.Runner, command string, out io.Writer) error {
	file, err := syntax.NewParser().Parse(strings.NewReader(command), "")
	err = errors.Join(err, interp.StdIO(nil, out, out)(shell))
	if err != nil {
		return err
	}
	return shell.Run(ctx, file)
}

func (term *terminal) run(b excerpt, e exchange) {
	t := term.t
	t.Helper()
	var want error
	if b.info == "console fails" {
		want = interp.ExitStatus(1)
	}
	var out strings.Builder
	if err := enter(t.Context(), term.shell, e.command, &out); !errors.Is(err, want) {
		t.Fatalf("%s: %s ended with %v, want %v\n%s", b.place, e.command, err, want, &out)
	}
	if !matches(e.shown, out.String()) {
		t.Errorf("%s: %s printed\n%s\nbut the page shows\n%s", b.place, e.command, &out, e.shown)
	}
}

var loopbackURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+\S*`)

// serve starts a command that runs until the test ends, and asks it for its page.
func (term *terminal) serve(b excerpt) {
	t := term.t
	t.Helper()
	e, shell, out := exchanges(b.text)[0], term.shell.Subshell(), make(chunks, 1000)
	term.server = out
	go func() {
		_ = enter(t.Context(), shell, e.command, out) // await reports an early end
		close(out)
	}()
	t.Cleanup(func() {
		for range out { // until it has ended
		}
	})
	response, err := http.Get(loopbackURL.FindString(term.await(b.place, e.shown)))
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	if kind := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || !strings.HasPrefix(kind, "text/html") {
		t.Errorf("%s: the page is %s, %s", b.place, response.Status, kind)
	}
}

// await reads the server's output until it is what the page shows.
func (term *terminal) await(place, shown string) (output string) {
	term.t.Helper()
	timeout := time.After(patience)
	for running := true; running; {
		select {
		case chunk, open := <-term.server:
			output += chunk
			if matches(shown, output) {
				return output
			}
			running = open
		case <-timeout:
			running = false
		}
	}
	term.t.Fatalf("%s: the server printed\n%s\nbut the page shows\n%s", place, output, shown)
	return ""
}
