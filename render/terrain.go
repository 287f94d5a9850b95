package render

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

// traitsOf lists what a piece of terrain does.
func traitsOf(t game.Terrain) (traits []sign) {
	switch {
	case t.Cover == 1:
		traits = append(traits, sign{lightCoverIcon, "light cover"})
	case t.Cover > 1:
		traits = append(traits, sign{heavyCoverIcon, "heavy cover"})
	}
	if t.BlocksSight {
		traits = append(traits, sign{noSightIcon, "blocks sight"})
	}
	if t.Impassable {
		traits = append(traits, sign{noEntryIcon, "impassable"})
	} else if t.Difficult {
		traits = append(traits, sign{difficultIcon, "difficult"})
	}
	return traits
}

// material is three tones that go together. All are dull, so that the armies stand out.
type material struct{ light, mid, dark color.RGBA }

func (m material) shaded() color.RGBA { return over(translucent(m.dark, 0.5), m.mid) }

var (
	leaf  = material{rgb(0x9cbc74), rgb(0x74a05c), rgb(0x48744a)}
	grass = material{rgb(0xc4cc94), rgb(0xa0b070), rgb(0x788850)}
	stone = material{rgb(0xc8c4bc), rgb(0xa09c98), rgb(0x646060)}
	earth = material{rgb(0xccb890), rgb(0xac9068), rgb(0x786044)}
	straw = material{rgb(0xe4cc84), rgb(0xc8a858), rgb(0x94783c)}
	tile  = material{rgb(0x98908c), rgb(0x787070), rgb(0x484444)}
	water = material{rgb(0xa4c8cc), rgb(0x7cacb8), rgb(0x508090)}

	materials = []material{leaf, grass, stone, earth, straw, tile, water}
)

// look is how a kind of terrain is painted.
type look struct {
	floor material
	// motif is strewn over the piece, every so many inches: in rows if it is tidy.
	motif func(p *pen, at gg.Point, r, chance float64)
	every float64
	tidy  bool
	// finish is painted last, over the whole piece.
	finish func(p *pen, outline []gg.Point, scale float64)
}

var (
	building  = &look{floor: tile, finish: roof}
	wall      = &look{floor: tile, finish: coping}
	crag      = &look{floor: stone, finish: facets}
	pond      = &look{floor: water, motif: ripple, every: 1.6}
	ruin      = &look{floor: stone, motif: rubble, every: 1.3, finish: brokenWalls}
	wood      = &look{floor: leaf, motif: tree, every: 1.7}
	heap      = &look{floor: stone, motif: boulder, every: 1.4}
	rocks     = &look{floor: earth, motif: boulder, every: 1.9}
	earthwork = &look{floor: earth, finish: sandbags}
	yard      = &look{floor: stone, motif: flagstone, every: 1.2, tidy: true, finish: lowWall}
	field     = &look{floor: straw, motif: crop, every: 0.9, tidy: true, finish: fence}
	garden    = &look{floor: grass, motif: bush, every: 1.2, tidy: true, finish: fence}
	graves    = &look{floor: grass, motif: grave, every: 1.4, tidy: true, finish: fence}
	stores    = &look{floor: earth, motif: crate, every: 1.6}
	scrub     = &look{floor: grass, motif: bush, every: 1.4}
	debris    = &look{floor: stone, motif: rubble, every: 1}
	craters   = &look{floor: earth, motif: crater, every: 2}
	wreck     = &look{floor: tile, motif: rubble, every: 0.8}
	marsh     = &look{floor: grass, motif: puddle, every: 1.7}
	clearing  = &look{floor: earth}
)

// namedLooks choose, by a word in its name, among the looks that suit what a piece does.
var namedLooks = []struct {
	usual []*look
	words string
	look  *look
}{
	{[]*look{field, scrub}, "grave cemetery", graves},
	{[]*look{field, scrub}, "garden vine hedge", garden},
	{[]*look{field, scrub}, "crate market stack sleeper hive stall barrel stop turntable", stores},
	{[]*look{field, scrub}, "rubble coal cinder ballast slab scree gravel debris", debris},
	{[]*look{field, scrub, marsh}, "crater", craters},
	{[]*look{scrub}, "reed rush marsh", marsh},
	{[]*look{yard, rocks}, "sandbag trench redoubt pit barricade stockade dyke", earthwork},
	{[]*look{wood}, "wreck", wreck},
}

// lookOf goes first by what a piece does and by its shape, so that no name can disguise its effect.
// The longest word that begins one of the name's then counts, so that a crater is not a crate.
func lookOf(t game.Terrain) *look {
	usual, name := usualLook(t), " "+strings.ToLower(t.Name)
	chosen, longest := usual, 0
	for _, named := range namedLooks {
		for word := range strings.FieldsSeq(named.words) {
			if len(word) > longest && slices.Contains(named.usual, usual) && strings.Contains(name, " "+word) {
				chosen, longest = named.look, len(word)
			}
		}
	}
	return chosen
}

func usualLook(t game.Terrain) *look {
	built := len(t.Polygon) <= 4 || rightAngled(t.Polygon)
	pick := func(ifBuilt, ifNatural *look) *look {
		if built {
			return ifBuilt
		}
		return ifNatural
	}
	switch thin := thickness(t.Polygon) < game.Inch.Inches()*1.1; {
	case thin && (t.Impassable && t.BlocksSight || t.Cover > 1):
		return wall
	case t.Impassable && t.BlocksSight:
		return pick(building, crag)
	case t.Impassable && t.Cover == 0:
		return pond
	case t.BlocksSight && t.Cover > 1:
		return pick(ruin, heap)
	case t.BlocksSight:
		return wood
	case t.Cover > 1 || t.Impassable:
		return pick(yard, rocks)
	case t.Cover == 1 && !t.Difficult:
		return pick(field, scrub)
	case t.Cover == 1:
		return scrub
	case t.Difficult:
		return marsh
	default:
		return clearing
	}
}

func rightAngled(polygon []game.Point) bool {
	for i, corner := range polygon {
		a, b := polygon[(i+1)%len(polygon)].Sub(corner), polygon[(i+len(polygon)-1)%len(polygon)].Sub(corner)
		ax, ay, bx, by := a.X.Inches(), a.Y.Inches(), b.X.Inches(), b.Y.Inches()
		if math.Abs(ax*bx+ay*by) > 0.05*math.Hypot(ax, ay)*math.Hypot(bx, by) {
			return false
		}
	}
	return true
}

// thickness is twice the area over the perimeter, in inches, which for a wall is its width.
func thickness(polygon []game.Point) float64 {
	var twiceArea, perimeter float64
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		twiceArea += a.X.Inches()*b.Y.Inches() - b.X.Inches()*a.Y.Inches()
		perimeter += math.Hypot((b.X - a.X).Inches(), (b.Y - a.Y).Inches())
	}
	return math.Abs(twiceArea) / max(perimeter, 1e-3)
}

func paintTerrain(p *pen, t game.Terrain, v viewport) {
	outline := v.points(t.Polygon)
	box := boundsOf(outline)
	if !box.Inset(-3 - round(v.scale/2)).Overlaps(v.table) {
		return
	}
	style := lookOf(t)
	if t.Name == "" && thickness(t.Polygon) < 0.3 {
		p.polygon(outline)
		p.outlined(style.floor.dark, style.floor.dark, min(v.scale/6, 3))
		return
	}
	// A shadow and a heavy edge mean that the piece blocks sight.
	edge, edgeColour := 2.0, style.floor.mid
	if t.BlocksSight {
		edge, edgeColour = min(v.scale/4, 4), style.floor.dark
		p.polygon(shifted(outline, v.scale*0.3, v.scale*0.4))
		p.fillWith(shadow)
	}
	if !v.detailed() {
		p.fillShapes(style.floor.mid, outline)
		return
	}
	p.outlineShape(outline, style.floor.light, edgeColour, edge)
	if style.motif != nil {
		style.strew(p, outline, v)
	}
	if style.finish != nil {
		style.finish(p, outline, v.scale)
	}
}

func shifted(points []gg.Point, dx, dy float64) []gg.Point {
	out := make([]gg.Point, len(points))
	for i, q := range points {
		out[i] = gg.Point{X: q.X + dx, Y: q.Y + dy}
	}
	return out
}

// strew repeats the motif wherever it lies inside the outline, on a grid that is fixed to the piece.
func (l *look) strew(p *pen, outline []gg.Point, v viewport) {
	step, box := max(l.every*v.scale, 20), boundsOf(outline)
	middle, near := exact(box.Min.Add(box.Max)), box.Intersect(v.table.Inset(-round(step))).Inset(-round(step))
	middle = gg.Point{X: middle.X / 2, Y: middle.Y / 2}
	cell := func(at int, from float64) int { return int(math.Floor((float64(at) - from) / step)) }
	for row := cell(near.Min.Y, middle.Y); row <= cell(near.Max.Y, middle.Y); row++ {
		for column := cell(near.Min.X, middle.X); column <= cell(near.Max.X, middle.X); column++ {
			at, r := gg.Point{X: middle.X + (float64(column)+0.5)*step, Y: middle.Y + (float64(row)+0.5)*step}, step/2
			chance := func(salt int) float64 { return scatter(row+len(outline), column, salt) }
			if !l.tidy {
				at.X += (chance(1)-0.5)*step*0.4 - float64(row&1)*step/2
				at.Y += (chance(2) - 0.5) * step * 0.4
				r *= 0.8 + chance(3)*0.4
			}
			if around(pixel(at), round(step)).Overlaps(v.table) && holds(outline, at, r*0.7) {
				l.motif(p, at, r, chance(4))
			}
		}
	}
}

// scatter gives a number from 0 to 1 that looks random, and is the same each time.
func scatter(a, b, salt int) float64 {
	h := uint32(a)*0x9e3779b1 + uint32(b)*0x85ebca6b + uint32(salt)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64((h^h>>13)&0xffff) / 0x10000
}

// holds reports whether q is inside the polygon, at least margin from its edge.
func holds(polygon []gg.Point, q gg.Point, margin float64) bool {
	inside := false
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		dx, dy := b.X-a.X, b.Y-a.Y
		along := min(max(((q.X-a.X)*dx+(q.Y-a.Y)*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
		if q.Distance(a.Interpolate(b, along)) < margin {
			return false
		}
		if (a.Y > q.Y) != (b.Y > q.Y) && q.X < a.X+(q.Y-a.Y)*dx/dy {
			inside = !inside
		}
	}
	return inside
}
