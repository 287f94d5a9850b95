package render

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"umpire/engine/game"
)

func (b *board) drawHeader(s surface) {
	v := &b.View
	s.fill(image.Rect(0, 0, b.size.X, headerHeight), ink)
	const middle = headerHeight / 2

	var scores row
	if v.Title != "" && !isDiagram(v) {
		scores = row{scoreChip(v, game.Red), gapOf(2), scoreChip(v, game.Blue)}
	}
	right := b.size.X - margin - scores.measure().X
	scores.draw(s, image.Pt(right, middle))

	left := margin
	if side, text := standing(v); text != "" {
		banner := liveryOf(side).chip(largeText+8, " "+text+" ")
		banner.plate.rimWidth = 3
		banner.draw(s, image.Pt(left, middle))
		left += banner.measure().X + margin
	}
	room := right - left - margin
	plainText.write(s, plainText.shorten(stage(v, " · "), room), image.Pt(left, 26), white)
	about := joined(" · ", v.Title, v.Map.Name)
	if scaled := joined(" · ", about, game.SquareSize.String()+" squares"); smallText.width(scaled) <= room {
		about = scaled
	}
	smallText.write(s, smallText.shorten(about, room), image.Pt(left, 60), silver)
}

// isDiagram reports whether a view is of a mission alone, with no game on it.
func isDiagram(v *game.View) bool { return v.Title != "" && v.Phase == "" && len(v.Units) == 0 }

func scoreChip(v *game.View, side game.Side) chip {
	c := liveryOf(side).chip(plainText+3, side.Title())
	c.plate.rimWidth, c.plate.tailFill, c.tail = 3, white, []span{{text: scoreOf(v, side), colour: ink}}
	return c
}

// standing says who is to act or has won, and which side that is.
func standing(v *game.View) (game.Side, string) {
	switch {
	case v.Winner == game.RedWins:
		return game.Red, "Red wins"
	case v.Winner == game.BlueWins:
		return game.Blue, "Blue wins"
	case v.Winner == game.Draw:
		return game.Nobody, "Draw"
	case v.ToAct != game.Nobody && !v.Over:
		return v.ToAct, v.ToAct.Title() + " to act"
	default:
		return game.Nobody, ""
	}
}

// stage gives the turn and phase, or the table's size where there is only a map.
func stage(v *game.View, separator string) string {
	switch {
	case v.Over:
		return fmt.Sprintf("Game over%sturn %d", separator, v.Turn)
	case v.Turn > 0:
		return joined(separator, "Turn "+strconv.Itoa(v.Turn), string(v.Phase))
	case v.Phase != "":
		return joined(separator, "Set-up", string(v.Phase))
	default:
		return fmt.Sprintf("%v × %v", v.Map.Width, v.Map.Depth)
	}
}

func scoreOf(v *game.View, side game.Side) string {
	score := strconv.Itoa(*v.Score.Of(side))
	if v.ScoreOutOf > 0 {
		score += "/" + strconv.Itoa(v.ScoreOutOf)
	}
	return score
}

// joined joins the parts that are not empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}
