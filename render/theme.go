package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"

	"umpire/engine/game"
)

// Theme is the board's colours, as CSS, and the names of its icons, for a front end that draws for itself.
type Theme struct {
	Colours map[string]string `json:"colours"`
	// Shades are taken in turn by a side's units.
	Shades game.PerSide[[]string] `json:"shades"`
	Roles  map[game.Role]string   `json:"roles"`
	Badges map[game.Icon]string   `json:"badges"`
}

func css(c color.RGBA) string {
	plain := color.NRGBAModel.Convert(c).(color.NRGBA)
	return fmt.Sprintf("#%02x%02x%02x%02x", plain.R, plain.G, plain.B, plain.A)
}

// BoardTheme gives the one that pictures are drawn in.
func BoardTheme() Theme {
	t := Theme{Colours: map[string]string{}, Roles: map[game.Role]string{}, Badges: map[game.Icon]string{}}
	for name, c := range map[string]color.RGBA{
		"ink": ink, "paper": paper, "sand": sand, "umber": umber, "gold": gold, "green": green, "violet": violet, "blood": blood,
		"red": red.strong, "blue": blue.strong, "red-zone": zoneTint.Red, "blue-zone": zoneTint.Blue, "grid": gridLine, "shadow": shadow,
	} {
		t.Colours[name] = css(c)
	}
	for side, shades := range map[game.Side][]livery{game.Red: redShades, game.Blue: blueShades} {
		for _, shade := range shades {
			*t.Shades.Of(side) = append(*t.Shades.Of(side), css(shade.strong))
		}
	}
	for role, sign := range roleSigns {
		t.Roles[role] = string(sign.icon)
	}
	for badge, name := range badgeIcons {
		t.Badges[badge] = string(name)
	}
	return t
}

// TerrainStyle is how a piece of terrain looks: three tones, a motif if it has one, and the icons for what it does.
type TerrainStyle struct {
	Light  string   `json:"light"`
	Mid    string   `json:"mid"`
	Dark   string   `json:"dark"`
	Motif  string   `json:"motif"`
	Traits []string `json:"traits"`
}

var motifs = map[string][]*look{
	"trees": {wood}, "bushes": {garden, scrub, graves}, "rows": {field}, "waves": {pond, marsh},
	"stones": {ruin, heap, rocks, debris, wreck, craters, stores, yard, earthwork},
}

// StyleOf gives a piece's.
func StyleOf(t game.Terrain) TerrainStyle {
	its := lookOf(t)
	style := TerrainStyle{Light: css(its.floor.light), Mid: css(its.floor.mid), Dark: css(its.floor.dark)}
	for motif, looks := range motifs {
		if slices.Contains(looks, its) {
			style.Motif = motif
		}
	}
	for _, trait := range traitsOf(t) {
		style.Traits = append(style.Traits, string(trait.icon))
	}
	return style
}

// Icon gives an icon as a small PNG, white on clear.
func Icon(name string) (picture []byte, found bool) {
	const size, levels = 64, 16
	if _, err := fs.Stat(iconFiles, "icons/"+name+".png"); err != nil {
		return nil, false
	}
	palette := make(color.Palette, levels)
	for i := range palette {
		palette[i] = color.NRGBA{0xff, 0xff, 0xff, uint8(i * 0xff / (levels - 1))}
	}
	mask := icon(name).stencil(size)
	small := image.NewPaletted(mask.Rect, palette)
	for i, alpha := range mask.Pix {
		small.Pix[i] = alpha / levels
	}
	var file bytes.Buffer
	err := png.Encode(&file, small)
	return file.Bytes(), err == nil
}
