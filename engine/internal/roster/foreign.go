package roster

import (
	"bytes"
	"regexp"
	"slices"

	"umpire/engine/game"
)

const (
	saveRoster = "Save the roster from BattleScribe or New Recruit as .ros, .rosz or .json"
	exportMap  = "Export the map as Universal VTT (.dd2vtt, .uvtt or .df2vtt)"
	// foreignWithin is how much of a file is searched for lines of text.
	foreignWithin = 64 << 10
)

// foreignJSON tells other programs' JSON by keys that it always has.
var foreignJSON = []struct {
	keys   []string
	advice string
}{
	{[]string{"creation_build"}, "This is Dungeondraft's own save. " + exportMap + "."},
	{[]string{"ObjectStates"}, "This is a Tabletop Simulator save, which Umpire cannot read. " + saveRoster + ". " + exportMap + "."},
	{[]string{"tilewidth", "layers"}, tiledMap},
	{[]string{"walls", "c"}, foundryScene},
	{[]string{"grid", "tokens"}, foundryScene},
	{[]string{"graphics", "paths"}, "This is a Roll20 page. " + exportMap + " from the program that drew it."},
	{[]string{"walls"}, "This is a scene from another virtual tabletop. " + exportMap + " from the program that drew it."},
}

const (
	foundryScene = "This is a scene from Foundry VTT or the like. " + exportMap + " from the program that drew it."
	tiledMap     = "This is a Tiled map. " + exportMap + ", or write a map file."
)

// tiledXML is the root element of a .tmx file, after any declaration, comment or document type.
var tiledXML = regexp.MustCompile(`(?s)^\s*(?:(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)\s*)*<map\s[^>]*\btilewidth\s*=`)

// IsTiledXML reports whether text is a Tiled map, which would otherwise be taken for a roster.
func IsTiledXML(text []byte) bool { return tiledXML.Match(text[:min(len(text), foreignWithin)]) }

var (
	ownKey = regexp.MustCompile(`(?im)(?:^|[{,])\s*"?(?:units|unit.types|terrain|table|scoring)"?\s*:\s*(?:$|[\[#&{]|\d+\s*[x×])`)
	// A line of an army list has a price, or is one of BattleScribe's headings.
	listLine = regexp.MustCompile(`(?im)^.*\d ?(?:pts?|points?)\b.*$|^[#* ]*\+\+? .* \+\+?[* ]*$|^.* \[\d+\]:?(?: .*)?$`)
	comment  = regexp.MustCompile(`(?m)(?:^| )#[^+\n]*$`)
	pictures = []string{"\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF"}
)

// foreign says what to export in place of a file from another tool. It is nil for a file that it does not recognise.
func foreign(file []byte) error {
	switch {
	case bytes.HasPrefix(file, []byte("%PDF")):
		return game.ForeignFileError("This is a PDF, which Umpire cannot read. " + saveRoster + ". " + exportMap + ".")
	case slices.ContainsFunc(pictures, func(mark string) bool { return bytes.HasPrefix(file, []byte(mark)) }):
		return game.ForeignFileError("This is a picture, which has no walls or profiles. " + exportMap + ". " + saveRoster + ".")
	}
	text := WithoutMark(file)
	if IsTiledXML(text) {
		return game.ForeignFileError(tiledMap)
	}
	head := text[:min(len(text), foreignWithin)]
	if !jsonOpening.Match(head) {
		head = bytes.ReplaceAll(head, []byte("\r"), []byte("\n"))
		if !ownKey.Match(head) && len(listLine.FindAll(comment.ReplaceAll(head, nil), 2)) == 2 {
			return game.ForeignFileError("This is an army list as text, which has no profiles that Umpire can read. " + saveRoster + ".")
		}
		return nil
	}
	lacks := func(key string) bool { return !regexp.MustCompile(`"` + key + `"\s*:`).Match(text) }
	for _, format := range foreignJSON {
		if !slices.ContainsFunc(format.keys, lacks) {
			return game.ForeignFileError(format.advice)
		}
	}
	return nil
}
