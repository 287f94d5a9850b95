package render

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
)

// handOffs gives a scene for each run of one side's orders in a seeded game.
func handOffs(t testing.TB, setup game.Setup, level game.Level) (scenes []Scene) {
	t.Helper()
	var before game.View
	var events []game.Event
	for _, step := range benchtest.Play(t, setup, level, math.MaxInt) {
		events = append(events, step.Events...)
		if after := step.After.View(game.Nobody); after.ToAct != step.Side {
			scenes = append(scenes, HandOff(before, after, events))
			before, events = after, nil
		}
	}
	return scenes
}

func TestEveryHandOffOfWholeGames(t *testing.T) {
	skipIfShort(t)
	for _, rules := range engine.Catalogue().Rulesets {
		for size, level := range map[game.Size]game.Level{game.Quick: game.Random, game.Standard: game.Easy} {
			knows := knownWords(t, rules.ID)
			for i, s := range handOffs(t, game.Setup{Rules: rules.ID, Size: size}, level) {
				knows(s)
				name, p := fmt.Sprintf("%s-%s-%02d", rules.ID, size, i), drawn(t, s)
				save(t, name+".png", p)
				checkLabels(t, s)
				checkNothingIsLeftOut(t, s)
				checkEveryAttackIsInTheCaption(t, s)
				if len(p.Data) > maxBoardBytes || t.Failed() {
					t.Fatalf("%s, of %d bytes: %s", name, len(p.Data), p.Alt)
				}
			}
		}
	}
}

// knownWords gives a check that the rules reference explains each word in a board's full key.
func knownWords(t *testing.T, ruleset game.RulesetID) func(Scene) {
	terms, err := engine.Terms(ruleset, nil)
	if err != nil {
		t.Fatal(err)
	}
	asked := map[string]bool{}
	return func(s Scene) {
		signs := signsOf(&s.View)
		signs.addMarks(s.Marks)
		for meaning := range signs {
			word := strings.NewReplacer("Red's ", "", "Blue's ", "", "Red ", "", "Blue ", "").Replace(meaning)
			if asked[word] || strings.HasPrefix(word, "unnamed") {
				continue
			}
			asked[word] = true
			if _, found := engine.Define(ruleset, terms, word); !found {
				t.Errorf("%s does not know the word %q", ruleset, word)
			}
		}
	}
}

// checkNothingIsLeftOut holds that each mark is in the frame, and that each unit that moved or lost
// a model, and each prisoner that moved, is in the story.
func checkNothingIsLeftOut(t *testing.T, s Scene) {
	t.Helper()
	view := laidOut(t, s).view
	for _, m := range s.Marks {
		if slices.ContainsFunc(m.Points, func(p game.Point) bool { return !view.shows(p) }) {
			t.Errorf("a %s at %v is out of the frame", m.Kind, m.Points)
		}
	}
	told := func(is func(phrase) bool) bool {
		return slices.ContainsFunc(s.story.deeds, func(d deed) bool { return slices.ContainsFunc(d.parts, is) })
	}
	for _, was := range s.story.before.Units {
		now, _ := s.View.Unit(was.ID)
		changed := len(now.Models) < len(was.Models) || now.Where == game.OnTable && hasMoved(was, now)
		if changed && !told(func(p phrase) bool { return p.unit.ID != 0 && s.story.together(was.ID, p.unit.ID) }) {
			t.Errorf("nothing is told of unit %d", was.ID)
		}
	}
	for _, was := range s.story.before.Objectives {
		stayed := slices.ContainsFunc(s.View.Objectives, func(o game.Objective) bool { return o.ID == was.ID && o.At == was.At })
		if !stayed && !told(func(p phrase) bool { return p.objective.ID == was.ID }) {
			t.Errorf("nothing is told of prisoner %s", was.ID)
		}
	}
}

// checkEveryAttackIsInTheCaption holds that, with no room at all, each attack is still told and all else is named.
func checkEveryAttackIsInTheCaption(t *testing.T, s Scene) {
	t.Helper()
	told := s.story.abridged(func([]deed) bool { return false })
	for _, d := range s.story.deeds {
		if (d.icon == shotIcon || d.icon == swordsIcon) && !slices.ContainsFunc(told, func(kept deed) bool { return kept.String() == d.String() }) {
			t.Errorf("the caption leaves out %q", d)
		}
	}
}

func TestAHandOffSaysWhatHappened(t *testing.T) {
	shot := func(by, target game.UnitID) game.Event {
		return game.Event{Kind: game.Attacked, Unit: by, Marks: []game.Mark{{Kind: game.ShotMark, Target: target, Points: []game.Point{at(9, 14), at(7, 29)}}}}
	}
	for _, c := range []struct {
		want   string
		change func(*game.View)
		events []game.Event
	}{
		{"Rifle Squad (1) shoots Rifle Squad (11): no losses.", func(*game.View) {}, []game.Event{shot(1, 11)}},
		{"Rifle Squad (1) and Rifle Squad (2) shoot Rifle Squad (11): 2 killed, +3 suppression.", func(v *game.View) {
			v.Units[8].Models, v.Units[8].Suppression = v.Units[8].Models[:4], 3
		}, []game.Event{shot(1, 11), shot(2, 11)}},
		{"Rifle Squad (1) moves. Rifle Squad (1) shoots Rifle Squad (11). Rifle Squad (2) fights Rifle Squad (11): in all, 2 killed.", func(v *game.View) {
			v.Units[0].Models[0].At.X += game.Inch
			v.Units[8].Models = v.Units[8].Models[:4]
		}, []game.Event{
			{Kind: game.Moved, Unit: 1},
			shot(1, 11),
			{Kind: game.Attacked, Unit: 2, Marks: []game.Mark{{Kind: game.FightMark, Target: 11, Points: []game.Point{at(7, 29)}}}},
		}},
		{"Rifle Squad (11): destroyed.", func(v *game.View) { v.Units[8].Where, v.Units[8].Models = game.Destroyed, nil }, nil},
		{"Rifle Squad (1) moves.", func(v *game.View) { v.Units[0].Models[0].At.X += game.Inch }, nil},
		{`Rifle Squad (11) is dragged 1" to C10.`, func(v *game.View) { v.Units[8].Models[0].At.X += game.Inch },
			[]game.Event{{Kind: game.Moved, Unit: 11, Text: `Rifle Squad (11) is dragged 1" to C10 (8,29).`}}},
		{"Rifle Squad (1) is Shaken, and stands its ground.", func(*game.View) {},
			[]game.Event{{Kind: game.Noted, Unit: 1, Text: "Rifle Squad (1) is Shaken, and stands its ground."}}},
		{"Prisoner A: escorted to F11, freed by Red.", func(v *game.View) {
			v.Objectives[0].At, v.Objectives[0].State, v.Objectives[0].Holder = at(16, 31), game.Controlled, game.Red
		}, nil},
		{"Prisoners A and B: safely home.", func(v *game.View) { v.Objectives[0].Home, v.Objectives[1].Home = true, true }, nil},
		{"Red passes.", func(*game.View) {}, []game.Event{
			{Kind: game.Noted, Unit: 1, Text: "Rifle Squad (1) sets a trap.", Secret: true}, {Kind: game.Noted, Text: "Red passes."},
		}},
	} {
		after := battle().View
		c.change(&after)
		if got := drawn(t, HandOff(battle().View, after, c.events)).Alt; !strings.HasPrefix(got, c.want+" Jailbreak on Crossroads.") {
			t.Errorf("got %q, want it to start %q", got, c.want)
		}
	}
}

func TestAMoveAndARunAreOneArrow(t *testing.T) {
	leg := func(kind game.EventKind, unit game.UnitID, points ...game.Point) game.Event {
		return game.Event{Kind: kind, Unit: unit, Marks: []game.Mark{{Kind: game.PathMark, Side: game.Red, Points: points}}}
	}
	marks := marksOf([]game.Event{
		leg(game.Moved, 1, at(1, 1), at(1, 7)), leg(game.Escorted, 1, at(2, 1), at(2, 7)), leg(game.Moved, 2, at(9, 1), at(9, 7)),
		leg(game.Moved, 1, at(1, 7), at(4, 7)), leg(game.Escorted, 1, at(2, 7), at(5, 7)),
	})
	want := [][]game.Point{{at(1, 1), at(1, 7), at(4, 7)}, {at(2, 1), at(2, 7), at(5, 7)}, {at(9, 1), at(9, 7)}}
	if !slices.EqualFunc(marks, want, func(m game.Mark, points []game.Point) bool { return slices.Equal(m.Points, points) }) {
		t.Errorf("got %v, want %v", marks, want)
	}
}

func TestAHandOffIsFramedUnlessTheWholeTableIsAskedFor(t *testing.T) {
	s := skirmish(battle().View)
	if b := laidOut(t, s); !b.view.closeUp || b.footer.inset.table.Empty() {
		t.Error("a hand-off is not a close-up with an inset")
	}
	if s.Whole = true; laidOut(t, s).view.closeUp || laidOut(t, battle()).view.closeUp {
		t.Error("the whole table is a close-up")
	}
}

func TestTheKeyListsWhatIsNewOrAskedFor(t *testing.T) {
	meanings := func(s Scene) (all []string) {
		for _, entry := range laidOut(t, s).key() {
			all = append(all, strings.TrimSpace(entry[1].head[0].text))
		}
		return all
	}
	after := battle().View
	after.Units[0].Models[0].Role = game.WalkerRole
	s := HandOff(battle().View, after, nil)
	s.Whole = true
	if got, want := meanings(s), []string{"Blue guards", "Red controls", "contested", "home", "walker"}; !slices.Equal(got, want) {
		t.Errorf("the key lists %q, want the objectives' states and the walker: %q", got, want)
	}
	s.FullKey = true
	for _, want := range []string{"walker", "leader", "heavy cover", "dug in", "Red's prisoner", "wounds left"} {
		if !slices.Contains(meanings(s), want) {
			t.Errorf("the full key lacks %q", want)
		}
	}
}
