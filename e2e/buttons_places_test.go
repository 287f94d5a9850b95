package e2e

import (
	"slices"
	"testing"
)

const dropZone = `rules: classic
mission: jailbreak
turn: 5
units:
  - {id: 1, side: red, name: Drop, where: reserve, abilities: [Deep Strike], models: [{type: Veteran, count: 3}]}
  - {id: 2, side: red, name: Rifles, models: [{type: Regular, at: [[8, 10], [9.5, 10], [11, 10]]}]}
  - {id: 11, side: blue, name: Guards, models: [{type: Raider, at: [[36, 40]]}]}
`

func TestADeepStrikeIsOfferedAPlaceNearTheEnemyAndNudgesTrue(t *testing.T) {
	d := newClub(t).fromPosition(dropZone)
	ann := d.players.Red
	d.says(d.play(ann), "Drop: 3 models in reserve", "Rifles: 3 models at D4")
	places := d.play(ann, "1 Drop")
	d.says(places, "by Deep Strike")
	d.place(places, "Near Guards")
	preview := d.run(ann, d.thread, "/deploy unit:1 at:20,12")
	d.says(d.taps(ann, preview, "↑", "↓", "↑", "↓", "←"), "at:19,12")
}

func TestDeploymentOffersGuardsFirst(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("")
	d.playOrder()
	d.playOrder()
	who, _ := d.toAct()
	units := d.play(who)
	d.says(d.taps(who, units, labels(units)[0], "Deploy"), "#1 Guard captive")
}

func TestNoEscortIsOfferedThatWouldStayBehind(t *testing.T) {
	d := newClub(t).fromPosition(yard)
	for line, offered := range map[string]bool{"/run unit:2 to:12 south": false, "/run unit:2 to:4 south escort:none": true} {
		if preview := d.run(d.players.Red, d.thread, line); slices.Contains(labels(preview), "Escort A") != offered {
			t.Errorf("%s offers %q", line, labels(preview))
		}
	}
}
