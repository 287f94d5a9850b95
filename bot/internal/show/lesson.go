package show

import (
	"fmt"
	"slices"

	"umpire/app/games"
	"umpire/app/tutorial"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
)

// Reminder gives the task in hand in a line, if there is one.
func Reminder(p tutorial.Progress) chat.Text {
	if len(p.Left) == 0 {
		return nil
	}
	return chat.Join(chat.Bold("Lesson:"), chat.Plain(" "+p.Left[0].Task))
}

// Instruction gives the learner's next step.
func Instruction(p tutorial.Progress) chat.Text {
	step, topics := p.Left[0], tutorial.Topics()
	return chat.Lines(
		chat.Bold(fmt.Sprintf("Step %d of %d: %s", slices.Index(topics, step.Topic)+1, len(topics), step.Topic)),
		chat.Plain(step.Why),
		chat.Bold(step.Task),
		chat.Join(chat.Plain("Press Play and pick your way there, or press Show me, or type "), chat.Code(step.Typed)),
	)
}

// StartAgainButton starts a lesson afresh.
func StartAgainButton() chat.Button {
	return controls.Button("Start again", chat.Quiet, controls.Learn.ID())
}

// LessonButtons go under a lesson's instruction.
func LessonButtons(m games.Game) []chat.Button {
	return append(PlayButtons(m), controls.Button("Show me", chat.Quiet, controls.ShowMe.ID(m.ID.Number)))
}
