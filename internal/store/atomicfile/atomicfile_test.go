package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Fatalf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func start(t *testing.T, name, text string) *File {
	t.Helper()
	f, err := Create(name)
	check(t, err)
	_, err = f.Write([]byte(text))
	check(t, err)
	return f
}

func TestOldFileStaysUntilCommit(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "out")
	check(t, os.WriteFile(name, []byte("old"), 0o600))
	start(t, name, "dropped").Discard()
	f := start(t, name, "new")
	wantText(t, name, "old")
	check(t, f.Commit())
	f.Discard()
	wantText(t, name, "new")
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestCommitIfAsksWhenOnlyTheRenamingIsLeft(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "out")
	check(t, os.WriteFile(name, []byte("old"), 0o600))
	err := start(t, name, "new").CommitIf(func() error {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if entry.Name() != "out" {
				wantText(t, filepath.Join(dir, entry.Name()), "new")
				return os.ErrExist
			}
		}
		return nil
	})
	wantText(t, name, "old")
	if entries, _ := os.ReadDir(dir); !errors.Is(err, os.ErrExist) || len(entries) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
}

func TestWritesThroughLink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	check(t, os.WriteFile(target, nil, 0o600))
	if err := os.Symlink(target, link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	check(t, start(t, link, "new").Commit())
	wantText(t, target, "new")
}

func TestErrorNamesTheUsersFile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "missing", "out")
	if _, err := Create(name); err == nil || !strings.Contains(err.Error(), name) {
		t.Errorf("got %v", err)
	}
}

func TestAKilledWriterLeavesNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file keeps its name here")
	}
	dir := t.TempDir()
	defer start(t, filepath.Join(dir, "out"), "half").Discard()
	if entries, _ := os.ReadDir(dir); len(entries) != 0 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestOnlyOldLeftoversAreRemoved(t *testing.T) {
	dir := t.TempDir()
	old, fresh := ".instinct-"+strings.Repeat("A", 26)+".tmp", ".instinct-"+strings.Repeat("B", 26)+".tmp"
	const usersOwn = ".instinct-notes.tmp"
	for _, name := range []string{old, fresh, usersOwn} {
		check(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		if name != fresh {
			check(t, os.Chtimes(filepath.Join(dir, name), time.Unix(1, 0), time.Unix(1, 0)))
		}
	}
	start(t, filepath.Join(dir, "out"), "").Discard()
	if entries, _ := os.ReadDir(dir); len(entries) != 2 || entries[0].Name() != fresh || entries[1].Name() != usersOwn {
		t.Errorf("the folder holds %v", entries)
	}
}
