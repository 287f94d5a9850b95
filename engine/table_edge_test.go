package engine_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// unevenMap has a wood in the south-west, and a picture that is red there and white elsewhere.
func unevenMap(t *testing.T) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 32, 32, 64), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return fmt.Appendf(nil, "{table: [48, 48], picture: %q, terrain: [{name: Wood, polygon: [[4, 5], [10, 5], [10, 9]], traits: [cover]}]}",
		base64.StdEncoding.EncodeToString(file.Bytes()))
}

func redInTheNorthEast(t *testing.T, picture []byte) bool {
	decoded, _, err := image.Decode(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	r, g, _, _ := decoded.At(48, 16).RGBA()
	return r > 2*g
}

func TestTheRollOffsWinnerChoosesTheEdge(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a hundred games")
	}
	for _, ruleset := range engine.Catalogue().Rulesets {
		for _, mission := range engine.Catalogue().Missions {
			for _, try := range []struct {
				die       game.Face
				red, blue game.Edge
				turned    bool
			}{
				{6, "", "", false}, {6, game.NorthEdge, "", true}, {6, game.SouthEdge, game.SouthEdge, false},
				{1, game.NorthEdge, "", false}, {1, "", game.SouthEdge, true}, {1, "", game.NorthEdge, false},
			} {
				setup := game.Setup{Rules: ruleset.ID, Mission: mission.ID, MapFile: unevenMap(t)}
				setup.Seats.Red.Edge, setup.Seats.Blue.Edge = try.red, try.blue
				g, _, err := engine.New(setup, game.Entropy{Faces: []game.Face{try.die}})
				if err != nil {
					t.Fatal(err)
				}
				ground, want := g.View(game.Nobody).Map, game.Point{X: 4 * game.Inch, Y: 5 * game.Inch}
				if try.turned {
					want = game.Point{X: 44 * game.Inch, Y: 43 * game.Inch}
				}
				if corner := ground.Terrain[0].Polygon[0]; corner != want || redInTheNorthEast(t, ground.Picture) != try.turned {
					t.Errorf("%s %s %+v: the wood is at %v, or the picture does not match", ruleset.ID, mission.ID, try, corner)
				}
			}
		}
	}
}

func TestOnlyAnUnevenMapHasAnEdgeToChoose(t *testing.T) {
	const pair = "{table: [48, 48], terrain: [{polygon: [[4, 5], [10, 5], [10, 9]], traits: [cover]}, {polygon: [[38, 39], [38, 43], [44, 43]], traits: [%s]}]}"
	for trait, want := range map[string]bool{"cover": false, "difficult": true} {
		if _, uneven := engine.UnevenMap(game.Setup{MapFile: fmt.Appendf(nil, pair, trait)}); uneven != want {
			t.Errorf("cover opposite %s: uneven is %v", trait, uneven)
		}
	}
	var setup game.Setup
	if setup.Seats.Blue.Edge = "west"; engine.CheckSetup(setup) == nil {
		t.Error("a short edge is accepted")
	}
}
