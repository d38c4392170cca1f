package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The studio takes the flags of run, so a row's command must give its figures there too.
func TestSweepRowsReplayThroughAShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	var stderr bytes.Buffer
	if execute([]string{
		"sweep", "../../internal/tool/sweep/testdata/pack/scenarios/duel.yaml", "--seeds", "4-5", "--duration", "25s", "--out", dir,
		"--set", `players.0.id="it's $HOME; é"`, "--vary", "players.*.at=[-20, 0],[0,1]", "--vary", "creatures.cur.stats.max_hp=450,5000",
	}, io.Discard, &stderr) != 0 {
		t.Fatal(&stderr)
	}
	data, _ := os.ReadFile(filepath.Join(dir, "results.csv"))
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || len(rows) != 9 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		replay := row[len(row)-1]
		out, err := exec.Command("sh", "-c", strings.Replace(replay, "instinct studio", "instinct run --json", 1)).Output()
		var summary map[string]any
		if err != nil || json.Unmarshal(out, &summary) != nil || !bytes.Contains(out, []byte("it's $HOME; é")) {
			t.Fatalf("%s: %v\n%s", replay, err, out)
		}
		for _, key := range []string{"seed", "outcome", "outcome_s", "fight_s", "deaths", "kills"} {
			if got, want := row[slices.Index(rows[0], key)], strings.TrimPrefix(fmt.Sprint(summary[key]), "<nil>"); got != want {
				t.Errorf("%s: the row has %s %q, and the run %q", replay, key, got, want)
			}
		}
	}
}
