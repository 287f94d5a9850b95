package render

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"umpire/internal/text"
)

// Bracket is a knockout.
type Bracket struct {
	Title, Subtitle string `json:"-"`
	// Rounds end with the final. Pairing i is fed by 2i and 2i+1 of the round before.
	Rounds     []BracketRound `json:"rounds"`
	ThirdPlace *Pairing       `json:"third_place,omitempty"`
}

// BracketRound is one round's pairings, from the top.
type BracketRound struct {
	Title    string    `json:"title"`
	Pairings []Pairing `json:"pairings"`
}

// Pairing is one place in a bracket.
type Pairing struct {
	Slots [2]Slot `json:"slots"`
	// Done says that it has nothing left to play, even if nobody won it.
	Done bool `json:"done,omitempty"`
	Bye  bool `json:"bye,omitempty"`
	// Decider says why the winner went on, where the score does not show it.
	Decider string `json:"decider,omitempty"`
}

// Slot is one side of a pairing. It has no name until its player is known, and no score until there is one.
type Slot struct {
	Name  string `json:"name,omitempty"`
	Score string `json:"score,omitempty"`
	Seed  int    `json:"seed,omitempty"`
	Won   bool   `json:"won,omitempty"`
}

// Four rounds are as many as leave room for names on a phone.
const (
	roundsOnSheet     = 4
	mostBracketSheets = 6
)

// DrawBracket draws the last four rounds. While an earlier one is in play, it draws that one in parts of 16 players, up to six of them.
func DrawBracket(b Bracket) []Picture {
	first := 0
	for len(b.Rounds)-first > roundsOnSheet && b.Rounds[first].over() {
		first++
	}
	rounds := b.Rounds[first:min(first+roundsOnSheet, len(b.Rounds))]
	parts := len(rounds[len(rounds)-1].Pairings)
	pictures := make([]Picture, min(parts, mostBracketSheets))
	for part := range pictures {
		sheet := bracketSheet{Bracket: Bracket{Title: b.Title, Subtitle: b.Subtitle}, closing: parts == 1}
		for _, r := range rounds {
			share := len(r.Pairings) / parts
			sheet.Rounds = append(sheet.Rounds, BracketRound{r.Title, r.Pairings[part*share:][:share]})
		}
		if sheet.closing {
			sheet.ThirdPlace = b.ThirdPlace
		} else {
			sheet.Subtitle = joined(" · ", fmt.Sprintf("Part %d of %d", part+1, parts), b.Subtitle)
		}
		pictures[part] = Picture{Data: sheet.png(), Alt: sheet.describe()}
	}
	return pictures
}

func (r BracketRound) over() bool {
	return !slices.ContainsFunc(r.Pairings, func(p Pairing) bool { return !p.Done })
}

// bracketSheet narrows to one pairing, which is the final if the sheet is closing.
type bracketSheet struct {
	Bracket
	closing bool
}

const (
	slotHeight    = 44
	pairingHeight = 2*slotHeight + 2
	pairingGap    = 12
	bracketHead   = 158
	// elbow is how far beyond a pairing its line turns, into the top or foot of the next.
	elbow = 36
)

// A pairing stands between the two that feed it, so columns can overlap, and be wide enough for long names.
var pairingWidths = [roundsOnSheet]int{pictureWidth - 2*margin, 600, 450, 370}

func (s bracketSheet) box(round, i int) image.Rectangle {
	width, left := pairingWidths[len(s.Rounds)-1], margin
	if round > 0 {
		left += round * (pictureWidth - 2*margin - width) / (len(s.Rounds) - 1)
	}
	top := bracketHead + i*(pairingHeight+pairingGap)
	switch {
	case round > 1:
		top = (s.box(round-1, 2*i).Min.Y + s.box(round-1, 2*i+1).Min.Y) / 2
	case round == 1:
		top = bracketHead + i*(3*(pairingHeight+pairingGap)+pairingGap) + pairingHeight + pairingGap
	case len(s.Rounds) > 1:
		top = s.box(1, i/2).Min.Y + (i%2*2-1)*(pairingHeight+pairingGap)
	}
	return image.Rect(left, top, left+width, top+pairingHeight)
}

// deciders are numbered from 1 in the notes.
func (s bracketSheet) deciders() (all []string) {
	for _, r := range s.withThirdPlace() {
		for _, p := range r.Pairings {
			if p.Decider != "" && !slices.Contains(all, p.Decider) {
				all = append(all, p.Decider)
			}
		}
	}
	return all
}

const thirdPlaceTitle = "Third place"

func (s bracketSheet) withThirdPlace() []BracketRound {
	if s.ThirdPlace == nil {
		return s.Rounds
	}
	return append(slices.Clip(s.Rounds), BracketRound{thirdPlaceTitle, []Pairing{*s.ThirdPlace}})
}

func (s bracketSheet) champion() string {
	for _, slot := range s.Rounds[len(s.Rounds)-1].Pairings[0].Slots {
		if s.closing && slot.Won {
			return slot.Name
		}
	}
	return ""
}

func (s bracketSheet) mark(decider string) string {
	marks := []string{"", "*", "†", "‡", "§"}
	return marks[min(slices.Index(s.deciders(), decider)+1, len(marks)-1)]
}

func (s bracketSheet) png() []byte {
	const bannerHeight = 84
	last := len(s.Rounds) - 1
	bottom := s.box(0, len(s.Rounds[0].Pairings)-1).Max.Y + margin
	third := s.box(last, 0)
	if s.ThirdPlace != nil {
		third = third.Add(image.Pt(0, bottom+standingsNote-third.Min.Y))
		if len(s.Rounds) > 2 {
			// The last column is empty at its foot.
			third = third.Sub(image.Pt(0, pairingHeight/2))
		}
		bottom = third.Max.Y + margin
	}
	banner := image.Rect(0, bottom, pictureWidth, bottom)
	if s.champion() != "" {
		banner.Max.Y += bannerHeight
	}
	notes := s.deciders()
	f := newFrame(image.Pt(pictureWidth, banner.Max.Y+len(notes)*(standingsNote+pairingGap)))
	defer f.release()
	drawTitles(f, s.Title, s.Subtitle, pictureWidth-2*margin)
	for round, r := range s.Rounds {
		smallText.write(f, r.Title, image.Pt(s.box(round, 0).Min.X, bracketHead-28), gold)
		for i, p := range r.Pairings {
			if round < last {
				drawFeed(f, s.box(round, i), s.box(round+1, i/2), p.Slots[0].Won || p.Slots[1].Won)
			}
			s.drawPairing(f, p, s.box(round, i))
		}
	}
	if s.ThirdPlace != nil {
		smallText.write(f, thirdPlaceTitle, third.Min.Sub(image.Pt(0, 24)), gold)
		s.drawPairing(f, *s.ThirdPlace, third)
	}
	if !banner.Empty() {
		drawChampion(f, s.champion(), banner)
	}
	for i, note := range notes {
		line := smallText.shorten(s.mark(note)+" "+note, pictureWidth-2*margin)
		smallText.write(f, line, image.Pt(margin, banner.Max.Y+i*(standingsNote+pairingGap)+22), silver)
	}
	return f.png()
}

func drawFeed(s surface, from, to image.Rectangle, decided bool) {
	colour, turn, end := silver, image.Pt(from.Max.X+elbow, centre(from).Y), to.Min.Y
	if decided {
		colour = gold
	}
	if turn.Y > to.Max.Y {
		end = to.Max.Y
	}
	s.fill(image.Rect(from.Max.X, turn.Y-2, turn.X+2, turn.Y+2), colour)
	s.fill(image.Rect(turn.X-2, turn.Y, turn.X+2, end), colour)
}

func (s bracketSheet) drawPairing(f surface, p Pairing, box image.Rectangle) {
	const seedWidth, pad = 50, 12
	f.stamp(plate{shape: rounded, fill: ink, rim: ink, size: box.Size()}, box.Min)
	for i, slot := range p.Slots {
		line := image.Rect(box.Min.X, 0, box.Max.X, slotHeight).Add(image.Pt(0, box.Min.Y+i*(slotHeight+2)))
		name, score, colour, y := visibleName(slot.Name), slot.Score, white, centre(line).Y
		switch {
		case slot.Name == "" && p.Bye:
			name, colour = "bye", silver
		case slot.Name == "" && p.Done:
			name, colour = "nobody", silver
		case slot.Name == "":
			name, colour = "…", silver
		case slot.Won:
			f.within(line).stamp(plate{shape: rounded, fill: green, rim: green, size: box.Size()}, box.Min)
			score += s.mark(p.Decider)
		case p.Done:
			colour = silver
		}
		right := line.Max.X - pad - smallText.width(score)
		smallText.write(f, score, image.Pt(right, y), colour)
		if slot.Seed > 0 {
			smallText.writeCentred(f, strconv.Itoa(slot.Seed), image.Pt(line.Min.X+seedWidth/2, y), over(translucent(colour, 0.75), ink))
		}
		smallText.write(f, smallText.shorten(name, right-pad-line.Min.X-seedWidth), image.Pt(line.Min.X+seedWidth, y), colour)
	}
	f.fill(image.Rect(box.Min.X, box.Min.Y+slotHeight, box.Max.X, box.Min.Y+slotHeight+2), slate)
}

func drawChampion(s surface, name string, banner image.Rectangle) {
	const crown = 52
	s.fill(banner, gold)
	line := largeText.shorten("Champion: "+visibleName(name), banner.Dx()-2*crown-2*margin)
	left := (banner.Dx() - largeText.width(line) + crown + margin) / 2
	s.stamp(symbol{crownIcon, crown, ink}, image.Pt(left-margin-crown/2, centre(banner).Y))
	largeText.write(s, line, image.Pt(left, centre(banner).Y), ink)
}

// describe has the latest round first, since a long text is cut short.
func (s bracketSheet) describe() string {
	parts := []string{oneLine(s.Title), oneLine(s.Subtitle)}
	if name := s.champion(); name != "" {
		parts = append(parts, "Champion: "+oneLine(name))
	}
	for _, r := range slices.Backward(s.withThirdPlace()) {
		var told []string
		for _, p := range r.Pairings {
			if p.Slots[0].Name != "" || p.Slots[1].Name != "" {
				told = append(told, p.describe())
			}
		}
		parts = append(parts, listed(r.Title, told))
	}
	return text.Clip(sentences(parts...), maxAlt)
}

func (p Pairing) describe() string {
	a, b := p.Slots[0], p.Slots[1]
	if b.Won || a.Name == "" {
		a, b = b, a
	}
	switch first := oneLine(a.Name); {
	case b.Name == "" && p.Bye:
		return first + " has a bye"
	case b.Name == "":
		return first + " awaits an opponent"
	case !a.Won && p.Done:
		return first + " and " + oneLine(b.Name) + " both went out"
	case !a.Won:
		return first + " v " + oneLine(b.Name)
	case p.Decider != "":
		return joined(" ", first, "beat", oneLine(b.Name), joined("–", a.Score, b.Score), "("+p.Decider+")")
	default:
		return joined(" ", first, "beat", oneLine(b.Name), joined("–", a.Score, b.Score))
	}
}
