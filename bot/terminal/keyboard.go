package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"umpire/bot/chat"
)

const greeting = `Type /learn for a guided game, /game new opponent:blue for a real one, or /help.
Tab completes, /press works a button, and Ctrl-D leaves.
A line is the side to act's, unless it starts with a name, as in blue: /game accept.
`

// RunKeyboard reads lines with editing, history and completion, until the input is closed.
func (s *Session) RunKeyboard(ctx context.Context, keyboard *os.File) error {
	fd := int(keyboard.Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		return err
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, s.Out}, "")
	if width, height, sizeErr := term.GetSize(fd); sizeErr == nil && width > 0 {
		err = editor.SetSize(width, height)
	}
	if err == nil {
		err = s.edit(ctx, editor)
	}
	return errors.Join(err, term.Restore(fd, before))
}

func (s *Session) edit(ctx context.Context, editor *term.Terminal) error {
	s.Out = editor
	editor.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		head := s.complete(ctx, line[:at])
		return head + line[at:], len(head), true
	}
	fmt.Fprint(editor, greeting)
	for {
		speaker := chat.Request{}
		s.place(&speaker)
		editor.SetPrompt(Printable(speaker.From.Name) + "> ")
		line, err := editor.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = s.runLine(ctx, line)
		}
		if err != nil {
			return err
		}
	}
}

// complete extends a line as far as all its completions agree, and lists them if that is no further.
func (s *Session) complete(ctx context.Context, line string) string {
	stem, fits := s.completions(ctx, line)
	if len(fits) == 0 {
		return line
	}
	shared := fits[0].Value
	for _, fit := range fits {
		for !strings.HasPrefix(fit.Value, shared) {
			_, size := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-size]
		}
	}
	if len(fits) == 1 || len(stem+shared) > len(line) {
		return stem + shared
	}
	for _, fit := range fits {
		fmt.Fprintln(s.Out, " ", Printable(fit.Label))
	}
	return line
}

var lastWordPattern = regexp.MustCompile(`^(.*\s)(?:([\w-]+):)?(\S*)$`)

// completions gives the start of the line that stays, and what may follow it:
// a command, an option's name or an option's value.
func (s *Session) completions(ctx context.Context, line string) (stem string, fits []chat.Suggestion) {
	speaker, typed, _ := strings.Cut(line, "/")
	if fits = starting(typed, s.known(""), " "); fits != nil {
		return speaker + "/", fits
	}
	if label, pressing := strings.CutPrefix(typed, string(pressCommand.Name)+" "); pressing {
		return strings.TrimSuffix(line, label), starting(label, s.saved.latestLabels(), "")
	}
	parts := lastWordPattern.FindStringSubmatch(line)
	if parts == nil {
		return line, nil
	}
	stem, name, typed := parts[1], chat.OptionName(parts[2]), parts[3]
	request, err := s.request(stem)
	if err != nil {
		return line, nil
	}
	if name == "" {
		return stem, starting(typed, s.known(string(request.Command)), ":")
	}
	stem += string(name) + ":"
	options, _ := s.options(string(request.Command))
	for _, option := range options {
		if option.Name == name && option.Suggested {
			request.Focused, request.Options[name] = name, typed
			return stem, preferStarting(typed, s.Bot.Suggest(ctx, request))
		}
		if option.Name == name {
			return stem, starting(typed, option.Values, " ")
		}
	}
	return line, nil
}

func begins(word, typed string) bool {
	return strings.HasPrefix(strings.ToLower(word), strings.ToLower(typed))
}

// preferStarting keeps the values that start as typed, if any do. The others only hold it somewhere.
func preferStarting(typed string, fits []chat.Suggestion) []chat.Suggestion {
	if best := slices.DeleteFunc(slices.Clone(fits), func(fit chat.Suggestion) bool { return !begins(fit.Value, typed) }); len(best) > 0 {
		return best
	}
	return fits
}

func starting(typed string, words []string, end string) []chat.Suggestion {
	var fits []chat.Suggestion
	for _, word := range words {
		if begins(word, typed) {
			fits = append(fits, chat.Suggestion{Label: word, Value: word + end})
		}
	}
	return fits
}
