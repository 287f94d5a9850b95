package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

const (
	patrolFile = "name: Night, Patrol\nrules: classic\nsize: standard\nunits:\n  - {name: Pickets, points: 50, models: [{type: Regular, count: 5, weapons: [Rifle]}]}\n"
	yardFile   = `{"resolution": {"map_size": {"x": 16, "y": 16}}, "line_of_sight": [[{"x": 2, "y": 8}, {"x": 5, "y": 8}]]}`
)

func (c *club) upload(line, file string) chat.Reply {
	c.t.Helper()
	request := c.request(line)
	request.Files = map[chat.OptionName]chat.Attachment{
		"file": {Name: "Back_Yard.txt", Read: func(context.Context, int64) ([]byte, error) { return []byte(file), nil }},
	}
	return c.send(request)
}

func (c *club) keep(who, line, file string) {
	c.t.Helper()
	c.accepted(c.send(c.pressing(who, c.accepted(c.upload(who+": "+line, file)).Message, "Save")))
}

func (c *club) told(reply chat.Reply, want string) chat.Reply {
	c.t.Helper()
	if !strings.Contains(c.accepted(reply).Text.String(), want) {
		c.t.Fatalf("got %q, want %q", reply.Text, want)
	}
	return reply
}

func TestAnImportIsShownBeforeItIsSaved(t *testing.T) {
	c := newClub(t)
	first := c.told(c.upload("ann: /force import", patrolFile), "Pickets · 5 models · 50 points")
	c.told(c.try("ann: /force list"), "None yet")
	second := c.upload("ann: /force import", patrolFile)
	c.refused(c.send(c.pressing("ann", first.Message, "Save")), "a later one has taken its place")
	c.told(c.send(c.pressing("ann", second.Message, "Save")), "Saved your force Night Patrol")
	c.refused(c.try("bob: /force show name:night"), "not one of your forces")
	c.told(c.try("ann: /force show name:night"), "classic · standard · 50 points")
	again := c.upload("ann: /force import", string(c.do("ann: /force export name:night").Files[0].Data))
	c.told(c.send(c.pressing("ann", again.Message, "Save, replacing")), "Replaced")

	c.refused(c.upload("ann: /force import", yardFile), "Use /map import")
	c.refused(c.upload("ann: /force import name:dock rats", patrolFile), "cannot be called")
	c.refused(c.upload("ann: /map import scale:big", yardFile), "Give scale")
	if small := c.told(c.upload("ann: /map import", yardFile), `It would at a scale of 3"`); len(small.Files) != 1 {
		t.Error("no board was shown")
	}
	c.told(c.send(c.pressing("ann", c.upload("ann: /map import scale:1", yardFile).Message, "Save")), "does not suit the usual missions")
	c.told(c.send(c.pressing("ann", c.upload("ann: /map import scale:3", yardFile).Message, "Save")), "Play it with")
}

func TestAGameKeepsItsOwnForceAndMap(t *testing.T) {
	c := newClub(t)
	c.keep("ann", "/force import", patrolFile)
	c.keep("bob", "/force import name:Day Patrol", patrolFile)
	c.keep("cat", "/map import scale:3", yardFile)
	for option, want := range map[chat.OptionName]string{"force": "Night Patrol", "map": "Back Yard"} {
		request := c.request("ann: /game new")
		request.Focused = option
		if got := c.Suggest(t.Context(), request); !slices.ContainsFunc(got, func(s chat.Suggestion) bool { return s.Value == want }) {
			t.Errorf("%v lacks %s", got, want)
		}
	}
	c.refused(c.try("ann: /game new force:Nigth Patrol"), "Did you mean")
	c.do("ann: /game new opponent:bob force:night map:yard")
	c.refused(c.try("ann: /map delete name:yard"), "only they or an organiser")
	c.accepted(c.send(c.pressing("cat", c.do("cat: /map delete name:yard").Message, "Delete")))
	c.do("bob: /game accept force:day")
	c.accepted(c.send(c.pressing("ann", c.postsWith("accepts your challenge", 1)[0].Message, "Agree")))
	c.do("ann: /prisoner at:auto")
	c.restart()
	m, err := c.load(games.ID{Server: c.server, Number: 1})
	c.must(err)
	if view := m.Table.View(game.Nobody); view.Forces.Red != "Night Patrol" || view.Forces.Blue != "Day Patrol" || view.Map.Name != "Back Yard" || len(view.Map.Terrain) != 1 {
		t.Errorf("got %v on %+v", view.Forces, view.Map)
	}
}

func TestALeagueKeepsItsOwnForcesAndMaps(t *testing.T) {
	c := newClub(t)
	organise := func(line string) {
		request := c.request("cat: " + line)
		request.From.Manager = true
		c.accepted(c.send(request))
	}
	c.keep("ann", "/force import", patrolFile)
	c.keep("cat", "/map import scale:3", yardFile)
	organise("/league create name:Spring rules:classic maps:back forces:any points:500")
	c.accepted(c.send(c.pressing("cat", c.do("cat: /map delete name:yard").Message, "Delete")))
	c.do("ann: /league join force:night")
	c.do("bob: /league join")
	organise("/league start")
	m, err := c.load(games.ID{Server: c.server, Number: 1})
	c.must(err)
	if view := m.Table.View(game.Nobody); *view.Forces.Of(m.Side(member("ann").ID)) != "Night Patrol" || view.Map.Name != "Back Yard" {
		t.Errorf("got %v on %s", view.Forces, view.Map.Name)
	}
}

func TestLimitsAndForgetting(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	save := func(kind, file string, count int) {
		for i := range count {
			c.accepted(c.send(c.pressing("ann", c.accepted(c.upload(fmt.Sprintf("ann: /%s import name:No %d", kind, i), file)).Message, "Save")))
		}
	}
	save("force", patrolFile, 25)
	save("map", yardFile, 10)
	c.refused(c.upload("ann: /force import", patrolFile), "room for 25")
	c.refused(c.upload("ann: /map import", yardFile), "imported 10 maps")
	c.accepted(c.upload("ann: /force import name:no 1", patrolFile))
	c.do("ann: /force build name:no 2")
	c.told(c.try("bob: /map list"), "10 of the 50")
	c.accepted(c.send(c.pressing("ann", c.do("ann: /me forget").Message, "Forget")))
	c.must(c.Store.View(func(tx store.Reader) error {
		for key := range tx.Keys("") {
			if strings.Contains(key, string(member("ann").ID)) {
				t.Errorf("%s is still stored", key)
			}
		}
		return nil
	}))
	c.told(c.try("bob: /map list"), "None yet")
}

func TestBuildingAForceFromMenus(t *testing.T) {
	c := newClub(t)
	screen := c.told(c.try("ann: /force build name:Rats"), "0 of 20 points")
	picking := func(label string) (request chat.Request) {
		for _, row := range lists.Filter(screen.Rows, func(r chat.Row) bool { return r.Menu != nil }) {
			if i := slices.IndexFunc(row.Menu.Items, func(item chat.Item) bool { return strings.HasPrefix(item.Label, label) }); i >= 0 {
				request = c.from("ann")
				request.Control, request.Picked = row.Menu.ID, []string{row.Menu.Items[i].Value}
			}
		}
		return request
	}
	pick := func(label, want string) { t.Helper(); screen = c.told(c.send(picking(label)), want) }
	press := func(label, want string) {
		t.Helper()
		screen = c.told(c.send(c.pressing("ann", screen.Message, label)), want)
	}

	stale := picking("Gnolti")
	pick("Forsaken Chieftain", "8 of 20")
	c.told(c.send(stale), "8 of 20")
	pick("1.", "8 of 20")
	press("Take a Xeno Spotter", "9 of 20")
	press("Back", "Not yet legal")
	pick("Broken Rabble", "14 of 20")
	press("Add a Rabble Trooper", "15 of 20")
	pick("2.", "15 of 20")
	pick("Auto Slugger", "16 of 20")
	pick("3.", "16 of 20")
	if picking("Auto Slugger").Control != "" {
		t.Error("a second special weapon of one kind is offered")
	}
	screen = c.do("ann: /force build")
	if picking("Broken Rabble").Control != "" || picking("Rabble Assault").Control == "" {
		t.Error("the units on offer are not those that 4 points buy")
	}
	press("Save", "Saved your force Rats")
	c.told(c.try("ann: /force list"), "edge · quick · 16 points")
	c.do("ann: /game new force:Rats")
}
