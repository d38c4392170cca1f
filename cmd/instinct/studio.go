package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"slices"
	"strconv"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/ui/editor"
	"github.com/instinct/instinct/internal/ui/studio"
)

type studioFlags struct {
	scenarioFlags
	listen string
	hosts  []string
	noOpen bool

	edit, readOnly, allowEdit bool
}

func newStudioCommand() *cobra.Command {
	var flags studioFlags
	cmd := &cobra.Command{
		Use:   "studio [SCENARIO|PACK]",
		Short: "Watch a scenario in the browser, rewind it, join in, and ask why",
		Long: `Opens a local web page that plays a scenario, a built-in one by name, a saved run or a pack.
With no argument it plays the pack in this folder or, if there is none, the built-in raid.

A file of the pack that you save is reloaded at once. The page can edit the pack too, also an
empty folder; the URL that is printed holds the secret for that. Ctrl-C ends it.`,
		Example: `  instinct studio dungeon
  instinct studio mypack/scenarios/hunt.yaml --seed 7`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return flags.run(cmd, studioTarget(args, flags.pack)) },
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&flags.listen, "listen", "127.0.0.1:0", "the `address` to listen on; port 0 is any free one")
	cmd.Flags().StringArrayVar(&flags.hosts, "host", nil, "a host `name` under which the page may be asked for, besides localhost; may be repeated")
	cmd.Flags().BoolVar(&flags.noOpen, "no-open", false, "print the page's URL, but do not open a browser")
	cmd.Flags().BoolVar(&flags.readOnly, "read-only", false, "do not let the page edit the pack")
	cmd.Flags().BoolVar(&flags.allowEdit, "allow-edit", false, "let the page edit the pack even when --listen is not a loopback address")
	cmd.Flags().BoolVar(&flags.edit, "edit", false, "open in the editor, on an empty stage if the files have errors")
	cmd.MarkFlagsMutuallyExclusive("read-only", "allow-edit")
	cmd.MarkFlagsMutuallyExclusive("read-only", "edit")
	return cmd
}

// studioTarget picks what to play. A pack with no species to live a day stands for its first scenario.
func studioTarget(args []string, packDir string) string {
	name := "raid"
	if len(args) > 0 {
		name = args[0]
	} else if isFolder("scenarios") || slices.ContainsFunc(worlds.RecordKinds(), hasBareFolder) {
		name = "."
	}
	if !isFolder(name) {
		return name
	}
	selections, err := pack.Select([]string{name}, packDir)
	if err != nil {
		return name // opening it says what is wrong
	}
	files := selections[0].Files
	bare := slices.ContainsFunc(files, func(f *pack.File) bool { return f.Root != nil && worlds.PlaysBare(f.Format) })
	if i := slices.IndexFunc(files, func(f *pack.File) bool { return f.Root != nil && f.Format == pack.Scenario }); i >= 0 && !bare {
		return files[i].Root.Pos.FileName()
	}
	return name
}

// hasBareFolder reports whether the current folder has records of a kind that needs no scenario.
func hasBareFolder(kind *sim.RecordKind) bool { return kind.BareRunS > 0 && isFolder(kind.Plural) }

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func (f *studioFlags) run(cmd *cobra.Command, name string) error {
	config := studio.Config{Name: name, Pack: f.pack, Overrides: f.overrides, Workers: int(f.workers)}
	if !f.readOnly {
		config = onEmptyStage(config)
	}
	s, findings, err := studio.New(config)
	printFindings(cmd.ErrOrStderr(), findings)
	if dir := editedFolder(config); s == nil && err == nil && dir != "" && !f.readOnly {
		if f.edit {
			config = studio.Config{Name: worlds.EmptyStage, Pack: dir, Workers: config.Workers}
			s, _, err = studio.New(config)
		} else {
			_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "instinct: to mend the files in the studio, add --edit")
		}
	}
	if err != nil {
		return exitError{exitUsage, err}
	}
	if s == nil {
		return f.refusal(findings)
	}
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return exitError{exitUsage, err}
	}
	address := listener.Addr().(*net.TCPAddr)
	dir := editedFolder(config)
	barred := f.whyNoEditing(dir, address.IP)
	if f.edit && barred != nil {
		_ = listener.Close()
		return exitError{exitUsage, barred}
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	start := func(ctx context.Context, s *studio.Studio) {
		go s.Watch(ctx)
		go s.Play(ctx)
	}

	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "localhost"
	}
	if !address.IP.IsLoopback() {
		_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "instinct: the studio has no login, and others on the network can reach this address")
	}
	hosts := append(f.hosts, host)
	handler, path := s.Handler(hosts), "/"
	if barred == nil {
		e := editor.New(s, editor.Config{Dir: dir, Studio: config, Hosts: hosts, Start: start})
		defer e.Close()
		handler, path = e.Handler(), e.Path()
		if f.edit {
			path += "#edit=."
		}
	} else {
		start(ctx, s)
	}
	url := "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port)) + path
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "The studio is at %s (Ctrl-C ends it)\n", url)
	if !f.noOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(url) //nolint:errcheck // without a browser, the URL is there to copy
	}
	server := studio.Server(handler)
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return exitError{exitFailed, err}
	}
	return nil
}
