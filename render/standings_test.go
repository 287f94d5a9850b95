package render

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"
	"unicode/utf8"
)

func widestStandings(rounds int) Standings {
	s := Standings{Title: strings.Repeat("W", 64), Figures: []string{"Pts", "Buch", "SB", "Score", "Rating"}}
	row := StandingsRow{Place: "256=", Number: 256, Name: strings.Repeat("W", 64), Figures: []string{"10.5", "44.5", "32.25", "21", "1500?"}}
	for r := range rounds {
		s.Rounds, row.Rounds = append(s.Rounds, fmt.Sprint("R", r+1)), append(row.Rounds, Meeting{Won, 256})
	}
	for range 20 {
		s.Rows = append(s.Rows, row)
	}
	return s
}

func TestStandingsStayNarrowEnoughForAPhone(t *testing.T) {
	const widestBoard = 1700
	for rounds, want := range map[int]int{0: 1, roundsBesideFigures: 1, roundsBesideFigures + 1: 2, 31: 4} {
		pictures, err := DrawStandings(widestStandings(rounds))
		if err != nil || len(pictures) != want {
			t.Fatalf("%d rounds give %d pictures, want %d: %v", rounds, len(pictures), want, err)
		}
		for _, p := range pictures {
			size, err := png.DecodeConfig(bytes.NewReader(p.Data))
			if err != nil || size.Width > widestBoard || utf8.RuneCountInString(p.Alt) > maxAlt {
				t.Errorf("%d rounds: %d wide, alt of %d, %v", rounds, size.Width, len(p.Alt), err)
			}
		}
	}
}

func TestNoNameIsBlankInTheStandings(t *testing.T) {
	for _, name := range []string{"=1+1", "@everyone", "山田太郎", "🎲", "\ue000", "\u200b", " "} {
		s := Standings{Rows: []StandingsRow{{Name: name}}}
		pictures, err := DrawStandings(s)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(pictures[0].Data))
		if err != nil {
			t.Fatal(err)
		}
		inked := 0
		for y := standingsHead; y < standingsHead+standingsRow; y++ {
			for x := range picture.Bounds().Dx() {
				if picture.At(x, y) != picture.At(0, y) {
					inked++
				}
			}
		}
		explained := len(standingsSheet{Standings: s}.notes()) > 0
		if inked < 20 || explained != strings.ContainsAny(name, "\ue000\u200b ") {
			t.Errorf("%q inks %d pixels; a note explains it: %v", name, inked, explained)
		}
	}
}
