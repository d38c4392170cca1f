package guide

import (
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/instinct/instinct/internal/lang/document"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed static
	staticFiles embed.FS
)

// view is what a template gets.
type view struct {
	Guide       *Guide
	Href, Title string
	Page        any
}

// Files returns the guide's files, by their paths.
func (g *Guide) Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, name := range []string{"guide.css", "filter.js"} {
		files[name], _ = fs.ReadFile(staticFiles, "static/"+name) // they are embedded
	}
	kinds := map[string][]view{
		"index":    {{g, "index.html", "", g}},
		"nodes":    {{g, "nodes.html", "Nodes", describeNodes()}},
		"rules":    {{g, "rules.html", "Lint rules", ruleFamilies()}},
		"findings": {{g, "findings.html", "Findings", g.Problems}},
	}
	add := func(kind string, e entry, page any) { kinds[kind] = append(kinds[kind], view{g, e.Href, e.Name, page}) }
	for _, page := range g.Programs {
		add("program", page.entry, page)
	}
	for _, group := range g.Records {
		for _, page := range group.Pages {
			add("record", page.entry, page)
		}
	}
	for _, page := range g.Vocabularies {
		add("vocabulary", page.entry, page)
	}
	for kind, views := range kinds {
		up := strings.Repeat("../", strings.Count(views[0].Href, "/"))
		t, err := template.New("layout.html").Funcs(helpers(up)).ParseFS(templateFiles, "templates/layout.html", "templates/parts.html", "templates/"+kind+".html")
		if err != nil {
			return nil, err
		}
		pages, err := fill(t, views)
		if err != nil {
			return nil, err
		}
		for i, v := range views {
			files[v.Href] = pages[i]
		}
	}
	return files, nil
}

// fill makes a page of each view, on all cores.
func fill(t *template.Template, views []view) ([][]byte, error) {
	pages := make([][]byte, len(views))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, v := range views {
		group.Go(func() error {
			var page strings.Builder
			err := t.Execute(&page, v)
			pages[i] = printable(page.String())
			return err
		})
	}
	return pages, group.Wait()
}

// printable takes out of a page the control characters and the marks that reorder text.
func printable(page string) []byte {
	lines := strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n")
	for i, line := range lines {
		if strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
			lines[i] = document.Printable(line)
		}
	}
	return []byte(strings.Join(lines, "\n"))
}

// helpers are the functions of templates, for pages that reach the guide's root through up.
func helpers(up string) template.FuncMap {
	return template.FuncMap{
		"url":    func(href string) string { return up + href },
		"bounds": rangeText,
		"lines":  func(text string) []string { return strings.Split(strings.TrimRight(text, "\n"), "\n") },
		"paragraphs": func(text string) []string {
			return strings.Split(strings.TrimSpace(text), "\n\n")
		},
		"pieces":  pieces,
		"columns": columnsOf,
		"odd":     func(i int) bool { return i%2 == 1 },
		"starts":  strings.HasPrefix,
		"count": func(n int, one, many string) string {
			if n == 1 {
				return "1 " + one
			}
			return fmt.Sprint(n, " ", many)
		},
	}
}

// pieces cuts a text at its backticks, so that every second piece is code. One without a partner stays.
func pieces(text string) []string {
	pairs := strings.Count(text, "`") / 2
	return strings.SplitN(text, "`", 2*pairs+1)
}
