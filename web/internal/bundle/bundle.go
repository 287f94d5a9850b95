// Package bundle builds the page from its TypeScript, with no need of Node.
package bundle

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// TypesFile is where Types go, within the web package's folder.
const TypesFile = "page/src/wire.ts"

// Build gives the files of the folder dist, by name. Web is the web package's folder.
func Build(web string) (map[string][]byte, error) {
	page, err := filepath.Abs(filepath.Join(web, "page"))
	if err != nil {
		return nil, err
	}
	built := api.Build(api.BuildOptions{
		AbsWorkingDir: page, EntryPoints: []string{"src/main.tsx", "src/style.css"}, Outdir: "dist", EntryNames: "[name]-[hash]",
		Bundle: true, Splitting: true, Format: api.FormatESModule, Target: api.ES2022, JSX: api.JSXAutomatic, JSXImportSource: "preact",
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Alias: map[string]string{
			"preact": "./lib/preact.js", "preact/hooks": "./lib/preact.js", "preact/jsx-runtime": "./lib/preact.js",
			"@discord/embedded-app-sdk": "./lib/discord.js",
		},
	})
	if len(built.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(built.Errors, api.FormatMessagesOptions{}), ""))
	}
	index, err := os.ReadFile(filepath.Join(page, "index.html"))
	html, files := string(index), map[string][]byte{}
	for _, file := range built.OutputFiles {
		name := filepath.Base(file.Path)
		stem, _, _ := strings.Cut(name, "-")
		files[name], html = file.Contents, strings.ReplaceAll(html, `"`+stem+filepath.Ext(name)+`"`, `"`+name+`"`)
	}
	files["index.html"] = []byte(html)
	return files, err
}
