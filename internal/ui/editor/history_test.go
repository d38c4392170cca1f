package editor

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAFileThatChangedOnDiskDoesNotBarTheHistoryOfOthers(t *testing.T) {
	s := open(t, gate, scenarioFile)
	for i, file := range []string{creatureFile, treeFile, scenarioFile, treeFile} {
		s.edit(file, fmt.Sprintf("{'op': 'set', 'path': ['name'], 'value': 'Edit %d'}", i))
	}
	edited, mine := s.text(creatureFile), s.text(treeFile)+"# mine\n"
	s.put(treeFile, mine)
	s.refuses("undo", "{}", "changed on disk")
	for _, file := range []string{scenarioFile, creatureFile} {
		s.call("undo", "{}", nil)
		s.holds(file, gate[file])
	}
	s.refuses("undo", "{}", "no such edit")
	s.holds(treeFile, mine)

	s.call("redo", "{}", nil)
	s.holds(creatureFile, edited)
	must(t, os.Remove(filepath.Join(s.dir, scenarioFile)))
	s.refuses("redo", "{}", "changed on disk")
	s.refuses("redo", "{}", "no such edit")
}

// extraction is an edit of two files, in which a node goes from one to the other.
func extraction(d *documents) edit {
	at := path{"root", "selector", 0}
	return edit{
		File: treeFile, Version: versionOf(d.pack.File(treeFile)),
		New: &newFile{Kind: "program", ID: "shout", World: "combat", Root: at},
		Ops: []op{{Op: "set", Path: at, Value: []byte(`{"subtree": "shout"}`)}},
	}
}

const packToSave = "INSTINCT_TEST_PACK_TO_SAVE"

// saveUntilKilled makes an edit, and undoes and redoes it for as long as the test that started it lives.
func saveUntilKilled(t *testing.T, dir string) {
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	d := newDocuments(dir)
	d.reload()
	_, err := d.apply(extraction(d))
	for from, to := &d.done, &d.undone; err == nil; from, to = to, from {
		d.reload()
		_, err = d.travel(from, to)
	}
	t.Fatal(err)
}

// killAfter starts a process that saves, and kills it as soon as its folder has been seen to change so often.
func killAfter(t *testing.T, dir string, changes int) {
	look := func() (seen string) {
		entries, _ := os.ReadDir(filepath.Join(dir, "behaviors"))
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil {
				seen += fmt.Sprintln(info.Name(), info.Size())
			}
		}
		return seen
	}
	var output strings.Builder
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env, child.Stdout = append(os.Environ(), packToSave+"="+dir), &output
	_, err := child.StdinPipe()
	must(t, err)
	seen, ended := look(), make(chan error, 1)
	must(t, child.Start())
	go func() { ended <- child.Wait() }()
	for changes > 0 && len(ended) == 0 {
		if now := look(); now != seen {
			seen, changes = now, changes-1
		}
	}
	_ = child.Process.Kill() // it may have failed already
	if err := <-ended; changes > 0 {
		t.Fatalf("the process ended by itself: %v\n%s", err, &output)
	}
}

func TestAKillInMidSaveLosesNothing(t *testing.T) {
	if dir := os.Getenv(packToSave); dir != "" {
		saveUntilKilled(t, dir)
	}
	old := gate[treeFile] + strings.Repeat("# A long file takes a while to write.\n", 2000)
	for changes := 1; changes <= 24; changes++ {
		s := &session{T: t, dir: t.TempDir()}
		s.put(treeFile, old)
		d := newDocuments(s.dir)
		d.reload()
		planned, err := d.plan(extraction(d))
		must(t, err)
		whole := map[string]string{}
		for _, c := range planned {
			whole[c.name] = string(c.after)
		}

		killAfter(t, s.dir, changes)
		d.reload()
		var left []string
		for _, file := range d.pack.All() {
			left = append(left, string(file.Data))
		}
		subtree := whole["behaviors/shout.yaml"]
		if !slices.Equal(left, []string{old}) && !slices.Equal(left, []string{subtree, old}) && !slices.Equal(left, []string{subtree, whole[treeFile]}) {
			t.Fatalf("after %d changes, the pack holds %.400q", changes, left)
		}
	}
}
