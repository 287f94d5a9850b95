package yamlfile

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"umpire/internal/names"
)

// MaxBytes is the size of the largest file that Parse reads.
const MaxBytes = 8 << 20

// Parse reads a YAML or JSON file. Reading its values never fails: what is wrong
// with them is collected for Err.
func Parse(file []byte) (Value, error) {
	text, err := decode(file)
	if err != nil {
		return Value{}, err
	}
	if err := CheckLength(text, maxMarks); err != nil {
		return Value{}, err
	}
	tokens := lexer.Tokenize(text)
	keepLoneDashes(tokens)
	if err := checkShape(tokens); err != nil {
		return Value{}, err
	}
	doubts := findDoubts(tokens, text)
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return Value{}, cmp.Or(doubts.lostBracket(tokens), syntaxProblem(err))
	}
	root, err := build(parsed, doubts)
	if err != nil {
		return Value{}, err
	}
	return Value{Source: root.Source, node: root, name: rootName, problems: &problems{}}, nil
}

var (
	lineEnds  = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")
	tabIndent = regexp.MustCompile(`(?m)^ *\t[ \t]*[^\s#]`)
	// People copy files out of chat messages, code fence and all.
	codeFence = regexp.MustCompile("(?s)^(\\s*)```\\w*(.*)```\\s*$")
)

func decode(file []byte) (string, error) {
	if len(file) > MaxBytes {
		return "", Source{}.Problemf("The file is larger than the limit of %d MB.", MaxBytes>>20)
	}
	decoded, _, err := transform.Bytes(utf.BOMOverride(utf.UTF8.NewDecoder()), file)
	if err != nil {
		return "", Source{}.Problemf("The file is not text. Save it as UTF-8.")
	}
	text := lineEnds.Replace(names.Visible(string(decoded)))
	text = codeFence.ReplaceAllString(text, "$1$2")
	if strings.HasPrefix(text, "//") {
		return "", sourceAt(text, 0).Problemf("Start a comment with #, not //.")
	}
	if i := strings.IndexFunc(text, notText); i >= 0 {
		return "", sourceAt(text, i).Problemf("This is not UTF-8 text. Save the file as UTF-8.")
	}
	if strings.Contains(text, "\t") && !strings.HasPrefix(strings.TrimSpace(text), "{") {
		if at := tabIndent.FindStringIndex(text); at != nil {
			return "", sourceAt(text, at[0]).Problemf("This line is indented with a tab, which YAML does not allow. Indent with spaces.")
		}
	}
	return strings.ReplaceAll(text, "\t", " ") + "\n", nil
}

func notText(r rune) bool {
	return r == utf8.RuneError || unicode.IsControl(r) && r != '\n' && r != '\t'
}

func sourceAt(text string, offset int) Source {
	before := text[:offset]
	return Source{
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
	}
}

func sourceOf(t *token.Token) Source {
	if t == nil || t.Position == nil {
		return Source{}
	}
	return Source{Line: t.Position.Line, Column: t.Position.Column}
}

// keepLoneDashes reads the dash of "AP: -" as a value, as in a printed profile.
func keepLoneDashes(tokens token.Tokens) {
	for _, t := range tokens {
		if t.Type != token.SequenceEntryType || t.PreviousType() != token.MappingValueType || t.Prev.Position.Line != t.Position.Line {
			continue
		}
		switch next := t.NextType(); {
		case t.Next == nil, t.Next.Position.Line > t.Position.Line,
			next == token.CommentType, next == token.CollectEntryType, next == token.MappingEndType:
			t.Type, t.CharacterType, t.Indicator = token.StringType, token.CharacterTypeMiscellaneous, token.NotIndicator
		}
	}
}

func syntaxProblem(err error) error {
	syntax, ok := errors.AsType[*yaml.SyntaxError](err)
	if !ok {
		return Source{}.Problemf("The file is not valid YAML.")
	}
	advice := "Check that the line is indented like its neighbours, that a space follows each colon, and that text with a colon in it is in quotes."
	switch {
	case strings.Contains(syntax.Message, "quote"), strings.Contains(syntax.Message, "escape"):
		advice = `Close each quote, and write a backslash inside "double quotes" twice, or use 'single quotes'.`
	case strings.ContainsAny(syntax.Message, "]}"):
		advice = "Look here and just above for a missing comma or bracket."
	}
	return sourceOf(syntax.Token).Problemf("This is not valid YAML (%.80s). %s", syntax.Message, advice)
}
