package classic_test

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/engine/notation"
)

var (
	//go:embed testdata/host.yaml
	host  []byte
	games = flag.Int("games", 1, "bloody games for each mission and pair of forces")
)

// TestBloodyGames plays to the end with both sides making for the enemy, which a
// random player seldom does, and holds the ruleset's own properties at every order.
func TestBloodyGames(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	riders, err := os.ReadFile("../../../testdata/riders.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for name, setup := range map[string]game.Setup{
		"riders":   {Size: game.Standard, Seats: game.PerSide[game.Seat]{Red: game.Seat{ForceFile: riders}, Blue: game.Seat{ForceFile: riders}}},
		"quick":    {Size: game.Quick},
		"standard": {Size: game.Standard},
		"mirror":   {Size: game.Standard, Seats: game.PerSide[game.Seat]{Red: game.Seat{Force: "Ash Runners"}}},
		"hosts":    {Size: game.Standard, Seats: game.PerSide[game.Seat]{Red: game.Seat{ForceFile: host}, Blue: game.Seat{ForceFile: host}}},
	} {
		for i, mission := range []game.MissionID{"jailbreak", "contested-ground"} {
			for seed := range uint64(*games) {
				// Armies of 3,000 points are slow to play by trying every choice, so a usual run has one short game of them.
				lastTurn := 7
				if name == "hosts" && *games == 1 {
					if lastTurn = 1; i > 0 {
						continue
					}
				}
				t.Run(fmt.Sprintf("%s/%s/%d", name, mission, seed), func(t *testing.T) {
					t.Parallel()
					setup := setup
					setup.Rules, setup.Mission = "classic", mission
					playBloodily(t, setup, seed, lastTurn)
				})
			}
		}
	}
}

func playBloodily(t *testing.T, setup game.Setup, seed uint64, lastTurn int) {
	const mostOrders, mostEarlyHandOffs = 3000, 6
	random := rand.New(rand.NewPCG(seed, 2))
	entropy := func() game.Entropy {
		return game.Entropy{Seed: [32]byte{byte(random.Uint32()), byte(random.Uint32()), byte(random.Uint32())}}
	}
	g, _, err := referee.New(setup, entropy())
	if err != nil {
		t.Fatal(err)
	}
	var story []string
	handOffs := map[int]int{}
	for n, view := 0, g.View(game.Nobody); !view.Over && view.Turn <= lastTurn; n++ {
		order, rolls := pickOrder(g, view, random), entropy()
		story = append(story, notation.Format(view, order))
		next, events, err := g.Apply(view.ToAct, order, rolls)
		for _, event := range events {
			story = append(story, "    "+event.Text)
		}
		after := next.View(game.Nobody)
		if after.ToAct != view.ToAct && !after.Over {
			handOffs[after.Turn]++
		}
		if n > mostOrders || handOffs[0] > mostEarlyHandOffs || after.Turn > 0 && handOffs[after.Turn] > 2 {
			err = errors.Join(err, fmt.Errorf("too many orders or hand-offs: %v", handOffs))
		}
		if err = errors.Join(err, checkTable(after), checkMove(view, after, order, events), checkDice(events, rolls), checkPosition(view, next), checkMeasures(g, order, rolls)); err != nil {
			t.Fatalf("%s\norder %d: %v", strings.Join(story[max(len(story)-25, 0):], "\n"), n, err)
		}
		g, view = next, after
	}
	t.Log("\n" + strings.Join(story, "\n"))
}

// checkMeasures holds that a run which takes its rehearsal's measures does just what one that measures afresh does.
func checkMeasures(g referee.Game, order game.Order, rolls game.Entropy) error {
	s := g.State()
	plan, refusal := s.Ruleset.Plan(s, s.ToAct, order)
	if refusal != nil {
		return nil // It is the mission's order.
	}
	// Once a die has been rolled nothing is taken, so one run starts a die early.
	faces := dice.NewRoller(rolls).Roll(game.Nobody, 0, 50)
	kept := &rules.Play{State: s.Clone(), Dice: dice.NewRoller(game.Entropy{Faces: slices.Concat(faces[1:], faces[:1])})}
	afresh := &rules.Play{State: s.Clone(), Dice: dice.NewRoller(game.Entropy{Faces: faces})}
	afresh.Dice.D6(game.Nobody, 0)
	afresh.Dice.Report()
	plan.Run(kept)
	plan.Run(afresh)
	if !reflect.DeepEqual(kept.Events, afresh.Events) || !reflect.DeepEqual(kept.Table.Units, afresh.Table.Units) {
		return fmt.Errorf("measured afresh, it gives %v", afresh.Events)
	}
	return nil
}

// pickOrder takes a choice at random, seldom one that ends a phase, and heads for an enemy or an objective.
func pickOrder(g referee.Game, view game.View, random *rand.Rand) game.Order {
	choices := g.Choices(view.ToAct)
	order := choices[random.IntN(len(choices))].Order
	for try := 0; try < 4 && (order.Verb == game.Done || order.Verb == game.Run || order.Reserve == game.ByEdge); try++ {
		order = choices[random.IntN(len(choices))].Order
	}
	varied := order
	if other := view.Units[random.IntN(len(view.Units))]; order.To.Given() && len(order.Units) > 0 {
		varied.To = game.Place{Kind: game.AtObjective, Objective: view.Objectives[random.IntN(len(view.Objectives))].ID}
		if enemy := nearestEnemy(view, order.Unit()); enemy != 0 && other.ID%4 != 0 {
			varied.To = game.Place{Kind: game.AtUnit, Unit: enemy}
		}
	}
	if options := g.Options(view.ToAct, varied); len(options) > 0 && random.IntN(3) == 0 {
		varied = options[random.IntN(len(options))].Order
	}
	if _, _, err := g.Apply(view.ToAct, varied, game.Entropy{}); err != nil {
		return order
	}
	return varied
}

func nearestEnemy(view game.View, id game.UnitID) (nearest game.UnitID) {
	own, _ := view.Unit(id)
	for _, u := range view.Units {
		if u.Side != own.Side && u.Where == game.OnTable &&
			(nearest == 0 || footprint(view, id).Gap(footprint(view, u.ID)) < footprint(view, id).Gap(footprint(view, nearest))) {
			nearest = u.ID
		}
	}
	return nearest
}

// footprint gives the bodies of a unit and its characters, if they are on the table.
func footprint(view game.View, id game.UnitID) (bodies table.Footprint) {
	for _, u := range view.Units {
		for _, m := range u.Models {
			if u.Where == game.OnTable && (u.ID == id || u.Joined == id) {
				bodies = append(bodies, table.Body{At: m.At, Radius: m.Radius, Hull: m.Hull, Heading: u.Facing})
			}
		}
	}
	return bodies
}

func connected(bodies table.Footprint) bool {
	group, rest := bodies[:1], slices.Clone(bodies[1:])
	for len(rest) > 0 {
		i := slices.IndexFunc(rest, func(b table.Body) bool { return group.Gap(table.Footprint{b}) <= 2*game.Inch })
		if i < 0 {
			return false
		}
		group = append(slices.Clip(group), rest[i])
		rest = slices.Delete(rest, i, i+1)
	}
	return true
}

// checkTable holds that no models overlap, that passengers are where their vehicles are, and that a lock has two sides.
func checkTable(after game.View) error {
	ground, locks := table.Table{Map: after.Map}, game.PerSide[bool]{}
	var all game.PerSide[table.Footprint]
	for _, u := range after.Units {
		*locks.Of(u.Side) = *locks.Of(u.Side) || slices.ContainsFunc(u.Badges, func(b game.Badge) bool { return b.Name == "locked" })
		if carrier, carried := after.Unit(u.Carrier); carried && (carrier.Where == game.OnTable) != (u.Where == game.Embarked) || !carried && u.Where == game.Embarked {
			return fmt.Errorf("unit %d is %s, and its vehicle is %q", u.ID, u.Where, carrier.Where)
		}
		if u.Joined != 0 {
			continue
		}
		for _, body := range footprint(after, u.ID) {
			if own := (table.Footprint{body}); !ground.Holds(body) || !own.Clear(all.Red, 0) || !own.Clear(all.Blue, 0) {
				return fmt.Errorf("unit %d has a model that cannot stand at %v", u.ID, body.At)
			}
			*all.Of(u.Side) = append(*all.Of(u.Side), body)
		}
	}
	if locks.Red != locks.Blue {
		return errors.New("only one side is locked")
	}
	return nil
}

// checkMove holds that an ordered move ends in coherency and clear of the enemy.
func checkMove(before, after game.View, order game.Order, events []game.Event) error {
	from, to := footprint(before, order.Unit()), footprint(after, order.Unit())
	harmed := slices.ContainsFunc(events, func(e game.Event) bool {
		return e.Kind == game.Harmed || e.Kind == game.Began || strings.Contains(e.Text, "joins")
	})
	if !order.To.Given() || order.Unit() == 0 || harmed || len(to) == 0 || slices.Equal(from, to) {
		return nil
	}
	if (len(from) == 0 || len(from) == len(to) && connected(from)) && !connected(to) {
		return fmt.Errorf("unit %d ends its move split", order.Unit())
	}
	for _, u := range after.Units {
		if enemy := footprint(after, u.ID); u.Side != before.ToAct && !to.Clear(enemy, game.Inch) {
			return fmt.Errorf("unit %d ends its move within 1\" of unit %d", order.Unit(), u.ID)
		}
	}
	return nil
}

// checkDice holds that the events show the order's dice as they were drawn.
func checkDice(events []game.Event, entropy game.Entropy) error {
	var shown dice.Faces
	for _, event := range events {
		for _, roll := range event.Rolls {
			shown = append(shown, roll.Faces...)
		}
	}
	if !slices.Equal(shown, dice.NewRoller(entropy).Roll(game.Nobody, 0, len(shown))) {
		return errors.New("the events do not show the dice as they were drawn")
	}
	return nil
}

// checkPosition holds that, as each Shooting phase opens, the game can be written as a position that reads back the same.
func checkPosition(before game.View, g referee.Game) error {
	if phase := g.View(game.Nobody).Phase; phase != "shooting" || before.Phase == phase {
		return nil
	}
	written, err := g.Position()
	if err != nil {
		return err
	}
	read, _, err := referee.New(game.Setup{Position: written}, game.Entropy{})
	if err != nil {
		return err
	}
	if again, _ := read.Position(); string(again) != string(written) {
		return fmt.Errorf("the position\n%s\nreads back as\n%s", written, again)
	}
	return nil
}

func TestAUnitWithNoRoomGoesIntoReserve(t *testing.T) {
	g, _, err := referee.New(game.Setup{
		Rules: "classic", Mission: "none",
		MapFile: []byte("{table: [48, 48], terrain: [{polygon: [[0, 0], [48, 0], [48, 12], [0, 12]], traits: [impassable]}]}"),
	}, game.Entropy{Faces: []game.Face{6}})
	if err == nil {
		g, _, err = g.Apply(game.Red, game.Order{Verb: game.Deploy, To: game.Place{Kind: game.AtAuto}}, game.Entropy{})
	}
	if view := g.View(game.Nobody); err != nil || view.Units[0].Where != game.InReserve || view.ToAct != game.Blue {
		t.Errorf("unit 1 is %s and %s is to act: %v", view.Units[0].Where, view.ToAct, err)
	}
}
