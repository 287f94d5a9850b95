package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/render"
)

// A button is one tap and a menu is two, but a phone has room for few buttons.
// With a menu, two rows of extras and a row to get about, these fit in five rows.
const (
	mostButtons   = 2 * buttonsInRow
	leadingPlaces = 4
)

// screen is a question as it is put.
type screen struct {
	text  chat.Text
	scene render.Scene
	// answers are buttons or, where there are too many, a menu with this prompt.
	answers []answer
	menu    string
	// leading, if set, is how many answers are buttons whatever the number of the rest.
	leading int
	// extras are always buttons.
	extras []answer
	// links lead away from the questions.
	links []chat.Button
}

// answer is one way on from a screen.
type answer struct {
	label, detail string
	next          records.Question
}

// split gives the answers that are buttons, and the pages of the menu.
func (s screen) split() (buttons []answer, pages [][]answer) {
	if len(s.answers) <= cmp.Or(s.leading, mostButtons-1)+1 {
		return s.answers, nil
	}
	return s.answers[:s.leading], slices.Collect(slices.Chunk(s.answers[s.leading:], listLength))
}

// show lays out the last question of the trail.
func (g *guide) show(s screen, page int) (chat.Reply, error) {
	buttons, pages := s.split()
	var listed []answer
	if len(pages) > 0 {
		page %= len(pages)
		listed = pages[page]
	}
	var next []records.Question
	for _, a := range slices.Concat(buttons, s.extras, listed) {
		next = append(next, a.next)
	}
	draft, err := g.keep(g.match, g.side, records.Draft{Next: next})
	if err != nil {
		return chat.Reply{}, err
	}

	lesson, err := g.progress(g.match)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := say(lesson.reminder(), s.text, details(buttons))
	reply.Files = g.draw(s.scene)
	var items []chat.Item
	for i, a := range listed {
		items = append(items, chat.Item{Value: strconv.Itoa(len(buttons) + len(s.extras) + i), Label: a.label, Detail: a.detail})
	}
	here := len(g.trail) - 1
	last := answerButtons(draft, s.extras, len(buttons), chat.Quiet)
	if len(pages) > 1 {
		s.menu += fmt.Sprintf(" (page %d of %d)", page+1, len(pages))
		last = append(last, button("Next page", chat.Quiet, draft.id(backControl, here, page+1)))
	}
	reply.Rows = slices.Concat(
		rows(answerButtons(draft, buttons, 0, chat.Primary)...),
		menu(s.menu, draft.id(answerControl), items),
		rows(slices.Concat(last, s.links, backButtons(draft, g.trail[:here]))...),
	)
	return reply, nil
}

func answerButtons(draft draftRef, answers []answer, first int, tone chat.Tone) []chat.Button {
	buttons := make([]chat.Button, len(answers))
	for i, a := range answers {
		buttons[i] = button(a.label, tone, draft.id(answerControl, first+i))
	}
	return buttons
}

// details gives the figures that buttons have no room for.
func details(answers []answer) chat.Text {
	var lines []chat.Text
	for _, a := range answers {
		if a.detail != "" {
			lines = append(lines, chat.Plainf("• %s: %s", clip(a.label, labelLength), a.detail))
		}
	}
	return chat.Lines(lines...)
}
