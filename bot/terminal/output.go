package terminal

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/engine/game"
)

// answer is all that one line brought about. Its JSON is a contract.
type answer struct {
	OK     bool      `json:"ok"`
	Text   string    `json:"text"`
	Rule   game.Slug `json:"rule,omitempty"`
	Images []string  `json:"images"`
	// Files are those that are not pictures.
	Files []string `json:"files,omitempty"`
	// Buttons are the labels, in the order that /press numbers them.
	Buttons []string   `json:"buttons,omitempty"`
	Odds    *game.Odds `json:"odds,omitempty"`
	View    *view      `json:"view,omitempty"`

	controls []control
}

// present gathers what was posted and then the private reply, saving their files and controls.
func (s *Session) present(speaker app.UserID, reply chat.Reply, posted []chat.Message) (answer, error) {
	a := answer{OK: !reply.Refused, Rule: reply.Rule, Odds: reply.Odds, Images: []string{}}
	a.controls = controlsOf(reply.Message, speaker)
	var texts []string
	for i, message := range append(posted, reply.Message) {
		if len(message.Text) > 0 {
			texts = append(texts, message.Text.String())
		}
		if i < len(posted) {
			a.controls = append(a.controls, controlsOf(message, "")...)
		}
		for _, file := range message.Files {
			if err := s.save(&a, file); err != nil {
				return answer{}, err
			}
		}
	}
	a.Text = strings.Join(texts, "\n\n")
	s.saved.offer(a.controls)
	if len(a.controls)+len(a.Images)+len(a.Files) == 0 {
		return a, nil
	}
	return a, s.remember()
}

func (s *Session) save(a *answer, file chat.File) error {
	s.saved.Files++
	path := filepath.Join(s.Pictures, fmt.Sprintf("%04d-%s", s.saved.Files, filepath.Base(file.Name)))
	if file.Alt != "" {
		a.Images = append(a.Images, path)
	} else {
		a.Files = append(a.Files, path)
	}
	if err := os.MkdirAll(s.Pictures, 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, file.Data, 0o600)
}

func (a answer) encode(out io.Writer, seen *game.View) error {
	for _, c := range a.controls {
		a.Buttons = append(a.Buttons, c.Label)
	}
	if seen != nil {
		a.View = viewOf(*seen)
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(a)
}

func (a answer) print(out io.Writer) error {
	var page strings.Builder
	if !a.OK {
		page.WriteString("Refused: ")
	}
	if a.Text != "" {
		fmt.Fprintln(&page, a.Text)
	}
	for _, path := range a.Images {
		fmt.Fprintln(&page, "Picture:", path)
	}
	for _, path := range a.Files {
		fmt.Fprintln(&page, "File:", path)
	}
	menu := ""
	for _, c := range a.controls {
		if c.Menu != menu && c.Menu != "" {
			fmt.Fprintln(&page, c.Menu)
		}
		menu = c.Menu
		fmt.Fprintln(&page, strings.TrimRight(fmt.Sprintf("  /press %d  %s  %s", c.Number, c.Label, c.Detail), " "))
	}
	if page.Len() == 0 {
		return nil
	}
	_, err := fmt.Fprintln(out, Printable(page.String()))
	return err
}

// Printable drops the control characters with which a name in a file could steer the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}
