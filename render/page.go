package render

import (
	"cmp"
	"image"
	"slices"

	"umpire/internal/text"
)

// band is a strip across a card.
type band struct {
	height int
	draw   func(s surface, top int)
	// leads keeps it on the same page as the next.
	leads bool
	// alt says it in words, for a page's alt text.
	alt string
}

func section(bands []band) []band {
	for i := range bands {
		bands[i].leads = i < len(bands)-1
	}
	return bands
}

func paginate(bands []band, height, most int, opening string) (pages []Picture) {
	for len(bands) > 0 && len(pages) < most {
		n, used := 0, 0
		for ; n < len(bands) && used+bands[n].height <= height; n++ {
			used += bands[n].height
		}
		// A section goes whole on to the next page, unless it fills this one by itself.
		start := n
		for n < len(bands) && start > 0 && bands[start-1].leads {
			start--
		}
		n = max(cmp.Or(start, n), 1)
		page := slices.Clone(bands[:n])
		if bands = bands[n:]; len(bands) > 0 && len(pages) == most-1 {
			page = append(page, textBand("There is no room for the rest, which is in the text."))
		}
		pages = append(pages, drawPage(page, opening, most > 1))
	}
	return pages
}

func drawPage(bands []band, alt string, describeBands bool) Picture {
	drawingSlots <- struct{}{}
	defer func() { <-drawingSlots }()
	height := footerGap
	for _, b := range bands {
		height += b.height
	}
	f := newFrame(image.Pt(pictureWidth, height))
	defer f.release()
	top := 0
	for _, b := range bands {
		b.draw(f, top)
		if top += b.height; describeBands {
			alt = sentences(alt, b.alt)
		}
	}
	return Picture{Data: f.png(), Alt: text.Clip(alt, maxAlt)}
}
