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

const ambushFile = `name: Ambush
about: Catch them on the **road**.
turns: 3
deployment: short-edges
markers: [{id: A, at: [50%, 50%]}]
scoring:
  - {for: marker, points: 2, side: red}
  - {for: marker, points: 5, when: end, side: blue}
`

func TestAMissionIsShownSavedAndExported(t *testing.T) {
	c := newClub(t)
	c.refused(c.upload("ann: /mission import", strings.Replace(ambushFile, "short-edges", "short-egdes", 1)), "Did you mean")
	c.refused(c.upload("ann: /map import", ambushFile), "Use /mission import")
	c.refused(c.upload("ann: /mission import name:contested ground", ambushFile), "cannot be called")
	c.told(c.try("ann: /mission list"), "None yet")

	c.keep("ann", "/mission import", ambushFile)
	for name, want := range map[string]string{"ambush": "Red alone: 2 VPs", "contested-ground": "A quick game lasts 4 turns", "jailbreak": "Rescue"} {
		if shown := c.told(c.try("bob: /mission show name:"+name), want); len(shown.Files) != 1 {
			t.Errorf("%s has no diagram", name)
		}
	}
	c.keep("bob", "/mission import name:Our Ground", string(c.do("bob: /mission export name:contested").Files[0].Data))
	c.told(c.try("bob: /mission list"), "Our Ground · 3 markers")
	c.refused(c.try("bob: /mission export name:jailbreak"), "none to export")
	c.refused(c.try("bob: /mission delete name:ambush"), "only they or an organiser")
	c.refused(c.try("bob: /game new mission:Amubsh"), "Did you mean")
	c.refused(c.try("bob: /game new mission:none"), "/mission list")
	for _, line := range []string{"bob: /game new", "bob: /league create"} {
		request := c.request(line)
		request.Focused = "mission"
		got := c.Suggest(t.Context(), request)
		for _, want := range []string{"jailbreak", "contested-ground", "Ambush"} {
			if !slices.ContainsFunc(got, func(s chat.Suggestion) bool { return s.Value == want }) {
				t.Errorf("%s: %v lacks %s", line, got, want)
			}
		}
	}
}

func TestGamesAndLeaguesKeepAMissionThatIsForgotten(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	organise := func(line string) {
		request := c.request("cat: " + line)
		request.From.Manager = true
		c.accepted(c.send(request))
	}
	c.keep("dan", "/mission import", ambushFile)
	c.must(c.Store.View(func(tx store.Reader) error {
		files, _, err := library.FilesOf(tx, app.Actor{Person: app.Person{ID: member("dan").ID}, Server: c.server})
		if len(files) != 1 || files[0].Kind != "mission" || !strings.Contains(files[0].Text, "Catch them") {
			t.Errorf("dan's files are %v", files)
		}
		return err
	}))
	c.do("ann: /game new opponent:bob mission:ambush")
	organise("/league create name:Spring rules:classic mission:ambush")
	c.accepted(c.send(c.pressing("dan", c.do("dan: /me forget").Message, "Forget")))
	c.told(c.try("bob: /mission list"), "None yet")
	c.must(c.Store.View(func(tx store.Reader) error {
		for key := range tx.Keys("") {
			if strings.Contains(key, "mission") {
				t.Errorf("%s is still stored", key)
			}
		}
		return nil
	}))

	c.do("bob: /game accept")
	c.postsWith("Blue alone: 5 VPs", 1)
	c.do("eve: /league join")
	c.do("fay: /league join")
	organise("/league start")
	c.restart()
	for number := range 2 {
		m, err := c.load(games.ID{Server: c.server, Number: number + 1})
		c.must(err)
		if view := m.Table.View(game.Nobody); view.Title != "Ambush" || view.Zones[0].Home != game.West {
			t.Errorf("game %d is %s, with the zones %v", number+1, view.Title, view.Zones)
		}
	}
	c.refused(c.try("eve: /league report result:win score:7-0"), "Red scores at most 6, in steps of 2; Blue at most 5")
}

func TestTheHintForAWideMissionIsACommandThatWorks(t *testing.T) {
	c := newClub(t)
	shown := c.upload("ann: /mission import", strings.Replace(ambushFile, "[50%, 50%]", "[60, 24]", 1))
	c.told(c.send(c.pressing("ann", shown.Message, "Save")), "/game new mission:Ambush size:standard")
	c.refused(c.try("ann: /game new mission:Ambush"), "choose the size standard")
	c.refused(c.send(c.asOrganiser("/league create name:Spring mission:Ambush")), "choose the size standard")
	c.do("ann: /game new mission:Ambush size:standard")
}

func TestAnExportOfWhatIsBuiltInAsksForAnotherName(t *testing.T) {
	c := newClub(t)
	for kind, name := range map[string]string{"mission": "Black Box", "faction": "Broken"} {
		exported := c.told(c.try("ann: /"+kind+" export name:"+name), "a name of your own")
		c.refused(c.upload("ann: /"+kind+" import", string(exported.Files[0].Data)), "a built-in "+kind+" has that name. Run the command again, and give name:")
	}
	c.refused(c.upload("ann: /faction import name:dock rats", piratesFile), "a built-in force has that name")
}
