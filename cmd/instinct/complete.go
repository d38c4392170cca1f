package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/tool/starter"
)

// completeBuiltins offers the built-in files of some kinds (of all, if none is given) for the
// first argument. If none of them fits, the shell offers the user's own files.
func completeBuiltins(kinds ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		for _, f := range starter.Builtins() {
			if (len(kinds) == 0 || slices.Contains(kinds, f.Kind)) && strings.HasPrefix(f.ID, typed) {
				offers = append(offers, cobra.CompletionWithDesc(f.ID, f.Summary()))
			}
		}
		return offers, cobra.ShellCompDirectiveDefault
	}
}
