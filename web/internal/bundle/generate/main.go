// Generate writes the page's types and its bundle. It runs in the web package's folder.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"umpire/web/internal/bundle"
)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	if err := os.WriteFile(bundle.TypesFile, bundle.Types(), 0o644); err != nil {
		return err
	}
	files, err := bundle.Build(".")
	if err != nil {
		return err
	}
	err = errors.Join(os.RemoveAll("dist"), os.Mkdir("dist", 0o755))
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join("dist", name), content, 0o644))
	}
	return err
}
