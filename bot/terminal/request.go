package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/names"
)

// pressCommand is the terminal's own, and is typed without its option's name.
var (
	pressCommand = chat.Command{Name: "press", Options: []chat.Option{{Name: "button"}}}
	pressPattern = regexp.MustCompile(`(?i)^([^/#]*/press)\s+(?:button:)?([^#\s])`)
)

// nobody is typed for a person to leave the option out.
const nobody = "anyone"

func (s *Session) commands() []chat.Command { return append(s.Bot.Commands(), pressCommand) }

func (s *Session) options(name string) ([]chat.Option, bool) {
	for _, command := range s.commands() {
		if string(command.Name) == name {
			return command.Options, true
		}
	}
	return nil, false
}

// known is what notation.ParseLine asks for.
func (s *Session) known(command string) []string {
	list := []string{}
	if command == "" {
		for _, c := range s.commands() {
			list = append(list, string(c.Name))
		}
		return list
	}
	options, found := s.options(command)
	if !found {
		return nil
	}
	for _, option := range options {
		list = append(list, string(option.Name))
	}
	return list
}

// request reads a line. Even with a refusal, the request says who spoke.
// It has no ID: a line is never delivered twice, and so a seed alone fixes the dice.
func (s *Session) request(text string) (chat.Request, error) {
	line, refusal := notation.ParseLine(s.nameBareValue(pressPattern.ReplaceAllString(text, "$1 button:$2")), s.known)
	request := chat.Request{Server: server, Channel: channel, Scripted: s.scripted, From: person(line.Speaker)}
	if refusal == nil && line.Command == "" {
		return request, nil
	}
	if refusal == nil && line.Command == string(pressCommand.Name) {
		refusal = s.press(&request, line.Options["button"])
	} else if refusal == nil {
		s.fill(&request, line)
	}
	if !s.place(&request) && refusal == nil {
		refusal = &game.Refusal{Why: "The latest game's record is damaged, so I cannot tell whose line this is. Start it with a name, as in red: /game list."}
	}
	return request, refusal
}

// place gives a request its speaker, if it has none, and the thread of that speaker's game.
// It reports false if there is no telling who speaks.
func (s *Session) place(request *chat.Request) bool {
	latest, readable := s.latest(request.From.ID)
	if request.From.ID == "" {
		if !readable {
			return false
		}
		unseated := game.Red
		if request.Command == "game accept" || strings.HasPrefix(string(request.Control), "accept") {
			unseated = game.Blue
		}
		request.From = person(string(unseated))
		if latest.Awaited.ID != "" {
			request.From = person(latest.Awaited.Name)
		}
	}
	if latest.Thread != "" {
		request.Channel, request.Parent = latest.Thread, channel
	}
	return true
}

func (s *Session) fill(request *chat.Request, line notation.Line) {
	request.Command = chat.CommandName(line.Command)
	request.Options = map[chat.OptionName]string{}
	request.People = map[app.UserID]chat.Person{}
	request.Files = map[chat.OptionName]chat.Attachment{}
	options, _ := s.options(line.Command)
	for _, option := range options {
		switch value := line.Options[string(option.Name)]; {
		case value == "", option.Kind == chat.PersonOption && names.Same(value, nobody):
		case option.Kind == chat.PersonOption:
			who := person(value)
			request.Options[option.Name], request.People[who.ID] = string(who.ID), who
		case option.Kind == chat.FileOption:
			request.Files[option.Name] = attach(value)
		default:
			request.Options[option.Name] = value
		}
	}
}

// person makes a member of a name. Whoever has the keyboard manages the server.
func person(name string) chat.Person {
	name = strings.TrimPrefix(strings.TrimSpace(name), "@")
	computer := names.Same(name, "computer")
	return chat.Person{ID: app.UserID(cmp.Or(names.Fold(name), name)), Name: name, Manager: true, Bot: computer, Umpire: computer}
}

func attach(path string) chat.Attachment {
	return chat.Attachment{Name: filepath.Base(path), Read: func(_ context.Context, limit int64) ([]byte, error) {
		return ReadFile(path, limit)
	}}
}

// ReadFile reads a file of at most limit bytes. Its error leaves the path for the caller to give.
func ReadFile(path string, limit int64) (data []byte, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, limit+1))
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, failed.Err
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d kB", limit>>10)
	}
	return data, err
}
