package demo

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"umpire/bot/discordtest"
)

const (
	transcriptFile = "transcript.md"
	boardsDir      = "boards"
	transcriptTop  = `# A game of Umpire

Two computer players used the real bot on a stand-in for Discord, with seed %d.
A quoted passage is a private reply. Everyone in the channel sees the rest.
`
)

var (
	ownPicture = regexp.MustCompile(`^\d{4}-(board|preview)\.(png|gif)$`)
	altEscaper = strings.NewReplacer("[", "(", "]", ")", "\n", " ")
)

// transcript writes what happens in a channel and its threads as Markdown.
type transcript struct {
	dir     string
	channel *discordtest.Channel
	text    strings.Builder
	// shown has the text that each message last had.
	shown    map[discordtest.ID]string
	pictures int
	// err is the first picture that could not be written.
	err error
}

// newTranscript clears away the pictures of an earlier one, and nothing else.
func newTranscript(options Options, channel *discordtest.Channel) (*transcript, error) {
	boards := filepath.Join(options.Dir, boardsDir)
	if err := os.MkdirAll(boards, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make a directory for the demo: %w", err)
	}
	old, err := os.ReadDir(boards)
	for _, file := range old {
		if ownPicture.MatchString(file.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(boards, file.Name())))
		}
	}
	t := &transcript{dir: options.Dir, channel: channel, shown: map[discordtest.ID]string{}}
	fmt.Fprintf(&t.text, transcriptTop, *options.Seed)
	return t, err
}

func (t *transcript) heading(title string) { fmt.Fprintf(&t.text, "\n## %s\n", title) }

func (t *transcript) add(e exchange) {
	if e.typed != "" {
		fmt.Fprintf(&t.text, "\n---\n\n**%s** types `%s`\n", e.who.Name, e.typed)
	} else {
		fmt.Fprintf(&t.text, "\n**%s** presses %s.\n", e.who.Name, e.pressed)
	}
	t.write(e.reply, "> ", "preview")
	for _, in := range append([]*discordtest.Channel{t.channel}, t.channel.Threads()...) {
		for _, m := range in.Messages() {
			was, shown := t.shown[m.ID]
			t.shown[m.ID] = m.Markdown
			deed := "posts"
			if shown {
				deed = "edits its post"
			}
			// An edit that only retires a post is left out.
			if !shown || was != m.Markdown && len(m.Controls) > 0 {
				fmt.Fprintf(&t.text, "\n**Umpire** %s in *%s*:\n", deed, in.Name)
				t.write(m, "", "board")
			}
		}
	}
}

func (t *transcript) write(m discordtest.Message, margin, pictureKind string) {
	lines := strings.Split(m.Markdown, "\n")
	for _, file := range m.Files {
		t.pictures++
		name := fmt.Sprintf("%04d-%s%s", t.pictures, pictureKind, filepath.Ext(file.Name))
		t.err = cmp.Or(t.err, os.WriteFile(filepath.Join(t.dir, boardsDir, name), file.Data, 0o644))
		lines = append(lines, "", fmt.Sprintf("![%s](%s/%s)", caption(file.Alt), boardsDir, name))
	}
	var controls []string
	for _, control := range m.Controls {
		controls = append(controls, "`[ "+control.Label+" ]`")
	}
	if controls != nil {
		lines = append(lines, "", strings.Join(controls, " "))
	}
	t.text.WriteString("\n")
	for i, line := range lines {
		if line != "" && i+1 < len(lines) && lines[i+1] != "" {
			line += "  " // Discord keeps a line break that Markdown would not.
		}
		t.text.WriteString(margin + line + "\n")
	}
}

// caption keeps the first sentences of an alt text, for the transcript says the rest.
func caption(alt string) string {
	const most = 4
	sentences := strings.SplitAfter(alt, ". ")
	return altEscaper.Replace(strings.TrimSpace(strings.Join(sentences[:min(most, len(sentences))], "")))
}

func (t *transcript) path() string { return filepath.Join(t.dir, transcriptFile) }

func (t *transcript) close() error {
	return errors.Join(t.err, os.WriteFile(t.path(), []byte(t.text.String()), 0o644))
}
