package engine_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// scenario is one "=== title" section of a script. testdata/rules/README.md gives the language.
type scenario struct {
	title, ruleset, file string
	firstLine            int
	lines                []string
}

func readScenarios(t testing.TB) []scenario {
	files, err := filepath.Glob("testdata/rules/*/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	var all []scenario
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		first := len(all)
		for i, line := range strings.Split(string(text), "\n") {
			if title, starts := strings.CutPrefix(line, "=== "); starts {
				all = append(all, scenario{title: title, ruleset: filepath.Base(filepath.Dir(file)), file: file, firstLine: i + 2})
			} else if len(all) > first {
				all[len(all)-1].lines = append(all[len(all)-1].lines, line)
			}
		}
	}
	return all
}

// slugs gives the rules that the scenario names after a keyword.
func (s scenario) slugs(keyword string) []string {
	var slugs []string
	for _, line := range s.lines {
		if rest, found := strings.CutPrefix(line, keyword+" "); found {
			slugs = append(slugs, strings.Fields(rest)...)
		}
	}
	return slugs
}

func TestRuleScripts(t *testing.T) {
	for _, s := range readScenarios(t) {
		t.Run(s.ruleset+"/"+s.title, func(t *testing.T) {
			t.Parallel()
			if err := s.play(""); err != nil {
				t.Fatal(err)
			}
			for _, slug := range s.slugs("needs") {
				switch err := s.play(slug); {
				case errors.Is(err, errNoSuchSwitch):
					t.Error(err)
				case err == nil:
					t.Errorf("the script still passes with %s switched off", slug)
				}
			}
		})
	}
}

// reader plays a scenario a line at a time.
type reader struct {
	ruleset, off string
	values       game.Values
	tiebreak     game.Tiebreak
	mapFile      []byte
	game         engine.Game

	// dice are for the next order. If exact, it must use them all and no more.
	dice  []game.Face
	exact bool

	said     string
	odds     *game.Odds
	offers   []game.Choice
	rejected error
}

func (s scenario) play(off string) error {
	r := &reader{ruleset: s.ruleset, off: off, values: game.Values{}}
	for i := 0; i < len(s.lines); i++ {
		at, line := i, strings.TrimSpace(s.lines[i])
		var block []string
		for (line == "position" || line == "force" || line == "map") && i+1 < len(s.lines) && strings.HasPrefix(s.lines[i+1], "  ") {
			i++
			block = append(block, s.lines[i][2:])
		}
		if err := r.read(line, strings.Join(block, "\n")); err != nil {
			return fmt.Errorf("%s:%d: %s\n%w\nIt said:\n%s", s.file, s.firstLine+at, line, err, r.said)
		}
	}
	if r.rejected != nil {
		return fmt.Errorf("%s: the last order was refused: %w", s.file, r.rejected)
	}
	return nil
}

var orderLine = regexp.MustCompile(`^(preview )?((?:(?:red|blue): )?/.*)$`)

func (r *reader) read(line, block string) error {
	keyword, rest, _ := strings.Cut(line, " ")
	if line == "" || keyword == "#" || keyword == "needs" || keyword == "covers" {
		return nil
	}
	if keyword == "refused" {
		return r.refused(game.Slug(rest))
	}
	if r.rejected != nil {
		return fmt.Errorf("the order before was refused: %w", r.rejected)
	}
	if order := orderLine.FindStringSubmatch(line); order != nil {
		return r.order(order[2], order[1] != "")
	}
	switch keyword {
	case "set":
		name, value, _ := strings.Cut(rest, " ")
		r.values[game.ValueName(name)] = value
		return engine.CheckValue(game.ValueName(name), value)
	case "tiebreak":
		r.tiebreak = game.Tiebreak(rest)
		return nil
	case "dice":
		return r.loadDice(rest)
	case "position":
		return r.start(game.Setup{Position: r.withDefaults(block, "mission: none", "turn: 2")})
	case "force":
		report, err := engine.Check(r.withDefaults(block))
		r.hear(nil, err)
		r.said += fmt.Sprintf("%d points", report.Points)
		return nil
	case "map":
		r.mapFile = []byte(block)
		return nil
	case "timeout":
		return r.roll(func(e game.Entropy) (engine.Game, []game.Event, error) {
			return r.game.Apply(r.game.View(game.Nobody).ToAct, r.game.Default(), e)
		})
	case "new":
		return r.newGame(rest)
	default:
		return r.expect(line)
	}
}

func (r *reader) withDefaults(block string, defaults ...string) []byte {
	for _, line := range append(defaults, "rules: "+r.ruleset) {
		if key, _, _ := strings.Cut(line, " "); !strings.Contains("\n"+block, "\n"+key) {
			block += "\n" + line
		}
	}
	return []byte(block)
}

func (r *reader) loadDice(text string) error {
	text, more := strings.CutSuffix(text, "...")
	r.dice, r.exact = nil, !more
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", "none", "").Replace(text)) {
		face, times, _ := strings.Cut(word, "x")
		value, err := strconv.Atoi(face)
		if err != nil {
			return err
		}
		count, _ := strconv.Atoi(times)
		r.dice = append(r.dice, slices.Repeat([]game.Face{game.Face(value)}, max(count, 1))...)
	}
	return nil
}

// roll gives the next order its dice, and checks afterwards how many it took.
func (r *reader) roll(play func(game.Entropy) (engine.Game, []game.Event, error)) error {
	faces, exact := r.dice, r.exact
	entropy := game.Entropy{Faces: faces}
	if len(faces) == 0 {
		entropy.Faces = []game.Face{4}
	}
	r.dice, r.exact = nil, false
	next, events, err := play(entropy)
	if r.hear(events, err); err != nil {
		return nil
	}
	r.game = next
	if used := len(facesOf(events)); exact && used != len(faces) {
		return fmt.Errorf("%d dice were given and %d rolled", len(faces), used)
	}
	return checkGame(next)
}

func (r *reader) hear(events []game.Event, err error) {
	r.said, r.rejected, r.odds, r.offers = "", err, nil, nil
	for _, event := range events {
		r.said += event.Text + "\n"
	}
	var refusal *game.Refusal
	if err != nil {
		r.said = notation.SpellError(err) + "\n"
	}
	if errors.As(err, &refusal) && refusal.Instead != nil {
		r.offers = []game.Choice{*refusal.Instead}
	}
}

func (r *reader) refused(slug game.Slug) error {
	var refusal *game.Refusal
	switch {
	case r.rejected == nil:
		return errors.New("it was accepted")
	case slug != "" && (!errors.As(r.rejected, &refusal) || refusal.Rule != slug):
		return fmt.Errorf("it was refused otherwise: %w", r.rejected)
	}
	r.rejected = nil
	return nil
}

func (r *reader) newGame(options string) error {
	line, err := notation.ParseLine("/new "+options, func(command string) []string {
		return map[string][]string{"new": {"mission", "size", "map", "red", "blue", "second", "edge"}}[command]
	})
	if err != nil {
		return err
	}
	o := line.Options
	seat := func(side game.Side) game.Seat {
		return game.Seat{Force: o[string(side)], GoSecond: o["second"] == string(side), Edge: game.Edge(o["edge"])}
	}
	return r.start(game.Setup{
		Rules: game.RulesetID(r.ruleset), Mission: game.MissionID(o["mission"]), Size: game.Size(o["size"]), Map: o["map"], MapFile: r.mapFile,
		Seats: game.PerSide[game.Seat]{Red: seat(game.Red), Blue: seat(game.Blue)},
	})
}

func (r *reader) start(setup game.Setup) error {
	setup.Values, setup.Tiebreak = r.values, r.tiebreak
	if err := r.roll(func(e game.Entropy) (engine.Game, []game.Event, error) { return engine.New(setup, e) }); err != nil || r.off == "" || r.rejected != nil {
		return err
	}
	var err error
	r.game, err = switchOff(r.game, r.off)
	return err
}

var questions = map[string][]string{"odds": {"unit", "target", "from"}, "measure": {"from", "to"}, "unit": {"unit"}}

func (r *reader) order(text string, preview bool) error {
	line, err := notation.ParseLine(text, func(command string) []string {
		if options, asks := questions[command]; asks {
			return options
		}
		return notation.OrderOptions(game.Verb(command))
	})
	if err != nil {
		return err
	}
	side := game.Side(line.Speaker)
	if side == game.Nobody {
		side = r.game.View(side).ToAct
	}
	if _, asks := questions[line.Command]; asks {
		return r.ask(side, line)
	}
	order, err := notation.Order(r.game.View(side), game.Verb(line.Command), line.Options)
	switch {
	case err != nil:
		r.hear(nil, err)
		return nil
	case preview:
		r.foresee(r.game.Preview(side, order))
		return nil
	default:
		return r.roll(func(e game.Entropy) (engine.Game, []game.Event, error) { return r.game.Apply(side, order, e) })
	}
}

func (r *reader) foresee(preview game.Preview, err error) {
	if r.hear(preview.Events, err); err == nil {
		r.odds, r.offers = preview.Odds, preview.Offers
	}
	if preview.Footing != nil {
		r.said += preview.Footing.Summary + "\n"
	}
	if r.odds != nil {
		r.said += r.odds.Summary + "\n"
	}
}

func (r *reader) ask(side game.Side, line notation.Line) error {
	places := map[string]game.Place{}
	for name, text := range line.Options {
		var err error
		if places[name], err = notation.Place(r.game.View(side), text); err != nil {
			return err
		}
	}
	switch line.Command {
	case "odds":
		r.foresee(r.game.Odds(side, places["unit"].Unit, places["target"].Unit, places["from"]))
	case "measure":
		event, err := r.game.Measure(places["from"], places["to"])
		r.hear([]game.Event{event}, err)
	default:
		card, err := r.game.Card(places["unit"].Unit)
		r.hear([]game.Event{{Text: card.Title + "\n" + strings.Join(card.Lines, "\n")}}, err)
	}
	return nil
}

var errNoSuchSwitch = errors.New("the saved game has no such field")

// switchOff removes a rule from a game, by hiding every field of that name from its saved form.
func switchOff(g engine.Game, slug string) (engine.Game, error) {
	saved, err := g.Save()
	if err != nil {
		return g, err
	}
	stripped := bytes.ReplaceAll(saved, []byte(strconv.Quote(slug)+":"), []byte(`"switched off":`))
	if bytes.Equal(stripped, saved) {
		return g, fmt.Errorf("%w: %s", errNoSuchSwitch, slug)
	}
	return engine.Open(stripped)
}
