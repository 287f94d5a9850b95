package render

import (
	"image"
	"image/color"

	"umpire/engine/game"
)

// icon is a small symbol on a grid that runs from -10 to 10. Each shape is a
// list of x, y pairs.
type icon struct {
	solids, lines [][]float64
	// rings are x, y and radius.
	rings [][3]float64
}

var (
	shieldShape = []float64{0, -9, 7.5, -6.5, 7.5, 1, 5, 6, 0, 9, -5, 6, -7.5, 1, -7.5, -6.5, 0, -9}
	eyeShape    = []float64{-9.5, 0, -5, -4.5, 0, -6, 5, -4.5, 9.5, 0, 5, 4.5, 0, 6, -5, 4.5, -9.5, 0}

	heavyCoverIcon = &icon{solids: [][]float64{shieldShape}, lines: [][]float64{shieldShape}}
	lightCoverIcon = &icon{lines: [][]float64{shieldShape}}
	noSightIcon    = &icon{lines: [][]float64{eyeShape, {-7, 8.5, 7, -8.5}}, rings: [][3]float64{{0, 0, 1.3}}}
	difficultIcon  = &icon{lines: [][]float64{{-9, -2, -4.5, -7, 0, -2, 4.5, -7, 9, -2}, {-9, 7, -4.5, 2, 0, 7, 4.5, 2, 9, 7}}}
	noEntryIcon    = &icon{lines: [][]float64{{-4.5, 0, 4.5, 0}}, rings: [][3]float64{{0, 0, 8.5}}}

	tickIcon        = &icon{solids: [][]float64{{-10, 1, -6.5, -2.5, -3, 1.5, 6.5, -9, 10, -5.5, -3, 8.5}}}
	suppressionIcon = &icon{solids: [][]float64{{-9, -8, 9, -8, 0, 9}}}
	injuryIcon      = &icon{solids: [][]float64{{0, -10, 6.5, 1, 7, 4.5, 5, 8, 0, 10, -5, 8, -7, 4.5, -6.5, 1}}}
	riderIcon       = &icon{solids: [][]float64{{-8, 10, -7, 3, -3, 1, 3, 1, 7, 3, 8, 10}}, rings: [][3]float64{{0, -5, 3.2}, {0, -5, 1.2}}}
	flagIcon        = &icon{solids: [][]float64{{-6, -10, 10, -3.5, -6, 3}}, lines: [][]float64{{-6, -9, -6, 9}}}
	guardIcon       = &icon{lines: [][]float64{eyeShape}, rings: [][3]float64{{0, 0, 1.6}}}
	homeIcon        = &icon{solids: [][]float64{{0, -10, 10.5, 0, 7, 0, 7, 9, 2.2, 9, 2.2, 2.5, -2.2, 2.5, -2.2, 9, -7, 9, -7, 0, -10.5, 0}}}
	contestedIcon   = &icon{solids: [][]float64{{-10, -8, 0, 0, -10, 8}, {10, -8, 0, 0, 10, 8}}}
	starIcon        = &icon{solids: [][]float64{{0, -10, 2.8, -3.5, 10, -3, 4.5, 1.8, 6.2, 9, 0, 5, -6.2, 9, -4.5, 1.8, -10, -3, -2.8, -3.5}}}
	crossIcon       = &icon{lines: [][]float64{{-7, -7, 7, 7}, {-7, 7, 7, -7}}}
	swordsIcon      = &icon{lines: [][]float64{{-8, 8, 8.5, -8.5}, {8, 8, -8.5, -8.5}, {-8, 2, -2, 8}, {8, 2, 2, 8}}}
	noticeIcon      = &icon{lines: [][]float64{{0, -8, 0, 2}}, rings: [][3]float64{{0, 7.5, 0.6}}}

	badgeIcons = map[game.Icon]*icon{
		game.ShieldIcon:  heavyCoverIcon,
		game.RunIcon:     {lines: [][]float64{{-8, -7, -1, 0, -8, 7}, {1, -7, 8, 0, 1, 7}}},
		game.FleeIcon:    {solids: [][]float64{{-10.5, -3.5, -2, -10.5, -2, 3.5}}, lines: [][]float64{{-3, -3.5, 4, -3.5, 7.5, -1, 8.5, 2.5, 7.5, 6, 4, 8.5, -3, 8.5}}},
		game.SwordsIcon:  swordsIcon,
		game.StopIcon:    {solids: [][]float64{{-7.5, -8, -2, -8, -2, 8, -7.5, 8}, {7.5, -8, 2, -8, 2, 8, 7.5, 8}}},
		game.SilenceIcon: {lines: [][]float64{{-6, 6, 6, -6}}, rings: [][3]float64{{0, 0, 8.5}}},
	}
)

func badgeIcon(name game.Icon) *icon {
	if known, ok := badgeIcons[name]; ok {
		return known
	}
	return noticeIcon
}

// symbol is an icon at a size, centred on its origin.
type symbol struct {
	*icon
	size   int
	colour color.RGBA
}

func (s symbol) bounds() image.Rectangle { return around(image.Point{}, s.size*6/10+1) }

func (s symbol) paint(p *pen) {
	k := float64(s.size) / 21
	trace := func(xy []float64) {
		p.NewSubPath()
		for i := 0; i < len(xy); i += 2 {
			p.LineTo(xy[i]*k, xy[i+1]*k)
		}
	}
	for _, solid := range s.solids {
		trace(solid)
		p.fillWith(s.colour)
	}
	for _, line := range s.lines {
		trace(line)
		p.strokeWith(s.colour, 2.6*k)
	}
	for _, ring := range s.rings {
		p.DrawCircle(ring[0]*k, ring[1]*k, ring[2]*k)
		p.strokeWith(s.colour, 2.6*k)
	}
}
