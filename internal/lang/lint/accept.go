package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

var acceptComment = regexp.MustCompile(`(?:#|//|/\*)\s*instinct:ignore\s+(\w+(?:\s*,\s*\w+)*)`)

// DropAccepted removes the warnings that their file accepts with a comment,
// "instinct:ignore CODE", on their line or alone on the line above.
func DropAccepted(findings document.Findings) document.Findings {
	type acceptance struct {
		line int32
		code string
	}
	files := map[*document.File]map[acceptance]bool{}
	return slices.DeleteFunc(findings, func(f document.Finding) bool {
		file := f.Pos.File
		if f.Severity != document.Warning || file == nil {
			return false
		}
		if files[file] == nil {
			files[file] = map[acceptance]bool{}
			eachAcceptance(file, func(line int, code string) { files[file][acceptance{int32(line), code}] = true })
		}
		return files[file][acceptance{f.Pos.Line, f.Code}]
	})
}

func eachAcceptance(file *document.File, accept func(line int, code string)) {
	if !strings.Contains(file.Text, "instinct:ignore") {
		return
	}
	for i, text := range strings.Split(file.Text, "\n") {
		match := acceptComment.FindStringSubmatchIndex(text)
		if match == nil {
			continue
		}
		line := i + 1
		if strings.TrimSpace(text[:match[0]]) == "" {
			line++
		}
		for code := range strings.SplitSeq(text[match[2]:match[3]], ",") {
			accept(line, strings.TrimSpace(code))
		}
	}
}
