// Package compattest lets a test hold a package to the names that it has offered.
package compattest

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var add = flag.Bool("promise", false, "add new names to the lists of promised ones")

// Keep fails if a name in the file is no longer offered, or if one is offered that the file lacks.
// The flag -promise adds those. Nothing takes a name out.
func Keep(t *testing.T, file string, offered []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil && !*add {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, name := range promised {
		if !slices.Contains(offered, name) {
			t.Errorf("%s is promised in %s, and has gone", name, file)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, offered))))
	if *add {
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if fresh := slices.DeleteFunc(all, func(name string) bool { return slices.Contains(promised, name) }); len(fresh) > 0 {
		t.Errorf("%q are new: run this test with -promise to promise them for ever", fresh)
	}
}

// JSONFields lists the path of every field that a T has in JSON, under a name.
func JSONFields[T any](name string) []string { return fields(name, reflect.TypeFor[T]()) }

func fields(path string, t reflect.Type) []string {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return fields(path, t.Elem())
	case reflect.Struct:
	default:
		return nil
	}
	var paths []string
	for field := range t.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && name == "":
			paths = append(paths, fields(path, field.Type)...)
		case field.IsExported() && name != "-":
			if name == "" {
				name = field.Name
			}
			paths = append(append(paths, path+"."+name), fields(path+"."+name, field.Type)...)
		}
	}
	return paths
}
