package check

import (
	"bytes"
	"errors"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const checkedKinds = "a force, roster, faction, map, mission, position, results file or config"

// unreadable explains a file that has no text to mend, where a parser's advice would mislead.
func unreadable(file []byte) error {
	switch {
	case isBlank(file):
		return errors.New("it is empty. Give check " + checkedKinds)
	case isBinary(file):
		return errors.New("it is not a text file that check reads. Give check " + checkedKinds)
	}
	return nil
}

func isBlank(file []byte) bool {
	// Decoding never fails: what is not text becomes U+FFFD.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	return len(bytes.TrimSpace(text)) == 0
}

// isBinary passes over text in another encoding, which can be saved again, and a zip, which may be a roster.
func isBinary(file []byte) bool {
	switch kind := http.DetectContentType(file); {
	case kind == "application/zip" || strings.HasPrefix(kind, "text/"):
		return false
	case kind == "application/octet-stream":
		// UTF-32 comes nearest, with three zeros in a row.
		return bytes.Contains(file, make([]byte, 4))
	}
	return !utf8.Valid(file)
}
