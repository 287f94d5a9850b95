package yamlfile

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/token"

	"umpire/internal/names"
)

var (
	// After its #, a comment may be the rest of a name: a number, or anything that has no space before it.
	numberAfterHash = regexp.MustCompile(`^(?:\d| \d+\s*(?:$|[,\]}]))`)
	wordAfterHash   = regexp.MustCompile(`^[^\s#]`)
	// meantEscape is what programs write in double quotes, and a Windows path does not hold by chance.
	meantEscape = regexp.MustCompile(`\\[\\/]|\\u[[:xdigit:]]{4}`)
)

// doubts are where YAML may read a file otherwise than its writer meant.
type doubts struct {
	// cuts give the comment that follows each token whose text a # may have ended too soon.
	cuts map[*token.Token]*token.Token
	// backslashed are the lines with a backslash that is no meantEscape.
	backslashed map[int]bool
}

func findDoubts(tokens token.Tokens, text string) doubts {
	lines := strings.Split(text, "\n")
	d := doubts{cuts: cutShort(tokens, lines), backslashed: map[int]bool{}}
	for i, line := range lines {
		if strings.Contains(line, `\`) && strings.Contains(meantEscape.ReplaceAllString(line, ""), `\`) {
			d.backslashed[i+1] = true
		}
	}
	return d
}

func cutShort(tokens token.Tokens, lines []string) map[*token.Token]*token.Token {
	cuts := map[*token.Token]*token.Token{}
	for _, t := range tokens {
		at := sourceOf(t).Line
		if t.Type != token.CommentType || sourceOf(t.Prev).Line != at || at < 1 || at > len(lines) {
			continue
		}
		if t.Prev.Indicator != token.NotIndicator && t.Prev.Type != token.MappingValueType {
			continue
		}
		setApart := strings.Contains(lines[at-1], "  #"+t.Value)
		if numberAfterHash.MatchString(t.Value) || wordAfterHash.MatchString(t.Value) && !setApart {
			cuts[t.Prev] = t
		}
	}
	return cuts
}

const hashAdvice = `The # begins a comment, so %s is not read. If it is part of the text, put the whole in "quotes"; if not, write two spaces before the # and one after.`

// lostBracket explains a syntax error by the first comment that took a closing bracket with it. It is nil if none did.
func (d doubts) lostBracket(tokens token.Tokens) error {
	for _, t := range tokens {
		if comment := d.cuts[t]; comment != nil && strings.ContainsAny(comment.Value, "]}") {
			return sourceOf(comment).Problemf(hashAdvice, names.Quote("#"+comment.Value))
		}
	}
	return nil
}

// hasStrayBackslash reports whether double quotes made an escape of a backslash that may have been meant as itself.
func (d doubts) hasStrayBackslash(t *token.Token) bool {
	return t.Type == token.DoubleQuoteType && d.backslashed[sourceOf(t).Line] && strings.Contains(meantEscape.ReplaceAllString(t.Origin, ""), `\`)
}

// uncut records a problem if a comment may have taken the end of the value.
func (v Value) uncut() Value {
	if v.node.comment != nil {
		v.Failf(hashAdvice, names.Quote("#"+v.node.comment.Value))
	}
	return v
}

// Name reads a Word that its writer was free to choose, and so may hold a #.
func (v Value) Name() Word { return v.uncut().Word() }

// Path reads the path of a file or folder.
func (v Value) Path() string {
	path := v.uncut().Text()
	if v.node.escaped || strings.ContainsFunc(path, unicode.IsControl) {
		v.Failf(`In "double quotes", backslashes turn the letters after them into control characters. Put the path in 'single quotes', on one line, or write it with /.`)
	}
	return path
}
