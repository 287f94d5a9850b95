package roster

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

const (
	defaultWidth, defaultDepth = 72 * game.Inch, 48 * game.Inch
	// overhang is how far terrain may reach past the table's edge.
	overhang = 12 * game.Inch

	lightCover, heavyCover = 1, 2
)

type trait string

const (
	cover       trait = "cover"
	difficult   trait = "difficult"
	blocksSight trait = "blocks-sight"
	impassable  trait = "impassable"
)

func readMap(root value) game.Map {
	table := game.Map{Name: root.Get("name").Name().Text, Picture: readPicture(root.Get("picture"))}
	table.Width, table.Depth = readTable(root.Get("table"))
	corners := 0
	for _, item := range root.Get("terrain").List(MaxTerrain) {
		piece := readTerrain(&table, item)
		table.Terrain = append(table.Terrain, piece)
		if corners += len(piece.Polygon); corners > MaxMapCorners {
			item.Failf("By here the terrain has more than the limit of %d corners in all.", MaxMapCorners)
			break
		}
	}
	if err := CheckCrowding(table.Terrain); err != nil {
		root.Get("terrain").Failf("The %v.", err)
	}
	return table
}

var byPattern = regexp.MustCompile(`(?i)^(.+?)(?:x|×|by|, )(.+)$`)

// readTable gives the largest table for one that is wrong, so that one slip is one problem.
func readTable(v value) (width, depth game.Length) {
	if !v.Given() {
		return defaultWidth, defaultDepth
	}
	var sides []string
	for _, item := range v.List(maxListed) {
		sides = append(sides, item.Word().Text)
	}
	if len(sides) == 1 {
		if m := byPattern.FindStringSubmatch(sides[0]); m != nil {
			sides = m[1:]
		}
	}
	if len(sides) == 2 {
		width, widthErr := parseLength(sides[0])
		depth, depthErr := parseLength(sides[1])
		if cmp.Or(widthErr, depthErr) == nil && min(width, depth) >= game.Inch && max(width, depth) <= MaxTable {
			return width, depth
		}
	}
	v.Failf("Give “table” its width and depth in inches, as in [72, 48], each from 1\" to %v.", MaxTable)
	return MaxTable, MaxTable
}

func readPicture(v value) []byte {
	if !v.Given() {
		return nil
	}
	picture, err := base64.StdEncoding.DecodeString(strings.ReplaceAll(v.Text(), " ", ""))
	if err != nil || !bytes.HasPrefix(picture, []byte("\x89PNG")) && !bytes.HasPrefix(picture, []byte("\xff\xd8\xff")) {
		v.Failf("Give “picture” a PNG or JPEG file in base64.")
	}
	return picture
}

func readTerrain(table *game.Map, v value) game.Terrain {
	if !v.Only("name", "polygon", "traits", "cover").IsMapping() {
		return game.Terrain{}
	}
	piece := game.Terrain{Name: v.Get("name").Name().Text, Polygon: readPolygon(table, v.Get("polygon").Required())}
	if strings.Contains(piece.Name, ";") {
		v.Get("name").Failf("The name of terrain cannot hold a semicolon, which separates places in an order.")
	}
	for _, item := range v.Get("traits").Phrases(maxListed) {
		switch yamlfile.OneOf(item, cover, difficult, blocksSight, impassable) {
		case cover:
			piece.Cover = lightCover
		case difficult:
			piece.Difficult = true
		case blocksSight:
			piece.BlocksSight = true
		case impassable:
			piece.Impassable = true
		}
	}
	switch grade := v.Get("cover"); names.Fold(strings.TrimSuffix(grade.Word().Text, ".0")) {
	case "":
	case "1", "light":
		piece.Cover = lightCover
	case "2", "heavy":
		piece.Cover = heavyCover
	case "0", "none":
		if piece.Cover != 0 {
			grade.Failf("The traits give cover, and this takes it away. Remove one.")
		}
	default:
		grade.Failf("Give “cover” 1 (light) or 2 (heavy), not %s.", names.Quote(grade.Text()))
	}
	return piece
}

func readPolygon(table *game.Map, v value) []game.Point {
	items := pointList(v, MaxCorners)
	var polygon []game.Point
	for _, item := range items {
		corner, ok := readPoint(item)
		if !ok {
			return nil
		}
		if !near(table, corner, overhang) {
			item.Failf("The corner %v is more than %v off the %v by %v table.", corner, overhang, table.Width, table.Depth)
			return nil
		}
		polygon = append(polygon, corner)
	}
	polygon = slices.Compact(polygon)
	if n := len(polygon); n > 1 && polygon[0] == polygon[n-1] {
		polygon = polygon[:n-1]
	}
	if len(polygon) < 3 {
		if v.Given() {
			v.Failf("A polygon needs from 3 to %d different corners. Draw a wall as a thin rectangle.", MaxCorners)
		}
	} else if corner, ok := Tangle(polygon); ok {
		v.Failf("The polygon's side from %v meets another side. List the corners in order round the outline.", corner)
	}
	return polygon
}
