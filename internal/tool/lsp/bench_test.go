package lsp

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/check"
)

// BenchmarkKeystroke times a change, up to its published findings, in a pack of 1,000 files. It gives
// that as a share of what instinct lint does with the same pack.
func BenchmarkKeystroke(b *testing.B) {
	e := newEditor(b, manyFiles(1000)...)
	for title, name := range map[string]string{"program": vole, "shared subtree": roam, "creature": drake, "vocabulary": "robot.vocabulary.yaml"} {
		b.Run(title, func(b *testing.B) {
			e.write(name, e.texts[name])
			var typing, linting time.Duration
			const keys = 10
			for b.Loop() {
				start := time.Now()
				for i := range keys {
					e.write(name, strings.TrimRight(e.texts[name], " ")+strings.Repeat(" ", i+1))
				}
				typing += time.Since(start) / keys
				e.server.stop() // the lint after a pause would disturb the next figure
				start = time.Now()
				p := pack.Load(os.DirFS(e.dir), e.dir)
				if findings := check.Files(p, p.All()); len(findings) > 0 {
					b.Fatal(findings)
				}
				linting += time.Since(start)
			}
			b.ReportMetric(float64(typing)/float64(b.N), "ns/op")
			b.ReportMetric(float64(typing)/float64(linting), "×lint")
		})
	}
}
