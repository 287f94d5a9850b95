package render

import (
	"bytes"
	"embed"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"

	"umpire/engine/game"
)

//go:embed icons/*.png
var iconFiles embed.FS

// icon names a file in the icons folder. The zero value is none.
type icon string

const (
	heavyCoverIcon  icon = "shield"
	lightCoverIcon  icon = "shield-half-full"
	noSightIcon     icon = "eye-off"
	difficultIcon   icon = "snail"
	noEntryIcon     icon = "minus-circle"
	tickIcon        icon = "check-bold"
	suppressionIcon icon = "chevron-double-down"
	woundsIcon      icon = "heart"
	riderIcon       icon = "account-group"
	flagIcon        icon = "flag-variant"
	guardIcon       icon = "lock"
	homeIcon        icon = "home"
	swordsIcon      icon = "sword-cross"
	skullIcon       icon = "skull"
	noticeIcon      icon = "alert"
	shotIcon        icon = "crosshairs"
	moveIcon        icon = "arrow-right-bold"
	placeIcon       icon = "map-marker"
	crownIcon       icon = "crown"
)

// sign is an icon, and what it means.
type sign struct {
	icon    icon
	meaning string
}

var roleSigns = map[game.Role]sign{
	game.TrooperRole:   {"ak47", "trooper"},
	game.FighterRole:   {"sword", "close fighter"},
	game.LeaderRole:    {"corporal", "leader"},
	game.SpecialRole:   {"flash", "special weapon"},
	game.HeavyRole:     {"heavy-bullets", "heavy weapon"},
	game.CharacterRole: {crownIcon, "character"},
	game.LargeRole:     {"rock-golem", "large model"},
	game.WalkerRole:    {"battle-mech", "walker"},
	game.VehicleRole:   {"apc", "vehicle"},
}

var badgeIcons = map[game.Icon]icon{
	game.ShieldIcon:  heavyCoverIcon,
	game.RunIcon:     "run-fast",
	game.FleeIcon:    "exit-run",
	game.SwordsIcon:  swordsIcon,
	game.StopIcon:    "hand-back-right",
	game.SilenceIcon: "cancel",
}

func badgeIcon(name game.Icon) icon {
	if known, ok := badgeIcons[name]; ok {
		return known
	}
	return noticeIcon
}

// symbol is an icon at a size, centred on its origin.
type symbol struct {
	icon   icon
	size   int
	colour color.RGBA
}

func (s symbol) bounds() image.Rectangle {
	return image.Rect(0, 0, s.size, s.size).Sub(image.Pt(s.size/2, s.size/2))
}

func (s symbol) paint(p *pen) {
	if s.icon == "" {
		return
	}
	x, y := p.TransformPoint(0, 0)
	box := s.bounds().Add(p.target.Rect.Min).Add(image.Pt(round(x), round(y)))
	draw.DrawMask(p.target, box, image.NewUniform(s.colour), image.Point{}, s.icon.stencil(s.size), image.Point{}, draw.Over)
}

var stencils = newCache[symbol](megabyte/2, func(a *image.Alpha) int { return len(a.Pix) })

func (i icon) stencil(size int) *image.Alpha {
	return must(stencils.getOrBuild(symbol{icon: i, size: size}, func() (*image.Alpha, error) {
		full := must(png.Decode(bytes.NewReader(must(iconFiles.ReadFile("icons/" + string(i) + ".png")))))
		mask := image.NewAlpha(image.Rect(0, 0, size, size))
		draw.BiLinear.Scale(mask, mask.Rect, full, full.Bounds(), draw.Src, nil)
		return mask, nil
	}))
}
