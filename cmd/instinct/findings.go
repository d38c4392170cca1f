package main

import (
	"io"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/render"
)

// printFindings is for standard error, where a failed write has nowhere to be told.
func printFindings(stderr io.Writer, findings document.Findings) { _ = render.Text(stderr, findings) }

// selectFiles finds the files that a command's paths name, and their packs.
func selectFiles(paths []string, packFlag string) ([]*pack.Selection, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	selections, err := pack.Select(paths, packFlag)
	if err != nil {
		return nil, exitError{exitUsage, err}
	}
	return selections, nil
}
