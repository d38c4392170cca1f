package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// completeBuiltins offers the built-in files of some kinds (of all, if none is given) for the
// first argument. If none of them fits, the shell offers the user's own files.
func completeBuiltins(kinds ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		for _, f := range builtinFiles() {
			if (len(kinds) == 0 || slices.Contains(kinds, f.kind)) && strings.HasPrefix(f.id, typed) {
				offers = append(offers, cobra.CompletionWithDesc(f.id, f.summary()))
			}
		}
		return offers, cobra.ShellCompDirectiveDefault
	}
}
