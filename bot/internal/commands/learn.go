package commands

import (
	"cmp"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/notation"
	"umpire/store"
)

const (
	// learnControl starts a lesson afresh.
	learnControl controlKind = "learn"
	// showMeControl's argument is a lesson's game.
	showMeControl controlKind = "show-me"
)

func learnCommand() command {
	return command{
		Command: chat.Command{Name: "learn", About: "Learn to play in a short guided game", Options: []chat.Option{
			wordOption("topic", "Start afresh at this step", lessonTopics()...),
		}},
		run: learn,
	}
}

func learn(c *call) (chat.Reply, error) {
	topic := records.LessonTopic(c.option("topic"))
	m, err := c.lessonInPlay()
	if err != nil {
		return chat.Reply{}, err
	}
	p := progress{}
	if m != nil && topic == "" {
		if p, err = c.progress(m); err != nil {
			return chat.Reply{}, err
		}
	}
	if len(p.left) == 0 {
		return c.startLesson(topic)
	}
	reply := say(paragraphs(chat.Join(chat.Plain("Your lesson is in "), m.link(), chat.Plain(". /game resign there ends it.")), p.instruction()))
	reply.Rows = rows(append(lessonButtons(m), startAgainButton())...)
	return reply, nil
}

func pressLearn(c *call, _ arguments) (chat.Reply, error) { return c.startLesson("") }

func startAgainButton() chat.Button { return button("Start again", chat.Quiet, learnControl.id()) }

func lessonButtons(m *match) []chat.Button {
	return append(playButtons(m), button("Show me", chat.Quiet, showMeControl.id(m.ID.Number)))
}

// lessonInPlay loads the caller's lesson. It is nil if they have none.
func (c *call) lessonInPlay() (*match, error) {
	current, err := c.currentGames()
	if i := slices.IndexFunc(current, func(m *match) bool { return m.Lesson != "" }); i >= 0 {
		return c.load(current[i].ID)
	}
	return nil, err
}

// startLesson starts a lesson in place of any other, so that nobody has two.
func (c *call) startLesson(from records.LessonTopic) (chat.Reply, error) {
	if err := c.mayPostIn(c.home()); err != nil {
		return chat.Reply{}, err
	}
	old, err := c.lessonInPlay()
	if err == nil && old != nil {
		err = c.endLesson(old, "This lesson gives way to a new one.")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		return c.startSolo(tx, game.Setup{Position: lessonPosition}, func(m *match) {
			m.Title, m.Lesson = "A lesson", cmp.Or(from, lessonSteps[0].topic)
		})
	})
	return say(chat.Plain("Your lesson has begun, in a thread of its own.")), err
}

// showMe previews an order that does the step in hand on the table as it now is.
func showMe(c *call, m *match, side game.Side) (chat.Reply, error) {
	p, err := c.progress(m)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(p.left) == 0 || m.ToAct != side {
		return c.guide(m, side).start()
	}
	if order, found := p.left[0].example(m); found {
		return c.preview(m, side, order)
	}
	reply := say(p.reminder(), chat.Plain("No unit of yours can do that just now. "+p.left[0].otherwise))
	reply.Rows = rows(append(playButtons(m), startAgainButton())...)
	return reply, nil
}

// example finds an order that does the step: the one in its text or, failing that, any that the buttons offer.
func (step lessonStep) example(m *match) (game.Order, bool) {
	does := func(choice game.Choice) bool {
		preview, err := m.Table.Preview(game.Red, choice.Order)
		return err == nil && slices.ContainsFunc(preview.Events, step.shownBy)
	}
	if order, err := step.order(m.view(game.Red)); err == nil && does(game.Choice{Order: order}) {
		return order, true
	}
	for _, choice := range m.Table.Choices(game.Red) {
		ways := []game.Choice{choice}
		if choice.Movable {
			ways = m.Table.Destinations(game.Red, choice.Order)
		}
		if i := slices.IndexFunc(ways, does); i >= 0 && !isSecret(choice) {
			return ways[i].Order, true
		}
	}
	return game.Order{}, false
}

func (step lessonStep) order(view game.View) (game.Order, error) {
	line, err := notation.ParseLine(step.typed, func(verb string) []string { return notation.OrderOptions(game.Verb(verb)) })
	if err != nil {
		return game.Order{}, err
	}
	return notation.Order(view, game.Verb(line.Command), line.Options)
}
