package yamlfile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"umpire/internal/names"
)

type settings struct {
	Name, Side string
	MaxGames   int
	Open       bool
	Tags       []string
}

func readSettings(file string) (settings, error) {
	root, err := Parse([]byte(file))
	if err != nil {
		return settings{}, err
	}
	root.Only("name", "side", "max_games", "open", "tags", "spare")
	s := settings{
		Name:     root.Get("name").Required().Word().Text,
		Side:     OneOf(root.Get("side"), "red", "dark-blue"),
		MaxGames: root.Get("max_games").Int(1, 99),
		Open:     root.Get("open").Bool(),
	}
	for _, tag := range root.Get("tags").Words(3) {
		s.Tags = append(s.Tags, tag.Text)
	}
	return s, root.Err()
}

const clean = "name: Café\nside: dark-blue\nmax_games: 10\nopen: true\ntags:\n  - Field (1, 2)\n  - \"-\"\n"

func utf16(order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
	return encoded
}

var savedForms = map[string]string{
	"clean":           clean,
	"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":              strings.ReplaceAll(clean, "\n", "\r"),
	"byte-order mark": "\ufeff" + clean,
	"UTF-16LE":        utf16(unicode.LittleEndian),
	"UTF-16BE":        utf16(unicode.BigEndian),
	"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
	"loose accents":   strings.ReplaceAll(clean, "é", "e\u0301"),
	"code fence":      "```yaml\n" + clean + "```\n",
	"markers":         "%YAML 1.2\n---\n" + clean + "...\n",
	"empty rows":      "\n\t\n# about\n" + strings.ReplaceAll(clean, "\n", " \t\n\n") + "  -\n---\n",
	"spelling":        "NAME:\t“Café”\nSide: Dark_Blue\nMax Games: 010\nopen: YES\ntags: Field (1, 2); -",
	"JSON":            `{"name":"Caf\u00e9","side":"dark-blue","maxGames":10.0,"open":true,"tags":["Field (1, 2)","-"],"spare":null}`,
	"JSON with tabs":  "{\n\t\"name\": \"Café\",\n\t\"side\": \"dark-blue\",\n\t\"max-games\": 10,\n\t\"open\": true,\n\t\"tags\": [\n\t\t\"Field (1, 2)\",\n\t\t\"-\"\n\t]\n}",
	"aliases":         "spare: [&n Café, &d {side: red, max_games: 10, open: on}, {a: &t -}]\n<<: *d\nSIDE: dark-blue\nname: *n\ntags: ['Field (1, 2)', *t]",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := settings{"Café", "dark-blue", 10, true, []string{"Field (1, 2)", "-"}}
	for form, file := range savedForms {
		got, err := readSettings(file)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", form, err, diff)
		}
	}
}

func TestEveryProblemIsNamedInOrder(t *testing.T) {
	_, err := readSettings("open: maybe\nsdie: red\nside: rde\nmax_games: 100\nMax-Games: 1\ntags: [a, b, c, d]\n")
	want := `line 1, column 1: A value for name is missing.
line 1, column 7: Give “open” true or false, not “maybe”.
line 2, column 1: The key “sdie” is unknown. Did you mean side?
line 3, column 7: Give “side” red or dark-blue, not “rde”. Did you mean red?
line 4, column 12: Give “max_games” a whole number from 1 to 99, not “100”.
line 5, column 1: The key “Max-Games” is given twice; the first is on line 4.
line 6, column 7: There are 4 items in tags; the limit is 3.`
	if diff := cmp.Diff(want, fmt.Sprint(err)); diff != "" {
		t.Error(diff)
	}
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestFilesRefused(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"", "name is missing"},
		{"name:Café", "a space after each colon"},
		{"name:Café\nside: red", "a space follows each colon"},
		{"name: a\ntags:\n\t- b", "line 3, column 1: This line is indented with a tab"},
		{"name: Caf\xe9", "line 1, column 10: This is not UTF-8"},
		{"PK\x03\x04", "not UTF-8"},
		{"name: [a, b", "missing comma or bracket"},
		{"name: \"a", "Close each quote"},
		{"name: a: b", "line 1"},
		{"// mine\n{}", "comment with #"},
		{"name: [a]", "one value"},
		{"tags: [“a, b”]", "curly quote is not closed"},
		{"name: a\n---\nname: b", "line 3, column 1: A second document"},
		{"name: &a [*a]", "No anchor above"},
		{"<<: 3", "can be merged"},
		{"name: " + strings.Repeat("é", 201), "the limit for name is 200"},
		{numbered("k%d: %d\n", 30), "more problems"},

		{strings.Repeat(" ", MaxBytes+1), "limit of 8 MB"},
		{strings.Repeat("1,", 300_001), "punctuation marks"},
		{strings.Repeat("[", 17), "16 levels"},
		{strings.Repeat("- ", 17) + "a", "16 levels"},
		{strings.Repeat("? ", 17) + "a", "16 levels"},
		{strings.Repeat("---\na\n", 11), "many documents"},
		{"[" + strings.Repeat("&a ,", 2002) + "]", "empty values"},
		{numbered("k%d: %d\n", 201), "200 keys"},
		{"{" + numbered("k%d: %d,", 201) + "}", "200 keys"},
		{strings.Repeat("k", 201) + ": 1", "key is too long"},
		{strings.Repeat("-\n", 2002), "empty values"},
		{strings.Repeat("- a:\n", 2002), "empty values"},
		{"[" + strings.Repeat("{a},", 2002) + "]", "empty values"},
		{"k0: &k0 [a]\n" + numbered("k%[2]d: &k%[2]d [*k%[1]d, *k%[1]d]\n", 40), "Aliases repeat"},
	} {
		_, err := readSettings(c.file)
		if _, isProblem := errors.AsType[*Problem](err); !isProblem || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q gave %v; want %q", c.file, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, file := range savedForms {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		_, err := readSettings(file)
		if _, isProblem := errors.AsType[*Problem](err); err != nil && !isProblem {
			t.Errorf("%v is no Problem", err)
		}
	})
}

func FuzzScalar(f *testing.F) {
	for _, text := range []string{"Old Mill", "null", "~", "-", "a - b", "a: b", "a #b", `6"`, "“a”", "[a]", "1e3", "0x1F", "a\\b", "\U000e0001", "a\nb", "*a", "<<", "a..."} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.TrimSpace(names.Visible(strings.ToValidUTF8(text, "")))
		root, err := Parse(fmt.Appendf(nil, "a: %[1]s\nb: {c: %[1]s}\nd:\n  - %[1]s\n  - [%[1]s]\n", Scalar(text)))
		if err != nil {
			t.Fatal(err)
		}
		if a, c := root.Get("a").Text(), root.Get("b").Get("c").Text(); a != text || c != text {
			t.Errorf("%q reads back as %q and %q", text, a, c)
		}
	})
}

// BenchmarkParse shows that time keeps in step with size, whatever the shape.
func BenchmarkParse(b *testing.B) {
	for _, shape := range [][3]string{
		{"block", "", "- a: [1, 2]\n"}, {"one line", "[", `{"a": 1},`}, {"quoted", "[", `"a\"b",`},
		{"long text", "a: ", "QUJD RUZH"}, {"comments", "", "# a\n"}, {"tags", "", "!a\n"}, {"anchors", "[", "&a b,"},
	} {
		for _, n := range []int{4000, 40_000} {
			file := []byte(shape[1] + strings.Repeat(shape[2], n))
			b.Run(fmt.Sprint(shape[0], "/", n), func(b *testing.B) {
				b.SetBytes(int64(len(file)))
				for b.Loop() {
					_, _ = Parse(file)
				}
			})
		}
	}
}
