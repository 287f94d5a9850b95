package bot

import (
	"slices"
	"strings"
	"testing"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/store"
)

const piratesFile = `name: Pirates
about: They come by **night**.
weapons: [{name: Cutlass Gun, RNG: 18, SHO: 2, PEN: 3, DAM: 1}]
model_types: [{name: Pirate, profile: {MV: 6, EVS: 4, SKL: 3, AV: 2, MAS: 2, FOR: 1, WP: 3}, weapons: [Cutlass Gun]}]
unit_types: [{name: Boarders, points: 6, core: true, models: [{type: Pirate, least: 3, most: 5, extra: 1}]}]
forces: [{name: Black Flag, size: quick, units: [{type: Boarders}, {type: Boarders}, {type: Boarders}]}]
`

const crewFile = "name: Crew\nfaction: Pirates\nunits: [{type: Boarders}, {type: Boarders}]"

func (c *club) asOrganiser(line string) chat.Request {
	request := c.request("cat: " + line)
	request.From.Manager = true
	return request
}

func (c *club) forcesOf(number int) game.PerSide[string] {
	m, err := c.load(games.ID{Server: c.server, Number: number})
	c.must(err)
	return m.Table.View(game.Nobody).Forces
}

func TestAFactionIsShownSavedAndExported(t *testing.T) {
	c := newClub(t)
	c.refused(c.upload("ann: /faction import", strings.Replace(piratesFile, "type: Pirate,", "type: Pirat3,", 1)), "Did you mean Pirate?")
	c.refused(c.upload("ann: /force import", piratesFile), "Use /faction import")
	c.refused(c.upload("ann: /faction import name:karist", piratesFile), "cannot be called")
	c.refused(c.upload("ann: /force import", crewFile), "needs its file first")
	c.told(c.try("ann: /faction list"), "None yet")

	c.keep("ann", "/faction import", piratesFile)
	c.told(c.try("bob: /faction show name:pirates"), "Black Flag · quick · 18 points")
	c.told(c.try("bob: /faction show name:karist"), "Karist Troopers · 3 models · 10 points")
	c.told(c.try("bob: /faction show name:pirates"), "20 points in a quick game, and 50")
	c.told(c.try("bob: /rules topic:Railrifle"), "Long Ranged (24)")
	c.refused(c.try("bob: /faction show name:Pirtes"), "Did you mean Pirates?")
	c.keep("bob", "/faction import name:Our Mob", string(c.do("bob: /faction export name:broken").Files[0].Data))
	c.told(c.try("bob: /faction list"), "Our Mob · edge · 7 unit types")
	c.refused(c.try("bob: /faction delete name:pirates"), "only they or an organiser")

	request := c.request("bob: /game new")
	request.Focused = "force"
	got := c.Suggest(t.Context(), request)
	for _, want := range []string{"Dock Rats", "Vigil of Embers", "Black Flag (Pirates)", "Dock Rats (Our Mob)"} {
		if !slices.ContainsFunc(got, func(s chat.Suggestion) bool { return s.Value == want }) {
			t.Errorf("%v lacks %s", got, want)
		}
	}
}

func TestAForceIsBuiltFromAServersFaction(t *testing.T) {
	c := newClub(t)
	c.keep("ann", "/faction import", piratesFile)
	c.told(c.try("bob: /force build faction:pirates"), "Pirates force 1 · Pirates · quick · 0 of 20 points")
	c.told(c.try("bob: /force build"), "needs at least one core unit (Boarders)")
	bob := app.Request{Actor: app.Actor{Person: app.Person{ID: member("bob").ID}, Server: c.server}}
	b, err := c.Library.Builder(bob.Actor)
	c.must(err)
	_, err = c.Library.Rebuild(bob, b, b.Edits(library.Focus{})[0].Build)
	c.must(err)
	c.refused(c.try("bob: /force build faction:karist"), "before you change faction")
	c.accepted(c.send(c.pressing("bob", c.do("bob: /force build").Message, "Save")))
	c.told(c.try("bob: /force show name:Pirates force 1"), "Boarders · 3 models · 6 points")

	c.do("bob: /force build faction:pirates")
	c.accepted(c.send(c.pressing("ann", c.do("ann: /faction delete name:pirates").Message, "Delete")))
	c.told(c.try("bob: /force build"), "Broken force 1")
	c.told(c.try("bob: /force show name:Pirates force 1"), "Boarders · 3 models · 6 points")
	c.do("bob: /game new opponent:ann force:Pirates force 1")
	c.keep("ann", "/faction import", strings.Replace(piratesFile, "points: 6", "points: 5", 1))
	c.told(c.try("bob: /force show name:Pirates force 1"), "Boarders · 3 models · 5 points")
	c.accepted(c.send(c.pressing("bob", c.do("bob: /force delete name:Pirates force 1").Message, "Delete")))
	c.must(c.Store.View(func(tx store.Reader) error {
		for key := range tx.Keys("force-faction/") {
			t.Errorf("%s outlives its force", key)
		}
		return nil
	}))
}

func TestAChallengerIsAskedAboutAServersFaction(t *testing.T) {
	c := newClub(t)
	c.keep("bob", "/faction import", piratesFile)
	c.do("ann: /game new opponent:bob")
	c.told(c.try("bob: /game accept force:Black Flag"), "not those of a built-in faction")
	c.do("eve: /game new opponent:fay force:Karist")
	c.do("fay: /game accept force:Artarian")
	if got := c.forcesOf(2); got.Red != "Vigil of Embers" || got.Blue != "The Last Watch" {
		t.Errorf("got %v", got)
	}
}

func TestALeagueTakesOnlyBuiltInFactionsByDefault(t *testing.T) {
	c := newClub(t)
	c.keep("dan", "/faction import", piratesFile)
	c.keep("eve", "/force import", crewFile)
	c.accepted(c.send(c.asOrganiser("/league create name:Spring forces:any points:20")))
	c.refused(c.try("eve: /league join force:Crew"), "does not take the faction Pirates. It takes only the built-in factions.")
	c.refused(c.try("eve: /league join force:Pirates"), "/league create factions:built-in; Pirates")
	c.refused(c.try("eve: /league join force:Black Flag"), "does not take the faction Pirates")
	c.told(c.try("eve: /league join force:Artarian"), "The Last Watch")
}

func TestGamesAndLeaguesKeepAFactionThatIsForgotten(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	c.keep("dan", "/faction import", piratesFile)
	c.keep("eve", "/force import", crewFile)
	c.must(c.Store.View(func(tx store.Reader) error {
		files, _, err := library.FilesOf(tx, app.Actor{Person: app.Person{ID: member("dan").ID}, Server: c.server})
		if len(files) != 1 || files[0].Kind != "faction" || !strings.Contains(files[0].Text, "They come by") {
			t.Errorf("dan's files are %v", files)
		}
		return err
	}))
	c.do("ann: /game new opponent:bob force:Black Flag")
	c.refused(c.send(c.asOrganiser("/league create name:Spring factions:Pirtes")), "Did you mean Pirates?")
	c.refused(c.send(c.asOrganiser("/league create name:Spring size:standard factions:Pirates")), "ready-made standard force")
	c.told(c.send(c.asOrganiser("/league create name:Spring factions:pirates")), "only Pirates")
	c.accepted(c.send(c.pressing("dan", c.do("dan: /me forget").Message, "Forget")))
	c.told(c.try("bob: /faction list"), "None yet")
	c.must(c.Store.View(func(tx store.Reader) error {
		for key := range tx.Keys("") {
			if strings.Contains(key, "faction") && !strings.HasPrefix(key, "league-") && !strings.HasPrefix(key, "force-faction/") {
				t.Errorf("%s is still stored", key)
			}
		}
		return nil
	}))

	c.told(c.try("eve: /force show name:Crew"), "12 points")
	c.do("bob: /game accept")
	c.keep("eve", "/faction import", strings.Replace(piratesFile, "points: 6", "points: 1", 1))
	c.refused(c.try("eve: /league join force:Dock Rats"), "does not take the faction Broken. It takes only Pirates.")
	c.told(c.try("eve: /league join force:Crew"), "12 points")
	c.do("fay: /league join")
	c.accepted(c.send(c.asOrganiser("/league start")))
	c.restart()
	first, second := c.forcesOf(1), c.forcesOf(2)
	if league := []string{second.Red, second.Blue}; first.Red != "Black Flag" || !slices.Contains(league, "Crew") || !slices.Contains(league, "Black Flag") {
		t.Errorf("the games have %v and %v", first, second)
	}
}

func TestAServersFactionNamesItsFirstForceOfTheSize(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	c.keep("ann", "/faction import", piratesFile)
	c.keep("ann", "/faction import name:Club Karist", string(c.do("ann: /faction export name:karist").Files[0].Data))
	c.do("ann: /game new level:easy force:Club Karist opponent-force:Pirates")
	if got := c.forcesOf(1); got.Red != "Vigil of Embers" || got.Blue != "Black Flag" {
		t.Errorf("got %v", got)
	}
	c.do("bob: /game new opponent:eve size:standard force:Club Karist")
	c.refused(c.try("eve: /game accept force:Pirates"), "no ready-made force for a standard game")
	c.do("eve: /game accept force:club")
	if got := c.forcesOf(2); got.Red != got.Blue || got.Red == "Vigil of Embers" {
		t.Errorf("got %v", got)
	}
	c.refused(c.try("fay: /game new force:Nobody"), "Black Flag (Pirates)")
}

func TestAFactionsCardsGiveItsWholeList(t *testing.T) {
	cards := string(newClub(t).do("ann: /faction show name:karist").Files[0].Data)
	for _, want := range []string{
		"At most 30 points in a quick game", "10 points · core · scoring", "Karist Trooper: 2 to 4, at 3 points for each added",
		"Ravager Cannon (+1 point)", "at most 1 model", "Tempest Leader · boss · MV 5", "Cybel Lance · RNG 30",
	} {
		if !strings.Contains(cards, want) {
			t.Errorf("no %q in\n%s", want, cards)
		}
	}
}
