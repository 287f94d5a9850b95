package roster

import (
	"bytes"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	fenceLabel = regexp.MustCompile(`^\w*`)
	// An export that someone has headed with a comment is still an export.
	jsonOpening = regexp.MustCompile(`^(?:\s|(?://|#)[^\r\n]*[\r\n]|/\*(?s:.*?)\*/)*\{`)
)

// WithoutMark gives a file that has a byte-order mark as UTF-8, and drops the fence round text copied from a chat.
func WithoutMark(file []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // What cannot be decoded is replaced.
	if fenced, is := bytes.CutPrefix(bytes.TrimSpace(text), []byte("```")); is {
		return bytes.TrimSuffix(fenced[len(fenceLabel.Find(fenced)):], []byte("```"))
	}
	return text
}

// IsJSONWith reports whether the text opens a JSON object and holds any of the keys, though it may be damaged.
func IsJSONWith(text []byte, keys ...string) bool {
	for _, key := range keys {
		if bytes.Contains(text, []byte(`"`+key+`"`)) {
			return jsonOpening.Match(text)
		}
	}
	return false
}

// Marks counts the characters that start an element or an item, which bound what decoding allocates.
func Marks(text []byte) int {
	n := 0
	for _, mark := range []string{"<", "{", "[", ","} {
		n += bytes.Count(text, []byte(mark))
	}
	return n
}
