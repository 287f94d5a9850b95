package engine_test

import (
	"bytes"
	"errors"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

const (
	listedUnit   = "{type: Broken Rabble, models: [{type: Rabble Boss}, {type: Rabble, count: 3}]}"
	homeMadeUnit = "{models: [{profile: {MV: 6, EVS: 3, SKL: 3, AV: 2, MAS: 2, FOR: 1, WP: 3}}]}"
)

// atRedsDeployment starts a game in which red is to deploy two of a unit.
func atRedsDeployment(t *testing.T, faction, unit string) engine.Game {
	t.Helper()
	force := "name: Test\n" + faction + "\nunits: [" + unit + ", " + unit + "]"
	g, _, err := engine.New(game.Setup{Rules: "edge", Mission: "none", Seats: game.PerSide[game.Seat]{Red: game.Seat{ForceFile: []byte(force)}}}, game.Entropy{})
	if err == nil && g.View(game.Red).ToAct == game.Blue {
		g, _, err = g.Apply(game.Blue, game.Order{Verb: game.Deploy}, game.Entropy{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func hasShadowStrike(t *testing.T, g engine.Game) bool {
	t.Helper()
	_, err := g.Preview(game.Red, game.Order{Verb: game.Deploy, Units: []game.UnitID{1}, Reserve: game.ByShadowStrike})
	if refusal, refused := errors.AsType[*game.Refusal](err); err != nil && (!refused || refusal.Rule != "shadow-strike") {
		t.Fatal(err)
	}
	return err == nil
}

func TestOnlyABrokenForceHasShadowStrike(t *testing.T) {
	for _, c := range []struct {
		faction, unit string
		want          bool
	}{
		{"faction: Broken", listedUnit, true},
		{"", listedUnit, true},
		{"faction: Epirian Foundation", listedUnit, false},
		{"faction: Epirian Foundation", homeMadeUnit, false},
		{"", homeMadeUnit, false},
	} {
		if got := hasShadowStrike(t, atRedsDeployment(t, c.faction, c.unit)); got != c.want {
			t.Errorf("%q with %s has Shadow Strike: %v", c.faction, c.unit, got)
		}
	}
}

func TestAStoredForceOfNoFactionHasNoShadowStrike(t *testing.T) {
	saved, err := atRedsDeployment(t, "", homeMadeUnit).Save()
	granted := bytes.Replace(saved, []byte(`"armies":{"red":{}`), []byte(`"armies":{"red":{"shadow-strike":true}`), 1)
	if err != nil || bytes.Equal(saved, granted) {
		t.Fatalf("could not grant it: %v", err)
	}
	g, err := engine.Open(granted)
	if err != nil || hasShadowStrike(t, g) {
		t.Errorf("it was kept, or the game did not open: %v", err)
	}
}
