package main

import (
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/tool/lsp"
)

func newLSPCommand() *cobra.Command {
	var packDir string
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor: findings as you type, completion, hover, go to definition and rename",
		Long: `Speaks the Language Server Protocol on standard input and output. An editor starts it; it is of
no use by hand. The manual's page on editors has the set-up for VS Code, Neovim, Helix and Zed.`,
		Example: `  instinct lsp
  instinct lsp --pack game/ai`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			options := lsp.Options{Version: version(), Log: cmd.ErrOrStderr()}
			if packDir != "" {
				if _, err := os.ReadDir(packDir); err != nil {
					return exitError{exitUsage, err}
				}
				options.Pack, _ = filepath.Abs(packDir) // the folder has just been found
			}
			stream := struct {
				io.ReadCloser
				io.Writer
			}{io.NopCloser(cmd.InOrStdin()), cmd.OutOrStdout()}
			if err := lsp.Serve(cmd.Context(), stream, options); err != nil {
				return exitError{exitFailed, err}
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&packDir, "pack", "", "take all files under this `folder` as one pack")
	cmd.Flags().Bool("stdio", true, "has no effect; some editors pass it")
	return cmd
}
