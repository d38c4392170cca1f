package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/starter"
)

func newShowCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show ID",
		Short: "Print a built-in file, to copy and change",
		Long: `Prints a file that instinct list names, as it was written: in JSON or in YAML.
Where two kinds of file share an id, write KIND/ID.`,
		Example: `  instinct show fsm-forager-v1 > behaviors/forager.json
  instinct show scenario/garden > scenarios/garden.yaml`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeBuiltins(),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := findBuiltinFile(args[0], starter.Builtins())
			if err != nil {
				return exitError{exitUsage, err}
			}
			if _, err := io.WriteString(cmd.OutOrStdout(), file.Root.Pos.File.Text); err != nil {
				return exitError{exitFailed, err}
			}
			return nil
		},
	}
}

func findBuiltinFile(id string, files []starter.Builtin) (starter.Builtin, error) {
	var found starter.Builtin
	var fullNames []string
	for _, file := range files {
		if full := file.Kind + "/" + file.ID; id == file.ID || id == full {
			found, fullNames = file, append(fullNames, full)
		}
	}
	switch len(fullNames) {
	case 1:
		return found, nil
	case 0:
		f := document.Finding{Message: fmt.Sprintf("nothing built in has the id %.60q", id)}
		f.Hint("instinct list names them all")
		if meant := likelyID(id, builtinIDs(files)); meant != "" {
			f.Hint("did you mean %q?", meant)
		}
		return starter.Builtin{}, errors.New(f.Text())
	}
	return starter.Builtin{}, fmt.Errorf("several files have the id %q; write %s", id, strings.Join(fullNames, " or "))
}

// likelyID finds the id that a word is a slip for or a part of, or gives "".
func likelyID(word string, ids []string) string {
	word = word[strings.LastIndex(word, "/")+1:]
	if meant, near := document.Closest(word, ids); near {
		return meant
	}
	for _, id := range ids {
		if len(word) >= 3 && strings.Contains(id, strings.ToLower(word)) {
			return id
		}
	}
	return ""
}

func builtinIDs(files []starter.Builtin) []string {
	ids := make([]string, len(files))
	for i, file := range files {
		ids[i] = file.ID
	}
	return ids
}
