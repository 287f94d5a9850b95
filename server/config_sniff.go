package server

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// IsConfig reports whether a file is meant as a config, whether or not it is a sound one.
func IsConfig(path string, file []byte) bool {
	root, err := yamlfile.Parse(file)
	has := func(key string) bool { return root.Get(key).Given() }
	if err != nil || has("units") || has("terrain") || has("unit_types") || has("model_types") || has("scoring") || has("deployment") {
		return false
	}
	misspelt := func(e yamlfile.Entry) bool {
		return names.DidYouMean(e.Key.Text, configKeys) != "" || nestingHint(e) != ""
	}
	if !root.Given() && bytes.Contains(file, []byte("#")) || root.IsMapping() && !has("name") && slices.ContainsFunc(root.Entries(), misspelt) {
		return true
	}
	return has("token") || slices.ContainsFunc(configKeys, has) || strings.HasPrefix(strings.ToLower(filepath.Base(path)), "config")
}
