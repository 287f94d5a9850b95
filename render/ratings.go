package render

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/fogleman/gg"

	"umpire/internal/text"
)

// Ratings is someone's rating after each of two or more games.
type Ratings struct {
	Title, Subtitle string
	From, To        time.Time
	After           []int
}

const (
	ratingsHeight = 440
	// mostDots is how many games can each have a dot before the dots run together.
	mostDots = 40
)

// DrawRatings draws a line with a step for each game.
func DrawRatings(r Ratings) Picture {
	f := newFrame(image.Pt(pictureWidth, ratingsHeight))
	defer f.release()
	now := strconv.Itoa(r.After[len(r.After)-1])
	left := pictureWidth - margin - largeText.width(now)
	largeText.write(f, now, image.Pt(left, 36), gold)
	drawTitles(f, r.Title, r.Subtitle, left-2*margin)

	plot := image.Rect(110, 135, pictureWidth-2*margin, ratingsHeight-75)
	f.fill(image.Rect(0, plot.Min.Y-25, pictureWidth, plot.Max.Y+25), ink)
	low, high, step := ratingScale(slices.Min(r.After), slices.Max(r.After))
	height := func(rating int) float64 {
		return float64(plot.Max.Y) - float64(plot.Dy()*(rating-low))/float64(high-low)
	}
	for rating := low; rating <= high; rating += step {
		y := round(height(rating))
		f.fill(image.Rect(plot.Min.X-margin, y-1, pictureWidth-margin, y+1), slate)
		smallText.write(f, strconv.Itoa(rating), image.Pt(margin, y), silver)
	}
	points := make([]gg.Point, len(r.After))
	for i, rating := range r.After {
		points[i] = gg.Point{X: float64(plot.Min.X) + float64(plot.Dx()*i)/float64(len(points)-1), Y: height(rating)}
	}
	f.sketch(plot.Inset(-margin), func(p *pen) {
		p.trace(points)
		p.strokeWith(gold, 5)
		for _, q := range points {
			if len(points) <= mostDots {
				p.disc(q, 7, gold)
			}
		}
		p.disc(points[len(points)-1], 11, white)
	})

	const date = "2 Jan 2006"
	from, to, games := r.From.UTC().Format(date), r.To.UTC().Format(date), fmt.Sprint(len(points), " games")
	y := ratingsHeight - 25
	smallText.write(f, from, image.Pt(plot.Min.X-margin, y), silver)
	smallText.writeCentred(f, games, image.Pt(centre(plot).X, y), silver)
	smallText.write(f, to, image.Pt(pictureWidth-margin-smallText.width(to), y), silver)
	course := fmt.Sprintf("From %d on %s to %s on %s, over %s. Lowest %d, highest %d", r.After[0], from, now, to, games, slices.Min(r.After), slices.Max(r.After))
	return Picture{Data: f.png(), Alt: text.Clip(sentences(oneLine(r.Title), oneLine(r.Subtitle), course), maxAlt)}
}

// ratingScale gives round bounds for a range, at most five steps apart.
func ratingScale(least, most int) (low, high, step int) {
	for step = 25; ; step *= 2 {
		low, high = least-(least%step+step)%step, most+step-(most%step+step)%step
		if high-low <= 5*step {
			return low, high, step
		}
	}
}

// drawTitles heads a league's picture.
func drawTitles(s surface, title, subtitle string, width int) {
	largeText.write(s, largeText.shorten(title, width), image.Pt(margin, 36), white)
	smallText.write(s, smallText.shorten(subtitle, width), image.Pt(margin, 76), silver)
}
