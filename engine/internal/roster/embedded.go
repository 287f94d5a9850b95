package roster

import (
	"fmt"
	"io/fs"
	"path"
)

// MustReadForces reads an embedded folder of force files, in the order of their names.
func MustReadForces(files fs.FS, folder string) []Force {
	entries, err := fs.ReadDir(files, folder)
	forces := make([]Force, len(entries))
	for i, entry := range entries {
		var file []byte
		if file, err = fs.ReadFile(files, path.Join(folder, entry.Name())); err == nil {
			forces[i], err = ReadForce(file)
		}
		if err != nil {
			break
		}
	}
	if err != nil {
		panic(fmt.Sprintf("the forces in %s: %v", folder, err))
	}
	return forces
}

// Words makes words that stand in no file.
func Words(texts ...string) []Word {
	var words []Word
	for _, text := range texts {
		words = append(words, Word{Text: text})
	}
	return words
}
