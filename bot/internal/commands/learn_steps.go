package commands

import (
	_ "embed"
	"fmt"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

//go:embed learn_position.yaml
var lessonPosition []byte

// rookies is the unit that starts the lesson suppressed.
const rookies game.UnitID = 3

// lessonStep is one thing that /learn teaches.
type lessonStep struct {
	topic records.LessonTopic
	// why comes before the task, and moral once it is done, whatever the dice did.
	why, task, moral string
	// typed does the task, for a learner who has done only what was asked.
	typed string
	// otherwise is the advice when no order can do it just now.
	otherwise string
	// shownBy reports whether an event of the learner's order does the task.
	shownBy func(game.Event) bool
}

func ofKind(kinds ...game.EventKind) func(game.Event) bool {
	return func(e game.Event) bool { return e.Side == game.Red && e.Unit != 0 && slices.Contains(kinds, e.Kind) }
}

var lessonSteps = []lessonStep{{
	topic:     "moving",
	why:       "Each unit acts once a turn, and the sides take it in turns. Cover stops some of the hits on a unit.",
	task:      "Advance the Scouts (1) into the Orchard.",
	typed:     "/move unit:1 to:Orchard",
	moral:     "I measure every move. A place can also be a square (C5) or a step (6 north). Dash goes twice as far.",
	otherwise: "End the turn, and every unit can act again.",
	shownBy:   ofKind(game.Moved),
}, {
	topic:     "shooting",
	why:       "A unit shoots best if it stands still. The preview gives the odds, and no die is rolled until you confirm.",
	task:      "Have the Rifles (2) Hold & Fire at the Guards (11).",
	typed:     "/shoot unit:2 target:11",
	moral:     "The post gives every die and what it needed. Even fire that kills nobody suppresses its target.",
	otherwise: "Move a unit to where it can see an enemy, or end the turn so that every unit can act again.",
	shownBy: func(e game.Event) bool {
		return ofKind(game.Attacked)(e) && !slices.ContainsFunc(e.Marks, func(m game.Mark) bool { return m.Kind == game.FightMark })
	},
}, {
	topic: "suppression",
	why: "A unit that is shot at gains suppression tokens (STs). It must then pass a check to act, and the more it has, the harder that is. " +
		"If it fails it is Shaken, and ducks or retreats instead.",
	task:      "The Rookies (3) are suppressed. Have them Dig In.",
	typed:     "/dig-in unit:3",
	moral:     "Pass or fail, a unit sheds some suppression when it acts, and more if it digs in. Shoot at an enemy before it acts, and it may lose its go.",
	otherwise: "End the turn, and every unit can act again.",
	shownBy:   func(e game.Event) bool { return e.Unit == rookies },
}, {
	topic: "escorting",
	why: `You win by rescuing more prisoners than your opponent, and the safe way is to walk them home to your dashed line. ` +
		`A scoring unit within 3" of one takes it along, unless any enemy is that near too, even a shell-shocked one.`,
	task:  "Advance the Rescuers (4) south, with prisoner A.",
	typed: "/move unit:4 to:5 south",
	moral: "At the end, a prisoner counts if it is on your line, or if a scoring unit of yours is near it and no enemy is. " +
		"One that nobody is near runs for home by itself, so guard your captives.",
	otherwise: `Bring a unit within 3" of prisoner A or B, with no enemy that near, and move it again next turn.`,
	shownBy:   ofKind(game.Escorted, game.Rescued),
}}

func lessonTopics() []records.LessonTopic {
	topics := make([]records.LessonTopic, len(lessonSteps))
	for i, step := range lessonSteps {
		topics[i] = step.topic
	}
	return topics
}

// progress is how far a lesson had come at one entry. Steps may be done in any order.
type progress struct {
	left []lessonStep
	// justDone are the steps that the entry itself did.
	justDone []lessonStep
}

// progressAt reads a lesson's progress from its log. Any other game has none.
func progressAt(tx *store.Tx, g records.Game, upTo records.OrderNumber) (p progress, err error) {
	if g.Lesson == "" {
		return p, nil
	}
	p.left = slices.Clone(lessonSteps[max(0, slices.Index(lessonTopics(), g.Lesson)):])
	for n := range upTo {
		entry, err := records.Log.Get(tx, g.ID.At(records.Step{Number: n + 1}))
		if err != nil {
			return p, err
		}
		done := func(step lessonStep) bool {
			return entry.Side == game.Red && slices.ContainsFunc(entry.Events, step.shownBy)
		}
		p.justDone = filter(p.left, done)
		p.left = slices.DeleteFunc(p.left, done)
	}
	return p, nil
}

func (s *Service) progress(m *match) (progress, error) {
	return records.Read(s.Store, func(tx *store.Tx) (progress, error) { return progressAt(tx, m.Game, m.Head.Number) })
}

// reminder gives the task in hand in a line, if there is one.
func (p progress) reminder() chat.Text {
	if len(p.left) == 0 {
		return nil
	}
	return chat.Join(chat.Bold("Lesson:"), chat.Plain(" "+p.left[0].task))
}

// instruction sets the next step.
func (p progress) instruction() chat.Text {
	step := p.left[0]
	return chat.Lines(
		chat.Bold(step.heading()),
		chat.Plain(step.why),
		chat.Bold(step.task),
		chat.Join(chat.Plain("Press Play and pick your way there, or press Show me, or type "), chat.Code(step.typed)),
	)
}

func (step lessonStep) heading() string {
	return fmt.Sprintf("Step %d of %d: %s", slices.Index(lessonTopics(), step.topic)+1, len(lessonSteps), step.topic)
}
