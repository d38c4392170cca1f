//go:build compilers

package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// BenchmarkLanguages plays the melee workload in the hosts of testdata/hosts. Each host ticks its herds
// in turn, fails unless their leaves did the same, and prints a figure and its unit on each line.
func BenchmarkLanguages(b *testing.B) {
	for _, host := range []struct{ language, script string }{
		{"c", "cc -std=c99 -O2 -Wall -Wextra -Werror -o melee melee.c && ./melee"},
		{"csharp", "dotnet build -c Release -o out -nodeReuse:false -p:UseSharedCompilation=false >&2 && dotnet out/melee.dll"},
		{"ts", "npm install --no-audit --no-fund --ignore-scripts >&2 && tsc -p . >&2 && node melee.js"},
	} {
		b.Run(host.language, func(b *testing.B) {
			dir := b.TempDir()
			if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata/hosts", host.language))); err != nil {
				b.Fatal(err)
			}
			for _, file := range generateMelee(b, host.language) {
				if err := os.WriteFile(filepath.Join(dir, file.Name), file.Text, 0o600); err != nil {
					b.Fatal(err)
				}
			}
			var log strings.Builder
			cmd := exec.Command("sh", "-c", host.script)
			cmd.Dir, cmd.Stderr = dir, &log
			cmd.Env = append(cmd.Environ(), "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
			out, err := cmd.Output()
			if err != nil {
				b.Fatalf("%v\n%s%s", err, out, &log)
			}
			b.ReportMetric(0, "ns/op")
			for line := range strings.Lines(string(out)) {
				figure, unit, _ := strings.Cut(strings.TrimSpace(line), " ")
				value, err := strconv.ParseFloat(figure, 64)
				if err != nil || unit == "B/brain" && value > 16 {
					b.Errorf("the host printed %q", line)
				}
				b.ReportMetric(value, unit)
			}
		})
	}
}
