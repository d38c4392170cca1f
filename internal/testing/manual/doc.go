// Package manual has no code of its own. Its tests run the README and the pages under docs.
//
// A tutorial is followed from top to bottom in an empty folder. Its code blocks mean:
//
//	yaml, go            a whole file, whose path is the comment on its first line
//	diff                a change to the file that its first line names; each line has a two-column prefix
//	console             commands after "$ ", each followed by its output, where "..." is anything
//	console fails       the same, for commands that must exit 1
//	console background  a server, which runs on; the address that it prints must serve a page
//	text background     what that server prints next
//
// On any other page, each YAML or JSON block must parse, and one that is a whole file must lint
// without errors. Each instinct command in a shell block is run, shortened, unless it needs files of
// the reader's own. No other program is run. On all pages, relative links and their anchors must resolve.
package manual
