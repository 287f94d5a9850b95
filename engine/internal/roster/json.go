package roster

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// DecodeJSON reads another program's export, and words a failure for whoever exported it.
func DecodeJSON[T any](text []byte, into *T) error {
	err := json.Unmarshal(text, into)
	upTo := func(offset int64) []byte { return text[:min(int(offset), len(text))] }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		read := upTo(syntax.Offset)
		if startsComment(text[max(len(read)-1, 0):]) {
			return fmt.Errorf("line %d: JSON cannot hold a comment; delete it, or export the file again", lastLine(read))
		}
		return fmt.Errorf("line %d: the file is damaged or cut short (%w); export it again", lastLine(read), err)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		read := upTo(kind.Offset)
		return fmt.Errorf("line %d: %s needs %s, not %s; export the file again", lastLine(read), keyPath(kind.Field, read), wanted(kind.Type), given(kind.Value))
	}
	return err
}

func lastLine(text []byte) int { return bytes.Count(text, []byte("\n")) + 1 }

func startsComment(text []byte) bool {
	return slices.ContainsFunc([]string{"//", "/*", "# "}, func(mark string) bool { return bytes.HasPrefix(text, []byte(mark)) })
}

// keyPath keeps the file's own keys: the decoder's path also names Go's embedded structs, and has Go's capitals.
func keyPath(field string, read []byte) string {
	read = bytes.ToLower(read)
	keys := slices.DeleteFunc(strings.Split(strings.ToLower(field), "."), func(key string) bool {
		return key == "" || !bytes.Contains(read, []byte(`"`+key+`"`))
	})
	if len(keys) == 0 {
		return "the file"
	}
	return strings.Join(keys, ".")
}

// What JSON's kinds of value are called in a message.
const (
	aText   = "text in quotes"
	aNumber = "a number"
	aFlag   = "true or false"
	aList   = "a list in [ ]"
	aGroup  = "an object in { }"
)

func given(value string) string {
	if said, known := map[string]string{"string": aText, "number": aNumber, "bool": aFlag, "array": aList, "object": aGroup}[value]; known {
		return said
	}
	return "one so large" // The decoder quotes a number that does not fit.
}

func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return aText
	case reflect.Bool:
		return aFlag
	case reflect.Slice:
		return aList
	case reflect.Struct:
		return aGroup
	default:
		return aNumber
	}
}
