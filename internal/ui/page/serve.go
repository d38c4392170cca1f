package page

import (
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/ui/wire"
)

//go:embed static
var static embed.FS

// Routes returns the page, and api/frame. A frame that is nil has been answered with an error.
func Routes(frame func(http.ResponseWriter, *http.Request, wire.Query) *Frame) *http.ServeMux {
	files, _ := fs.Sub(static, "static") // it is there, or this would not compile
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /api/frame", func(w http.ResponseWriter, r *http.Request) {
		get := r.URL.Query().Get
		query := wire.Query{
			Agent: get("agent"), Node: get("node"),
			Scene: get("scene"), Roster: get("roster"), Outline: get("outline"), Timeline: get("timeline"),
		}
		if f := frame(w, r, query); f != nil {
			w.Header().Set("Content-Type", "application/json")
			if err := json.NewEncoder(w).Encode(f); err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
			}
		}
	})
	return mux
}

// Guard keeps other web sites out. It answers only to loopback names and the
// hosts given, which defeats a name that is pointed at this machine, and only to
// requests from the page itself.
func Guard(next http.Handler, hosts []string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'; form-action 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		switch {
		case !isOurs(r.Host, hosts):
			http.Error(w, "This page is not served under that host name.", http.StatusForbidden)
		case !isFromThePage(r):
			http.Error(w, "This page does not answer other sites.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isOurs(host string, hosts []string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return err == nil && address.IsLoopback() || strings.EqualFold(name, "localhost") ||
		slices.ContainsFunc(hosts, func(ours string) bool { return strings.EqualFold(ours, name) || strings.EqualFold(ours, host) })
}

// isFromThePage also holds for a program that is no browser, and for a link that opens the page.
func isFromThePage(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		if from, err := url.Parse(origin); err != nil || !strings.EqualFold(from.Host, r.Host) {
			return false
		}
	}
	site := r.Header.Get("Sec-Fetch-Site")
	opens := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate" && !strings.HasPrefix(r.URL.Path, "/api/")
	return site == "" || site == "same-origin" || site == "none" || opens
}
