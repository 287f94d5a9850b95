package terminal

import (
	"errors"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/term"

	"umpire/app"
	"umpire/app/services"
	"umpire/bot"
	"umpire/engine"
	"umpire/internal/clock"
	"umpire/store/bolt"
)

func newSession(t *testing.T, out io.Writer) *Session {
	db, err := bolt.Open(filepath.Join(t.TempDir(), "store"))
	if err != nil {
		t.Fatal(err)
	}
	log, screen := slog.New(slog.NewTextHandler(t.Output(), nil)), &Screen{}
	uses := services.New(app.Env{Store: db, Clock: clock.System{}, Log: log, Secrets: func() engine.Secret { return engine.Secret{} }}, nil)
	s := &Session{Screen: screen, Pictures: t.TempDir(), Out: out, Bot: bot.New(uses, screen), App: uses}
	if err := errors.Join(uses.Start(), s.Open(t.Context(), "", out)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		uses.Stop()
		db.Close()
	})
	return s
}

func TestTabCompletes(t *testing.T) {
	s := newSession(t, io.Discard)
	for typed, want := range map[string]string{
		"/gam":                 "/game ",
		"blue: /game ac":       "blue: /game accept ",
		"/game new opp":        "/game new opponent",
		"/game new siz":        "/game new size:",
		"/game new size:st":    "/game new size:standard ",
		"/help topic:disemb":   "/help topic:disembark",
		"/nonsense unit:":      "/nonsense unit:",
		"/move nonsense:north": "/move nonsense:north",
	} {
		if got := s.complete(t.Context(), typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestTheLessonIsPlayedAtAKeyboard(t *testing.T) {
	var out strings.Builder
	s := newSession(t, &out)
	keys := "/lear\t\r/mo\tun\t1 to:or\t\r/press con\t\r" + strings.Repeat("/press sh\t\r/press 1\r", 3)
	if err := s.edit(t.Context(), term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{strings.NewReader(keys), &out}, "")); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Type /learn", "Played /move unit:1 to:Orchard", "/press Show me", "That is the whole lesson"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, out.String())
		}
	}
}

func TestAKeyboardIsAskedToConfirm(t *testing.T) {
	var out strings.Builder
	s := newSession(t, &out)
	keys := strings.NewReader("/game ne\topponent:blue\r/press Accept\rred: /game resig\t\r/press Resign\r")
	if err := s.edit(t.Context(), term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, &out}, "")); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"blue> ", "/press 2  Cancel", "blue beats red"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, out.String())
		}
	}
}

func TestAScriptIsReadAsEditorsSaveIt(t *testing.T) {
	const script = "# hello\nred: /help\n\nblue: /game list\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(script, ""), "\x00") + "\x00"
	run := func(saved string) string {
		var out strings.Builder
		if err := newSession(t, &out).RunScript(t.Context(), strings.NewReader(saved)); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	want := run(script)
	for _, saved := range []string{"\ufeff" + strings.ReplaceAll(script, "\n", "\r\n"), strings.ReplaceAll(script, "\n", "\r"), utf16} {
		if got := run(saved); got != want || !strings.Contains(got, "/game new") {
			t.Errorf("%q gave:\n%s", saved, got)
		}
	}
}
