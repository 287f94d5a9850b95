package show

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// A story's lines take at most this much room, so that a post has room for two.
const storyLines, storyLength = 9, 620

// storyLine is one thing that happened. Where there is not room for all, the lightest go first.
type storyLine struct {
	words  string
	weight weight
	// A line that only says where things went has a heading and its journeys, by which it merges with its like.
	heading  string
	journeys []journey
	attack   bool
}

// journey is where a unit or a prisoner ended up.
type journey struct{ who, square string }

// weight is how much a line matters.
type weight int

const (
	trivial weight = iota
	minor
	ordinary
	notable
	grave
	essential
)

// shuffle is the distance below which a move is hardly news.
const shuffle = 2 * game.Inch

var (
	kindWeights = map[game.EventKind]weight{
		game.Noted: minor, game.Moved: ordinary, game.Deployed: ordinary, game.Escorted: ordinary, game.FellBack: notable,
		game.Attacked: notable, game.Harmed: notable, game.Rescued: grave, game.Scored: grave, game.Ended: essential,
	}
	notableActs = []game.Act{
		game.ActCharge, game.ActAssault, game.ActShaken, game.ActFlee, game.ActRetreat, game.ActWinFight, game.ActSweep,
		game.ActDeepStrike, game.ActMishap, game.ActWreck, game.ActExplode,
	}
	// coordinates follow a square's name, which is enough in a story.
	coordinates = regexp.MustCompile(`\b([A-Z]{1,2}\d+) \([\d.]+,[\d.]+\)`)
)

const movedHeading = "Moved"

func (s Story) lineOf(e game.Event) storyLine {
	line := storyLine{words: "• " + coordinates.ReplaceAllString(e.Text, "$1"), weight: kindWeights[e.Kind], attack: e.Kind == game.Attacked}
	var who string
	switch unit, known := s.After.Unit(e.Unit); {
	case slices.ContainsFunc(e.Marks, func(m game.Mark) bool { return m.Kind == game.CasualtyMark }):
		line.weight = grave
	case slices.Contains(notableActs, e.Act):
		line.weight = max(line.weight, notable)
	case e.Act == game.ActMove && known && e.At != (game.Point{}):
		line.heading, who = movedHeading, fmt.Sprintf("%s (%d)", unit.Name, unit.ID)
	case e.Act == game.ActEscort && len(e.Objectives) == 1:
		line.heading, who = "Prisoners escorted", string(e.Objectives[0])
	case e.Act == game.ActPrisonerFlee && len(e.Objectives) == 1:
		line.heading, who = "Untended prisoners fall back", string(e.Objectives[0])
	}
	if line.heading != "" {
		if line.journeys = []journey{{who, e.At.Square()}}; e.Distance < shuffle {
			line.weight = trivial
		}
	}
	return line
}

// merged joins the lines that have the same heading and no attack between them. Units' moves are joined only if asked.
func merged(lines []storyLine, movesToo bool) (out []storyLine) {
	open := map[string]int{}
	for _, line := range lines {
		if i, like := open[line.heading]; like {
			out[i] = out[i].with(line)
			continue
		}
		if line.attack {
			clear(open)
		} else if line.heading != "" && (movesToo || line.heading != movedHeading) {
			open[line.heading] = len(out)
		}
		out = append(out, line)
	}
	return out
}

func (l storyLine) with(later storyLine) storyLine {
	l.journeys = append(lists.Filter(l.journeys, func(j journey) bool {
		return !slices.ContainsFunc(later.journeys, func(next journey) bool { return next.who == j.who })
	}), later.journeys...)
	l.words = "• " + l.heading + ": " + strings.Join(lists.Map(l.journeys, func(j journey) string { return j.who + " to " + j.square }), ", ") + "."
	l.weight = max(l.weight, later.weight)
	return l
}

func fits(lines []storyLine) bool {
	length := 0
	for _, line := range lines {
		length += len(line.words)
	}
	return len(lines) <= storyLines && length <= storyLength
}

// lines gives each event one, without the working, and an attack one with its outcome.
func (s Story) lines() (lines []storyLine) {
	for i, entry := range s.Entries {
		if note := SourceNote(entry.Entry); note != nil && (i == 0 || s.Entries[i-1].Source != entry.Source || s.Entries[i-1].Side != entry.Side) {
			lines = append(lines, storyLine{words: note.String(), weight: essential})
		}
		afterAttack := false
		events := entry.Events
		// That a phase was ended is plain from whatever came next.
		if entry.Order.Verb == game.Done && len(s.Entries) > 1 && len(events) > 0 && events[0].Kind == game.Noted && events[0].Rolls == nil {
			events = events[1:]
		}
		for _, e := range lists.Filter(events, func(e game.Event) bool { return e.Kind != game.Detailed && e.Text != "" }) {
			line := s.lineOf(e)
			if entry.Kind != games.Ordered {
				line = storyLine{words: e.Text, weight: essential}
			}
			if last := len(lines) - 1; afterAttack && e.Kind == game.Harmed {
				lines[last].words, lines[last].weight = lines[last].words+" "+e.Text, line.weight
			} else {
				lines = append(lines, line)
			}
			afterAttack = e.Kind == game.Attacked
		}
	}
	return lines
}

// Lines says what was done, as far as there is room.
func (s Story) Lines() chat.Text {
	lines := merged(s.lines(), false)
	if !fits(lines) {
		lines = merged(lines, true)
	}
	all := len(lines)
	for len(lines) > 1 && !fits(lines) {
		least := slices.MinFunc(lines, func(a, b storyLine) int { return int(a.weight - b.weight) }).weight
		lightest := slices.IndexFunc(lines, func(line storyLine) bool { return line.weight == least })
		lines = slices.Delete(lines, lightest, lightest+1)
	}
	shown := lists.Map(lines, func(line storyLine) chat.Text { return chat.Plain(text.Clip(line.words, storyLength)) })
	if rest := all - len(lines); rest > 0 {
		shown = append(shown, chat.Plainf("…and %d more, under Dice and in /game log.", rest))
	}
	return chat.Lines(shown...)
}
