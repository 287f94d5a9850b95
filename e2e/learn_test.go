package e2e

import (
	"fmt"
	"strings"
	"testing"

	"umpire/app/games"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/server/demo"
)

// learner is someone in a lesson.
type learner struct {
	duel
	who *discordtest.Person
}

func newLearner(t *testing.T, line string, faces ...game.Face) learner {
	t.Parallel()
	c := openClub(t, discordtest.Config{DropFiles: true}, func(h *demo.Harness) { h.Wiring.Faces = faces })
	p := learner{duel{club: c, driver: &demo.Driver{Harness: c.Harness, Server: c.server}}, c.server.AddPerson("Ann")}
	c.run(p.who, c.channel, line)
	p.follow()
	return p
}

// follow goes to the newest thread.
func (p *learner) follow() {
	p.thread = p.channel.Threads()[len(p.channel.Threads())-1]
	p.driver.Thread = p.thread
}

func (p learner) isAt(step string) { p.t.Helper(); p.says(p.latest(p.thread), step) }

func (p learner) order(line string) {
	p.t.Helper()
	p.says(p.run(p.who, p.thread, line+" preview:false"), "Played")
}

func (p learner) graduates() {
	p.t.Helper()
	if p.isAt("That is the whole lesson"); p.now().Stage != games.Finished {
		p.t.Error("the lesson goes on")
	}
	p.says(p.run(p.who, p.channel, "/me games"), "0 won, 0 drawn, 0 lost")
}

func TestTheLessonCopesWithAnyDice(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	for _, faces := range [][]game.Face{{1}, {6}, {3, 5, 2}} {
		t.Run(fmt.Sprint(faces), func(t *testing.T) {
			p := newLearner(t, "/learn", faces...)
			for i, topic := range []string{"moving", "shooting", "suppression", "escorting"} {
				p.isAt(fmt.Sprintf("Step %d of 4: %s", i+1, topic))
				_, line, _ := strings.Cut(p.latest(p.thread).Text(), "or type ")
				p.order(line)
			}
			if p.graduates(); p.who.Pings() != 1 {
				t.Errorf("%d pings, want the one that opens the thread", p.who.Pings())
			}
		})
	}
}

func TestTheLessonByButtons(t *testing.T) {
	skipIfShort(t)
	p := newLearner(t, "/learn")
	places := p.play(p.who, "1 Scouts", "Advance")
	p.says(places, "Lesson: Advance the Scouts")
	p.taps(p.who, places, p.place(places, "Into Orchard"), "Confirm")
	p.restart()
	p.play(p.who, "2 Rifles", "Hold & Fire at Guards", "Confirm")
	p.play(p.who, "3 Rookies", "Dig In", "Confirm")
	screen := p.play(p.who, "Advance", "#1 Escort A homeward")
	if !isPreview(screen) {
		screen = p.press(p.who, screen, "Do not shoot")
	}
	p.press(p.who, screen, "Confirm")
	p.graduates()
}

func TestTheLessonCopesWithALearnerWhoDoesSomethingElse(t *testing.T) {
	skipIfShort(t)
	p := newLearner(t, "/learn", 4)
	p.order("/dig-in unit:1")
	p.isAt("Step 1 of 4")
	p.order("/move unit:3 to:2 north")
	p.isAt("Step 2 of 4")
	p.order("/dig-in unit:4")
	// The step's own example needs unit 2, so Show me has to find another way.
	p.order("/move unit:2 to:7 east")
	p.order("/dig-in unit:2")
	p.order("/dig-in unit:4")
	p.taps(p.who, p.latest(p.thread), "Show me", "Confirm")
	p.isAt("Step 4 of 4")
	p.says(p.press(p.who, p.latest(p.thread), "Show me"), "No unit of yours can do that just now")
	p.order("/done through:turn")
	p.taps(p.who, p.latest(p.thread), "Show me", "Confirm")
	p.graduates()
}

func TestNobodyHasTwoLessons(t *testing.T) {
	skipIfShort(t)
	p := newLearner(t, "/learn topic:escorting")
	p.isAt("Step 4 of 4")
	again := p.run(p.who, p.channel, "/learn")
	if p.says(again, "Step 4 of 4"); len(p.channel.Threads()) != 1 {
		t.Fatal("a second lesson was started")
	}
	p.press(p.who, again, "Start again")
	if p.now().Stage != games.Finished {
		t.Error("the first lesson goes on")
	}
	p.follow()
	p.isAt("Step 1 of 4")
	p.press(p.who, p.run(p.who, p.thread, "/game resign"), "Resign")
	p.says(p.run(p.who, p.channel, "/me games"), "no game in play", "0 lost")
}
