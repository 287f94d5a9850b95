package ordercmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/text"
	"umpire/render"
)

// A button is one tap and a menu is two, but a phone has room for few buttons.
// With a menu, two rows of extras and a row to get about, these fit in five rows.
const (
	mostButtons   = 2 * controls.ButtonsInRow
	leadingPlaces = 4
)

type screen struct {
	// heading comes before the suggestions, and text after them.
	heading, text chat.Text
	scene         render.Scene
	// suggestions are whole orders, which come before the question.
	suggestions []game.Suggestion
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
	next          drafts.Question
}

func (s screen) split() (buttons []answer, pages [][]answer) {
	if len(s.answers) <= cmp.Or(s.leading, mostButtons-1)+1 {
		return s.answers, nil
	}
	return s.answers[:s.leading], slices.Collect(slices.Chunk(s.answers[s.leading:], controls.ListLength))
}

// show lays out the last question of the trail.
func (g *guide) show(s screen, page int) (chat.Reply, error) {
	buttons, pages := s.split()
	var listed []answer
	if len(pages) > 0 {
		page %= len(pages)
		listed = pages[page]
	}
	suggested, suggestedText := suggestionAnswers(s.suggestions)
	var next []drafts.Question
	for _, a := range slices.Concat(buttons, s.extras, listed, suggested) {
		next = append(next, a.next)
	}
	draft, err := g.Keep(g.match, drafts.Draft{Next: next})
	if err != nil {
		return chat.Reply{}, err
	}

	lesson, err := g.Tutorial.Progress(g.match.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Say(show.Reminder(lesson), s.heading, suggestedText, s.text, details(buttons))
	reply.Files = g.Draw(s.scene)
	var items []chat.Item
	for i, a := range listed {
		items = append(items, chat.Item{Value: strconv.Itoa(len(buttons) + len(s.extras) + i), Label: a.label, Detail: a.detail})
	}
	here := len(g.Trail) - 1
	last := answerButtons(draft, s.extras, len(buttons), chat.Quiet)
	if len(pages) > 1 {
		s.menu += fmt.Sprintf(" (page %d of %d)", page+1, len(pages))
		last = append(last, controls.Button("Next page", chat.Quiet, draft.ID(controls.Back, here, page+1)))
	}
	tone := chat.Primary
	if len(suggested) > 0 {
		tone = chat.Quiet
	}
	reply.Rows = slices.Concat(
		controls.Rows(answerButtons(draft, suggested, len(next)-len(suggested), chat.Primary)...),
		controls.Rows(answerButtons(draft, buttons, 0, tone)...),
		controls.Menu(s.menu, draft.ID(controls.Answer), items),
		controls.Rows(slices.Concat(last, s.links, backButtons(draft, g.Trail[:here]))...),
	)
	return reply, nil
}

// suggestionAnswers leads from each suggestion straight to its preview. Letters keep them apart from unit numbers.
func suggestionAnswers(suggestions []game.Suggestion) (answers []answer, words chat.Text) {
	if len(suggestions) == 0 {
		return nil, nil
	}
	var lines []chat.Text
	for i, s := range suggestions {
		tag := fmt.Sprintf("%c) ", 'a'+i)
		answers = append(answers, answer{label: tag + s.Label, next: drafts.Question{Asks: drafts.WhetherSure, Order: s.Order}})
		lines = append(lines, chat.Bold(tag+s.Text), chat.Line(s.Detail))
	}
	return answers, chat.Lines(append(lines, chat.Plain("Pick one of those, or go step by step."))...)
}

func answerButtons(draft drafts.Ref, answers []answer, first int, tone chat.Tone) []chat.Button {
	buttons := make([]chat.Button, len(answers))
	for i, a := range answers {
		buttons[i] = controls.Button(a.label, tone, draft.ID(controls.Answer, first+i))
	}
	return buttons
}

// details gives the figures that buttons have no room for.
func details(answers []answer) chat.Text {
	var lines []chat.Text
	for _, a := range answers {
		if a.detail != "" {
			lines = append(lines, chat.Plainf("• %s: %s", text.Clip(a.label, controls.LabelLength), a.detail))
		}
	}
	return chat.Lines(lines...)
}
