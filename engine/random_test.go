package engine_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/notation"
)

var randomGames = flag.Int("games", 2, "random games for each ruleset, mission and size")

// mostOrders is far more than any game needs, so passing it is a stall.
const mostOrders = 2000

func TestRandomGames(t *testing.T) {
	for _, ruleset := range engine.Catalogue().Rulesets {
		for i, mission := range engine.Catalogue().Missions {
			for j, size := range []game.Size{game.Quick, game.Standard} {
				for seed := range uint64(*randomGames) {
					// The missions after the first two share their code, so each plays a quarter of the games.
					if i >= 2 && (i+j+2*int(seed))%4 != 0 {
						continue
					}
					t.Run(fmt.Sprintf("%s/%s/%s/%d", ruleset.ID, mission.ID, size, seed), func(t *testing.T) {
						if testing.Short() && (size != game.Quick || seed > 0 || i > 0) {
							t.Skip("one quick game is enough")
						}
						t.Parallel()
						setup := game.Setup{Rules: ruleset.ID, Mission: mission.ID, Size: size}
						if seed%4 == 3 {
							setup.Map = "random"
						}
						playAtRandom(t, setup, seed)
					})
				}
			}
		}
	}
}

// playAtRandom plays a game to its end, and holds every property at every step.
func playAtRandom(t *testing.T, setup game.Setup, seed uint64) {
	secret := engine.Secret{byte(seed), byte(seed >> 8), 1}
	g, _, err := engine.New(setup, secret.Entropy(0, ""))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(seed, 1))
	var story []string
	for n := uint64(1); !g.View(game.Nobody).Over; n++ {
		view := g.View(g.View(game.Nobody).ToAct)
		order, err := g.Suggest(game.Random, random.Uint64())
		if err != nil || n > mostOrders {
			t.Fatalf("stalled at order %d: %v\n%s", n, err, strings.Join(story, "\n"))
		}
		if n%3 == 0 {
			order = fromMenus(g, view.Viewer, order, random)
		}
		// A wild order is as good as any if it is accepted, and reaches places that no menu offers.
		if wild := wildOrder(view, random); checkRefusal(t, g, view, wild) && wild.Verb != game.Done {
			order = wild
		}
		story = append(story, notation.Format(view, order))
		next, events, err := checkOrder(g, view, order, secret.Entropy(n, ""))
		for _, event := range events {
			story = append(story, "    "+event.Text)
		}
		if err != nil {
			t.Fatalf("%s\norder %d: %v", strings.Join(story[max(len(story)-30, 0):], "\n"), n, err)
		}
		g = next
	}
}

// fromMenus varies an order as a player would from the menus, each of which offers only what is accepted.
func fromMenus(g engine.Game, side game.Side, order game.Order, random *rand.Rand) game.Order {
	for _, menu := range []func(game.Side, game.Order) []game.Choice{g.Destinations, g.Targets, g.Nudges, g.Options} {
		if !order.To.Given() || order.Unit() == 0 {
			break
		}
		if choices := menu(side, order); len(choices) > 0 {
			order = choices[random.IntN(len(choices))].Order
		}
	}
	return order
}

var working = regexp.MustCompile(`→|on \d?D[36]\b|halved|rolled|needs \d\+`)

func checkOrder(g engine.Game, view game.View, order game.Order, entropy game.Entropy) (engine.Game, []game.Event, error) {
	side := view.Viewer
	before, _ := g.Save()
	for _, choice := range g.Choices(side) {
		if _, _, err := g.Apply(side, choice.Order, entropy); err != nil {
			return g, nil, fmt.Errorf("the choice %s was refused: %w", notation.Format(view, choice.Order), err)
		}
	}
	preview, err := g.Preview(side, order)
	if err != nil {
		return g, nil, err
	}
	next, events, err := g.Apply(side, order, entropy)
	if err != nil {
		return g, nil, err
	}
	for _, event := range events {
		if event.Kind != game.Detailed && (len(event.Rolls) > 0 || working.MatchString(event.Text)) {
			return g, events, fmt.Errorf("%q has dice or working, and is not a detail", event.Text)
		}
	}
	if after, _ := g.Save(); !bytes.Equal(before, after) {
		return g, events, errors.New("the order changed the game that it was given")
	}
	reopened, _ := engine.Open(before)
	if _, replayed, _ := reopened.Apply(side, order, entropy); !reflect.DeepEqual(events, replayed) {
		return g, events, errors.New("the order plays differently after reopening")
	}
	return next, events, errors.Join(checkGame(next), checkDice(events, entropy), checkFacts(view, next.View(side), events),
		checkPreview(preview, events, next.View(side)), checkSecrecy(g, next, side, events))
}

// checkDice holds that the events show the order's dice in the order drawn, with none left out before the last.
func checkDice(events []game.Event, entropy game.Entropy) error {
	shown := facesOf(events)
	return want(slices.Equal(shown, dice.NewRoller(entropy).Roll(game.Nobody, 0, len(shown))), "the events do not show the dice as they were drawn")
}

// checkPreview holds that an order which took no dice leaves every piece where its
// preview did, and that every move which it shows is made unless dice came first.
func checkPreview(preview game.Preview, events []game.Event, after game.View) error {
	if len(facesOf(preview.Events)) > 0 {
		return errors.New("the preview rolled dice")
	}
	if odds := preview.Odds; odds != nil {
		if total := dice.Distribution(odds.Casualties).AtLeast(0); total < 0.999999 || total > 1.000001 || odds.Summary == "" {
			return fmt.Errorf("the odds total %v, and say %q", total, odds.Summary)
		}
	}
	firstRoll := slices.IndexFunc(events, func(e game.Event) bool { return len(e.Rolls) > 0 || e.Kind == game.Began })
	for _, event := range events[:max(firstRoll, 0)] {
		if event.Kind == game.Escorted && !slices.ContainsFunc(preview.Events, func(e game.Event) bool { return e.Text == event.Text }) {
			return fmt.Errorf("the preview did not say %q", event.Text)
		}
	}
	if firstRoll >= 0 || after.Turn == 0 && after.Phase != preview.View.Phase {
		return nil
	}
	for i, u := range after.Units {
		if foreseen := preview.View.Units[i]; u.Where == game.OnTable && !reflect.DeepEqual(u.Models, foreseen.Models) {
			return fmt.Errorf("unit %d was previewed at %v and ended at %v", u.ID, foreseen.Models, u.Models)
		}
	}
	return nil
}

func checkSecrecy(before, after engine.Game, side game.Side, events []game.Event) error {
	if len(events) == 0 {
		return errors.New("the order said nothing")
	}
	if slices.ContainsFunc(events, func(e game.Event) bool { return !e.Secret }) {
		return nil
	}
	return want(reflect.DeepEqual(before.View(side.Other()), after.View(side.Other())), "a secret order changed the other side's view")
}

// checkRefusal reports whether an order is accepted. A refusal must be the preview's too, cite a real rule and change nothing.
func checkRefusal(t *testing.T, g engine.Game, view game.View, order game.Order) bool {
	before, _ := g.Save()
	_, previewErr := g.Preview(view.Viewer, order)
	same, events, err := g.Apply(view.Viewer, order, game.Entropy{})
	if !reflect.DeepEqual(previewErr, err) {
		t.Fatalf("%+v: the preview gave %v, and the order %v", order, previewErr, err)
	}
	if err == nil {
		return true
	}
	var refusal *game.Refusal
	if !errors.As(err, &refusal) || !slices.ContainsFunc(engine.Rules(view.Rules), func(r game.Rule) bool { return r.Slug == refusal.Rule }) {
		t.Fatalf("%+v: %#v cites no rule of the reference", order, err)
	}
	if after, _ := same.Save(); len(events) > 0 || !bytes.Equal(before, after) {
		t.Fatalf("%+v: the refusal changed the game", order)
	}
	if err := checkRefusalFacts(refusal, order); err != nil {
		t.Fatalf("%+v: %v", order, err)
	}
	if refusal.Instead != nil {
		if _, err := g.Preview(view.Viewer, refusal.Instead.Order); err != nil {
			t.Fatalf("%+v: the order offered instead was refused: %v", order, err)
		}
	}
	return false
}

// wildOrder is what a careless player might type: any verb, with any options.
func wildOrder(view game.View, random *rand.Rand) game.Order {
	unit := func() game.UnitID { return view.Units[random.IntN(len(view.Units))].ID }
	place := func() game.Place {
		switch random.IntN(5) {
		case 0:
			return game.Place{Kind: game.AtUnit, Unit: unit()}
		case 1:
			return game.Point{X: game.Length(random.Int64N(int64(view.Map.Width + game.Inch))), Y: game.Length(random.Int64N(int64(view.Map.Depth + game.Inch)))}.Place()
		default:
			return game.Place{Kind: game.AtStep, Bearing: game.Bearing(random.IntN(360)), Distance: game.Length(random.IntN(9000))}
		}
	}
	verbs := []game.Verb{
		game.Move, game.Move, game.Move, game.Run, game.Deploy, game.Deploy, game.Shoot, game.Charge, game.DigIn,
		game.Wait, game.Hold, game.Embark, game.Disembark, game.Done, game.Vanish, game.PlacePrisoners,
	}
	order := game.Order{Verb: verbs[random.IntN(len(verbs))], Units: []game.UnitID{unit()}}
	if order.Verb == game.Shoot || order.Verb == game.Charge {
		order.Target = unit()
	} else if random.IntN(8) > 0 {
		order.To = place()
	}
	for _, vary := range []func(){
		func() { order.Target = unit() },
		func() { order.Via = []game.Place{place()} },
		func() { order.Face = place() },
		func() { order.Formation = []game.Formation{game.Block, game.Line, game.Spread}[random.IntN(3)] },
		func() { order.Models = []game.ModelSpot{{Model: random.IntN(4), At: place()}} },
		func() { order.PrisonerTo = place() },
		func() { order.Escort.Prisoners = []game.ObjectiveID{game.ObjectiveID("ABCXYZ"[random.IntN(6)])} },
		func() { order.Rally = random.IntN(3) },
		func() { order.Trap = unit() },
		func() { order.Join = unit() },
		func() { order.Transport = unit() },
		func() { order.Alone = true },
		func() { order.AsFarAsItCan = true },
		func() { order.Spots = []game.Place{place()} },
	} {
		if random.IntN(14) == 0 {
			vary()
		}
	}
	return order
}
