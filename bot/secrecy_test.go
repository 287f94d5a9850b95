package bot

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/app"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/lists"
)

// witness writes down everything that a game shows to anyone but the keeper of its secrets.
type witness struct {
	*club
	seen []string
}

func (w *witness) note(what string, m chat.Message) {
	for i, file := range m.Files {
		m.Files[i].Data = fmt.Appendf(nil, "%x", sha256.Sum256(file.Data))
	}
	var controls []any
	for _, row := range m.Rows {
		if controls = append(controls, row.Buttons); row.Menu != nil {
			controls = append(controls, *row.Menu)
		}
	}
	// The commitment is the one thing that is meant to follow from the dice secret.
	shown := fmt.Sprintf("%s: %v %v %s %v", what, m.Text, m.Ping, m.Files, controls) + fmt.Sprint([]chat.Span(m.Text))
	w.seen = append(w.seen, strings.ReplaceAll(shown, w.firstGame().Secret.Commitment(), "commitment"))
}

// ask notes the reply to a request in the game's thread, and what was posted up to then.
func (w *witness) ask(what string, request chat.Request) chat.Reply {
	request.Channel, request.Parent = w.threads[0], w.channel
	reply := w.send(request)
	for _, post := range w.news(len(w.posts)) {
		w.note("posted in "+string(post.in), post.Message)
	}
	w.note(fmt.Sprint(what, reply.Refused, reply.Rule, reply.Odds), reply.Message)
	return reply
}

// explore follows a message's controls, the first and last of each row, short of playing an order.
func (w *witness) explore(name string, m chat.Message, depth int) {
	for _, row := range m.Rows[:len(m.Rows)*min(depth, 1)] {
		var presses []chat.Request
		for _, b := range row.Buttons {
			presses = append(presses, chat.Request{Control: b.ID})
		}
		if row.Menu != nil {
			for _, item := range row.Menu.Items {
				presses = append(presses, chat.Request{Control: row.Menu.ID, Picked: []string{item.Value}})
			}
		}
		for _, i := range slices.Compact([]int{0, len(presses) - 1}) {
			request := w.from(name)
			request.Control, request.Picked = presses[i].Control, presses[i].Picked
			if kind, _, _ := strings.Cut(string(request.Control), ":"); kind != string(controls.Confirm) && kind != string(controls.Offer) {
				w.explore(name, w.ask(fmt.Sprint(name, request.Control, request.Picked), request).Message, depth-1)
			}
		}
	}
}

// lookAround has the opponent and a spectator use everything that does not change the table.
func (w *witness) lookAround(opponent string) {
	for _, name := range []string{opponent, "spectator"} {
		for _, line := range []string{
			"/board", "/board focus:1 show:threat", "/unit unit:11", "/odds unit:1 target:11", "/odds unit:11 target:1", "/measure from:1 to:11",
			"/help", "/game list", "/me games", "/standing", "/queue list", "/game log", "/game log file:true", "/game replay",
			"/game export", "/game export as:json", "/shoot unit:1 target:11", "/charge unit:1 target:11", "/done through:turn", "/prisoner at:auto",
		} {
			w.ask(name+line, w.request(name+": "+line))
		}
		w.explore(name, chat.Message{Rows: controls.Rows(show.PlayButtons(w.firstGame().Game)...)}, 3)
		for _, cmd := range w.parts.Commands {
			for _, option := range lists.Filter(cmd.Options, func(o chat.Option) bool { return o.Suggested }) {
				request := w.from(name)
				request.Channel, request.Command, request.Focused = w.threads[0], cmd.Name, option.Name
				w.seen = append(w.seen, fmt.Sprint(name, cmd.Name, option.Name, w.Suggest(w.t.Context(), request)))
			}
		}
	}
}

// confide gives secret orders. Their requests are numbered apart, as they would be by Discord's clock.
func (w *witness) confide(name string, lines []string) {
	m, next := w.firstGame(), w.requests
	w.requests += 1 << 20
	for _, option := range library.Ruleset(m.Rules).Standing {
		lines = append(lines, fmt.Sprintf("/standing order:%s set:%s", option.Kind, option.Values[len(option.Values)-1]))
	}
	for _, line := range lines {
		w.script(name + ": " + line)
	}
	w.requests = next
	seen, err := w.Games.Open(app.Actor{Person: member(name).Person(), Server: w.server}, m.ID.Number)
	w.must(err)
	queue, err := w.Games.Queue(seen)
	if now := w.firstGame(); err != nil || len(queue.Orders) == 0 || now.Head.Aside == 0 || now.Head.Number != m.Head.Number {
		w.t.Fatalf("the secrets were not kept: %+v, %+v, %v", now.Head, queue, err)
	}
}

func TestSecretsChangeNothingThatOthersSee(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays each game twice")
	}
	for name, scene := range map[string]struct {
		position        string
		secrets, public []string
	}{
		"set-up": {secrets: []string{"/prisoner at:auto", "/queue add order:deploy at:auto"}},
		"edge": {
			position: skirmish, secrets: []string{"/vanish unit:12;13", "/queue add order:shoot unit:11 target:1"},
			public: []string{"/ruling change:suppression unit:1 value:1 reason:why not"},
		},
		"classic": {
			position: squads, secrets: []string{"/queue add order:move unit:11 to:3 south"},
			public: []string{"/move unit:1 to:3 north", "/done", "/undo"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			watch := func(secretive bool) []string {
				w := &witness{club: newClub(t)}
				challenge := w.request("ann: /game new opponent:bob")
				if scene.position != "" {
					challenge = withPosition(challenge, scene.position)
					// These positions roll nothing on loading, so the dice secret does not matter yet.
					if secretive {
						w.Secrets = func() engine.Secret { return engine.Secret{2} }
					}
				}
				w.accepted(w.send(challenge))
				w.do("bob: /game accept")
				m := w.firstGame()
				opponent := m.Players.Of(m.ToAct).Name
				if w.clock.Advance(clock.Day); secretive {
					w.confide(m.Players.Of(m.ToAct.Other()).Name, scene.secrets)
				}
				for _, line := range scene.public {
					request := w.request(opponent + ": " + line)
					request.Scripted = true
					w.accepted(w.ask(line, request))
				}
				w.lookAround(opponent)
				if now := w.firstGame(); now.ToAct == game.Nobody || now.ToAct != m.ToAct {
					t.Fatal("looking around moved the game on")
				}
				return w.seen
			}
			if diff := cmp.Diff(watch(false), watch(true)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
