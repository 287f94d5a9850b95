package render

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

var clubNames = []string{
	"Ann", "Bartholomew Featherstonehaugh-Cholmondeley III", "山田太郎", "Zoë", "محمد الأمين", "Annabel", "Дмитрий Соколов", "🎲 Dice Goblin",
	"Nguyễn Thị Hương", "Anna Berg", "प्रिया शर्मा", "Olu", "\u200b", "김민준", "Kit", "Sam",
}

func clubName(i int) string {
	if i < len(clubNames) {
		return clubNames[i]
	}
	return fmt.Sprint("Player ", i+1)
}

// knockout has the better seed win every game of so many rounds.
func knockout(players, played int) Bracket {
	seeds := []int{1}
	for len(seeds) < players {
		var wider []int
		for _, seed := range seeds {
			wider = append(wider, seed, 2*len(seeds)+1-seed)
		}
		seeds = wider
	}
	b := Bracket{Title: "Winter Cup", Subtitle: "Knockout · Jailbreak (edge, quick)"}
	for ; len(seeds) > 1; played-- {
		r := BracketRound{Title: map[int]string{2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}[len(seeds)]}
		if r.Title == "" {
			r.Title = fmt.Sprint("Round of ", len(seeds))
		}
		var through []int
		for i := 0; i < len(seeds); i += 2 {
			p := Pairing{Bye: seeds[i+1] > players}
			for j, seed := range seeds[i : i+2] {
				if seed > 0 && seed <= players {
					p.Slots[j] = Slot{Name: clubName(seed - 1), Seed: seed}
				}
			}
			if p.Slots[0].Won = p.Bye || played > 0; p.Slots[0].Won && !p.Bye {
				p.Slots[0].Score, p.Slots[1].Score = "2", "1"
				if i == 2 {
					p.Slots[0].Score, p.Decider = "1", "Drawn, so the higher seed went on"
				}
			}
			p.Done = p.Slots[0].Won
			if r.Pairings, through = append(r.Pairings, p), append(through, 0); p.Slots[0].Won {
				through[i/2] = seeds[i]
			}
		}
		b.Rounds, seeds = append(b.Rounds, r), through
	}
	if players >= 4 {
		b.ThirdPlace = &Pairing{}
	}
	return b
}

// looked checks what every picture promises, and leaves it in the test's ArtifactDir.
func looked(t *testing.T, name string, p Picture) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), p.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	if size := decoded(t, p).Rect.Size(); size.X != pictureWidth || size.Y > 4000 || p.Alt == "" || utf8.RuneCountInString(p.Alt) > maxAlt {
		t.Errorf("%s is %v, with %d characters of alt text", name, size, utf8.RuneCountInString(p.Alt))
	}
}

func TestABracketShowsTheRoundInPlay(t *testing.T) {
	for _, c := range []struct {
		players, played, pictures int
		alt                       string
	}{
		{2, 0, 1, "Final: Ann v Bartholomew"},
		{3, 0, 1, "Final: Ann awaits an opponent. Semi-finals: Ann has a bye"},
		{4, 2, 1, "Champion: Ann"},
		{7, 1, 1, "Zoë beat محمد الأمين 1–1 (Drawn, so the higher seed went on)"},
		{16, 4, 1, "Champion: Ann"},
		{24, 0, 2, "Part 1 of 2"},
		{24, 1, 1, "Round of 16: Ann v Sam"},
		{64, 0, 4, "Round of 64: Ann v Player 64"},
		{512, 0, mostBracketSheets, "Part 1 of 32"},
	} {
		if testing.Short() && c.players > 24 {
			continue
		}
		pictures := DrawBracket(knockout(c.players, c.played))
		if len(pictures) != c.pictures || !strings.Contains(pictures[0].Alt, c.alt) {
			t.Errorf("%+v: %d pictures, the first of %q", c, len(pictures), pictures[0].Alt)
		}
		looked(t, fmt.Sprint("bracket-", c.players, "-", c.played), pictures[0])
	}
}

func TestNoPairingCoversAnother(t *testing.T) {
	for players := 2; players <= 16; players *= 2 {
		sheet := bracketSheet{Bracket: knockout(players, 0)}
		var boxes []image.Rectangle
		for round, r := range sheet.Rounds {
			for i := range r.Pairings {
				box := sheet.box(round, i)
				for _, other := range boxes {
					if box.Overlaps(other) || box.Max.X > pictureWidth {
						t.Errorf("%d players: %v meets %v, or the edge", players, box, other)
					}
				}
				boxes = append(boxes, box)
			}
		}
	}
}

func warOf(players, across int) Campaign {
	c := Campaign{Title: "The War for Zycanthus", Subtitle: "Campaign · Round 3 of 6"}
	places := []string{"Blackfen", "Ash Quarter", "Millbrook", "Fallen Abbey", "Railhead", "Lantern Heights", "Tin Gate"}
	for i := range 3 * players {
		row, column := i/across, i%across
		c.Territories = append(c.Territories, Territory{
			Name: places[i%len(places)], X: math.Sqrt(3) * (float64(column) + float64(row%2)/2), Y: 1.5 * float64(row), Holder: i/3 + 1,
		})
	}
	c.Territories[3].Holder = 0
	for i := range players {
		if c.Holders = append(c.Holders, Holder{i + 1, clubName(i)}); i%2 == 1 {
			c.Attacks = append(c.Attacks, Attack{Attacker: i, From: 3 * i, To: min(3*i+across-i%3, 3*players)})
		}
	}
	return c
}

func TestACampaignMapSaysWhoHoldsWhat(t *testing.T) {
	for players, across := range map[int]int{2: 3, 8: 5, 16: 6, 32: 8, 128: 16} {
		if testing.Short() && players > 8 {
			continue
		}
		p := DrawCampaign(warOf(players, across))
		if looked(t, fmt.Sprint("campaign-", players), p); !strings.Contains(p.Alt, "Ann attacks ") || players <= 8 && !strings.Contains(p.Alt, "Ann holds Blackfen, Ash Quarter, Millbrook") {
			t.Errorf("%d players: %s", players, p.Alt)
		}
	}
}

func TestHoldersAreToldApartWithoutColour(t *testing.T) {
	c := warOf(128, 16)
	for i := 100; i < 128; i++ {
		c.Holders[i].Name = "Ann"
	}
	tags := map[string]bool{}
	for _, b := range c.banners() {
		if tags[b.tag] || b.tag == "" {
			t.Errorf("the tag %q is blank, or taken twice", b.tag)
		}
		tags[b.tag] = true
	}
}

func TestARatingChartHoldsEveryRating(t *testing.T) {
	for name, after := range map[string][]int{"level": {1500, 1500}, "season": {1662, 1540, 1601, 1655, 1632, 1688, 1702, 1671}, "wild": {-40, 3100}} {
		p := DrawRatings(Ratings{Title: clubName(1), Subtitle: "Rating in edge", From: time.Unix(1e9, 0), To: time.Unix(1.01e9, 0), After: after})
		if looked(t, "ratings-"+name, p); !strings.Contains(p.Alt, fmt.Sprintf("to %d on 2 Jan 2002", after[len(after)-1])) {
			t.Error(p.Alt)
		}
		if low, high, _ := ratingScale(after[0], after[0]+7); low > after[0] || high < after[0]+7 {
			t.Errorf("%d is off a scale from %d to %d", after[0], low, high)
		}
	}
}
