package web

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"umpire/app/games"
	"umpire/engine/game"
	"umpire/web/internal/wire"
)

func TestAnOrderIsPlayedOnce(t *testing.T) {
	r, red, _ := newSkirmish(t)
	tab := r.visit("Ann")
	order, rival := red.meant(play(shoot(1, 11))), tab.meant(play(move(2, 6, 10)))
	var taps sync.WaitGroup
	for range 6 {
		taps.Go(func() { red.refused(http.StatusOK, "games/1", order) })
	}
	taps.Wait()
	tab.refused(http.StatusConflict, "games/1", rival)
	r.restart()
	if head := ask[wire.Changed](red, "games/1", order).State.Head; head != 1 {
		t.Errorf("the game has had %d orders", head)
	}
}

func TestAnOrderIsQueuedOnce(t *testing.T) {
	_, _, blue := newSkirmish(t)
	queued := wire.Change{Deed: wire.Enqueue, Order: move(11, 24, 31)}
	first, otherTab := blue.meant(queued), blue.meant(queued)
	blue.refused(http.StatusOK, "games/1", first)
	blue.refused(http.StatusOK, "games/1", first)
	blue.refused(http.StatusConflict, "games/1", otherTab)
	if orders := blue.state().Queue.Orders; !slices.Equal(orders, []string{"11 Guards: move to H11"}) {
		t.Errorf("the queue is %q", orders)
	}
	if left := blue.change(wire.Change{Deed: wire.Unqueue, Number: 1}).Queue.Orders; len(left) > 0 {
		t.Errorf("the queue is still %q", left)
	}
}

func TestBadOrdersChangeNothing(t *testing.T) {
	_, red, blue := newSkirmish(t)
	ruling := game.Order{Verb: game.MakeRuling, Ruling: game.Ruling{Kind: game.SetScore, Side: game.Red, Value: 1}}
	red.refused(http.StatusForbidden, "games/1", red.meant(play(ruling)))
	blue.refused(http.StatusUnprocessableEntity, "games/1", blue.meant(play(shoot(11, 1))))
	winding, rallying, odd := move(1, 22, 22), shoot(1, 11), move(1, 22, 22)
	winding.Via, rallying.Rally, odd.To.Kind = slices.Repeat([]game.Place{winding.To}, 2000), -5, "odd"
	for _, order := range []game.Order{{Verb: "dance"}, move(1, 1<<50, -1<<50), move(99, 1, 1), shoot(1, -1), shoot(11, 1), winding, rallying} {
		red.refused(http.StatusUnprocessableEntity, "games/1", red.meant(play(order)))
		if aim := ask[wire.Aim](red, "games/1/aim", wire.Aiming{Orders: []game.Order{order}}); aim.Refusal == nil {
			t.Errorf("%s has a preview", order.Verb)
		}
	}
	red.refused(http.StatusOK, "games/1/aim", wire.Aiming{Orders: []game.Order{odd}})
	if head := red.state().Head; head != 0 {
		t.Errorf("the game has had %d orders", head)
	}
}

func TestADragTriesEachWayOfMoving(t *testing.T) {
	_, red, _ := newSkirmish(t)
	aim := func(y game.Length) wire.Aim {
		walk, run := move(1, 22, y), move(1, 22, y)
		run.Verb = game.Run
		return ask[wire.Aim](red, "games/1/aim", wire.Aiming{Orders: []game.Order{walk, run}})
	}
	near := aim(25)
	if *near.Preview.Travel != (game.Travel{Used: 4 * game.Inch, Allowed: 7 * game.Inch}) || near.Targets[0].Order.Target != 11 {
		t.Errorf("a short drag gives %+v and %+v", near.Preview.Travel, near.Targets)
	}
	if rated := ask[[]games.Target](red, "games/1/odds", wire.Placing{Order: near.Order}); rated[0].Odds == nil {
		t.Error("the nearest target has no odds")
	}
	if far := aim(29); far.Order.Verb != game.Run || far.Preview.Travel.Allowed != 14*game.Inch {
		t.Errorf("a long drag gives %+v", far)
	}
	refusal := aim(2).Refusal
	if refusal == nil || refusal.Instead == nil {
		t.Fatalf("too long a drag gives %+v", refusal)
	}
	if rule := ask[game.Rule](red, "rules/edge/"+string(refusal.Rule), nil); rule.Text == "" {
		t.Errorf("%s has no text", refusal.Rule)
	}
}

func TestTheOtherSideHearsAtOnce(t *testing.T) {
	_, red, blue := newSkirmish(t)
	waiting, heard := blue.request("/api/games/1?after="+blue.state().Revision, nil), make(chan answer)
	go func() { heard <- blue.do(waiting) }()
	red.change(play(shoot(1, 11)))
	if got := <-heard; !strings.Contains(got.body, `"head":1`) {
		t.Errorf("Blue heard %.300s", got.body)
	}
}

func TestUndoDrawAndRuling(t *testing.T) {
	_, red, blue := newSkirmish(t)
	agree := func() wire.State {
		t.Helper()
		open := blue.state().Proposals
		if len(open) != 1 || open[0].Agreed || !red.state().Proposals[0].Agreed {
			t.Fatalf("Blue is asked %+v", open)
		}
		return blue.change(wire.Change{Deed: wire.Agree, Number: open[0].Number})
	}
	red.change(play(shoot(1, 11)))
	red.change(wire.Change{Deed: wire.Undo})
	if frames := ask[[]wire.Frame](red, framesUpTo(agree().Head), nil); !frames[1].TakenBack {
		t.Error("the shot stands")
	}
	red.change(wire.Change{Deed: wire.AskRuling, Order: game.Order{Verb: game.MakeRuling, Ruling: game.Ruling{Kind: game.SetSuppression, Unit: 1, Value: 2}}})
	if unit, _ := agree().Table.View.Unit(1); unit.Suppression != 2 {
		t.Errorf("after the ruling, suppression is %d", unit.Suppression)
	}
	red.change(wire.Change{Deed: wire.OfferDraw})
	if result := agree().Result; result.Winner != game.Draw {
		t.Errorf("the result is %+v", result)
	}
}

func TestASandboxPlaysBothSidesAndLeavesTheGame(t *testing.T) {
	_, red, _ := newSkirmish(t)
	before := red.change(play(move(2, 6, 10)))
	dice := map[string]bool{}
	for seed := range uint32(8) {
		box := games.Sandbox{Seed: seed, Moves: []games.Move{{Side: game.Red, Order: shoot(1, 11)}}}
		table := ask[wire.Table](red, "games/1/table", wire.Where{Sandbox: &box})
		dice[strings.Join(texts(table.Events), " ")] = true
		if scouts, _ := table.View.Unit(2); scouts.Acted || table.View.Viewer != game.Blue || len(table.Choices) == 0 {
			t.Fatalf("the sandbox is %+v", table.View)
		}
		box.Moves = append(box.Moves, games.Move{Side: game.Blue, Order: move(12, 6, 39)})
		ask[wire.Table](red, "games/1/table", wire.Where{Sandbox: &box})
	}
	if len(dice) < 2 || red.state().Revision != before.Revision {
		t.Errorf("eight seeds gave %d results, or the game changed", len(dice))
	}
}

func texts(events []game.Event) (lines []string) {
	for _, event := range events {
		lines = append(lines, event.Text)
	}
	return lines
}
