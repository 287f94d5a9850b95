package web

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/app/games"
	"umpire/engine/game"
	"umpire/web/internal/wire"
)

// everything asks all that a page can of game 1.
func (v visitor) everything() (answers []string) {
	add := func(path string, body any) {
		got := v.send(path, body)
		answers = append(answers, fmt.Sprint(path, got.status, got.body))
	}
	head := v.state().Head
	for _, path := range []string{"home", "games/1", "games/1/scenery", framesUpTo(head)} {
		add(path, nil)
	}
	add("games/1/notices", none{})
	tried := []games.Move{{Side: game.Red, Order: shoot(1, 11)}, {Side: game.Blue, Order: game.Order{Verb: game.Done, ThroughTurn: true}}}
	for _, where := range []wire.Where{{}, {Ahead: true}, {Sandbox: &games.Sandbox{From: head}}, {Sandbox: &games.Sandbox{From: head, Moves: tried[:1]}}, {Sandbox: &games.Sandbox{Moves: tried}}} {
		add("games/1/table", where)
		for _, order := range []game.Order{shoot(1, 11), move(1, 22, 26), {Verb: game.Charge, Units: []game.UnitID{1}, Target: 11}, {Verb: game.Done, ThroughTurn: true}} {
			add("games/1/aim", wire.Aiming{Where: where, Orders: []game.Order{order}, Settled: true})
		}
		add("games/1/places", wire.Placing{Where: where, Order: move(1, 22, 26)})
		add("games/1/odds", wire.Placing{Where: where, Order: move(1, 22, 26)})
		add("games/1/look", wire.Looking{Where: where, Unit: 11, Overlay: game.Threat})
	}
	return answers
}

func TestTwoGamesThatDifferInASecretLookTheSame(t *testing.T) {
	type sight struct{ Red, Watcher, Blue []string }
	see := func(secrets ...wire.Change) (s sight) {
		r, red, blue := newSkirmish(t)
		watcher := r.visit("Cat")
		for _, secret := range secrets {
			blue.change(secret)
		}
		s.Red, s.Watcher, s.Blue = red.everything(), watcher.everything(), blue.everything()
		return s
	}
	plain := see()
	standing := func(kind game.StandingKind, value string) wire.Change {
		return play(game.Order{Verb: game.SetStanding, Standing: game.StandingOrder{Kind: kind, Value: value}})
	}
	options := ask[wire.Scenery](func() visitor { _, red, _ := newSkirmish(t); return red }(), "games/1/scenery", nil).Standing
	var standings []wire.Change
	for _, option := range options {
		standings = append(standings, standing(option.Kind, option.Values[len(option.Values)-1]))
	}
	for name, secrets := range map[string][]wire.Change{
		"standing orders": standings,
		"a queue":         {{Deed: wire.Enqueue, Order: move(11, 24, 31)}},
		"a Shadow Strike": {play(game.Order{Verb: game.Vanish, Units: []game.UnitID{12}})},
	} {
		secret := see(secrets...)
		if name != "a Shadow Strike" && cmp.Equal(plain.Blue, secret.Blue) {
			t.Errorf("Blue cannot see its own %s", name)
		}
		if diff := cmp.Diff(sight{Red: plain.Red, Watcher: plain.Watcher}, sight{Red: secret.Red, Watcher: secret.Watcher}); diff != "" {
			t.Errorf("%s shows:\n%s", name, diff)
		}
	}
}
