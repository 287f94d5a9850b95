package web

import (
	"embed"
	"net/http"
	"strings"

	"umpire/render"
)

// dist is built from the folder page, by go generate.
//
//go:embed dist
var dist embed.FS

func servePage(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	} else {
		// These have their content's digest in their names.
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeFileFS(w, r, dist, "dist/"+name)
}

func serveIcon(w http.ResponseWriter, r *http.Request) {
	picture, found := render.Icon(strings.TrimSuffix(r.PathValue("name"), ".png"))
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "public, max-age=86400")
	// Only the caller's leaving can stop a write.
	_, _ = w.Write(picture)
}
