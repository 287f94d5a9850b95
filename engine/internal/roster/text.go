package roster

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// WithoutMark gives a file that has a byte-order mark as UTF-8, and drops the fence round JSON copied from a chat.
func WithoutMark(file []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // What cannot be decoded is replaced.
	if fenced, is := bytes.CutPrefix(bytes.TrimSpace(text), []byte("```")); is {
		return bytes.TrimSuffix(bytes.TrimPrefix(fenced, []byte("json")), []byte("```"))
	}
	return text
}

// IsJSONWith reports whether the text opens a JSON object and holds any of the keys, though it may be damaged.
func IsJSONWith(text []byte, keys ...string) bool {
	opens := bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
	for _, key := range keys {
		if opens && bytes.Contains(text, []byte(`"`+key+`"`)) {
			return true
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

// DecodeJSON reads another program's export, and words a failure for whoever exported it.
func DecodeJSON[T any](text []byte, into *T) error {
	err := json.Unmarshal(text, into)
	line := func(offset int64) int { return bytes.Count(text[:min(int(offset), len(text))], []byte("\n")) + 1 }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: the file is damaged or cut short (%w); export it again", line(syntax.Offset), err)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot be this %.40s; export the file again", line(kind.Offset), kind.Field, kind.Value)
	}
	return err
}
