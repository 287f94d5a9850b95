package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"umpire/app"
	"umpire/bot/terminal"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/server/backup"
	"umpire/store/postgres"
)

// PlayOptions are the settings of Play.
type PlayOptions struct {
	// Data is the directory for the store and the pictures. If it is empty, the
	// game is forgotten at the end, and only its pictures stay.
	Data string
	// Database, if set, is the address of the store. Only the pictures are then in Data.
	Database string
	// Position is the path of a position file for red and blue to sit down at.
	Position string
	// Dice are rolled in order, again and again, in place of fair dice.
	Dice []game.Face
	// Seed, if set, makes the fair dice repeatable.
	Seed *uint64
	JSON bool

	// In is edited as a keyboard if it is one, and is otherwise a script.
	In io.Reader
	// Out takes the answers, and Err all else.
	Out, Err io.Writer
}

// Play answers slash commands from a keyboard or a script. A script runs to its
// end, and is an error if any line of it was refused.
func Play(ctx context.Context, o PlayOptions) (err error) {
	data, pictures := o.Data, filepath.Join(o.Data, "pictures")
	if o.Data == "" {
		if data, err = os.MkdirTemp("", "umpire-"); err != nil {
			return err
		}
		pictures = data
		defer o.tidy(data)
	}
	if err := (Config{Data: data, Database: o.Database}).refuseToStartEmpty(); err != nil {
		return err
	}
	secrets := randomSecret
	if o.Seed != nil {
		secrets = SeededSecrets(*o.Seed)
	}
	screen := &terminal.Screen{}
	bot, err := openIdleCore(Wiring{
		Data: data, Database: o.Database, Platform: screen,
		Env: app.Env{Clock: clock.System{}, Secrets: secrets, Faces: o.Dice, UsualPace: app.Untimed, Log: slog.New(slog.NewTextHandler(o.Err, &slog.HandlerOptions{Level: slog.LevelWarn}))},
	}, postgres.Terminal)
	if err == nil {
		err = bot.start()
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bot.Close()) }()
	return o.run(ctx, &terminal.Session{Bot: bot.Chat, App: bot.Services, Screen: screen, Pictures: pictures, JSON: o.JSON, Out: o.Out})
}

func (o PlayOptions) run(ctx context.Context, session *terminal.Session) error {
	opening := o.Out
	if o.JSON {
		opening = o.Err
	}
	if err := session.Open(ctx, o.Position, opening); err != nil {
		return err
	}
	if keyboard, ok := o.In.(*os.File); ok && !o.JSON && term.IsTerminal(int(keyboard.Fd())) {
		return session.RunKeyboard(ctx, keyboard)
	}
	if err := session.RunScript(ctx, o.In); err != nil {
		return err
	}
	switch session.Refused {
	case 0:
		return nil
	case 1:
		return errors.New("1 line was refused")
	default:
		return fmt.Errorf("%d lines were refused", session.Refused)
	}
}

// tidy removes a temporary store, and its directory unless that holds pictures.
func (o PlayOptions) tidy(data string) {
	// It is there only if someone was forgotten.
	_ = os.Remove(filepath.Join(data, backup.ErasuresFile))
	if o.Database != "" && os.Remove(data) != nil {
		fmt.Fprintf(o.Err, "The pictures are in %s.\n", data)
	} else if os.Remove(filepath.Join(data, StoreFile)) == nil && os.Remove(data) != nil {
		fmt.Fprintf(o.Err, "The pictures are in %s. To keep the game too, use --data.\n", data)
	}
}
