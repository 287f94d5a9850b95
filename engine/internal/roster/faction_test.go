package roster

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
)

func TestFactionsFitTheirSchemaAndGuide(t *testing.T) {
	guide, schema := readDoc(t, "factions.md"), readDoc(t, "schema/faction.schema.json")
	example := regexp.MustCompile("(?s)```yaml(.*?)```").FindStringSubmatch(guide)[1]
	for _, file := range []string{example, readDoc(t, "../engine/internal/ruleset/edge/data/factions/3-karist-enclave.yaml")} {
		written, err := rewritten(ReadFaction, WriteFaction)([]byte(file))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range [][]byte{[]byte(file), written} {
			if err := fitsSchema(t, game.FactionFile, file); err != nil {
				t.Errorf("%s%v", file, err)
			}
		}
	}
	if fitsSchema(t, game.FactionFile, []byte(strings.Replace(example, "loadouts:", "lodouts:", 1))) == nil {
		t.Error("the schema accepts a misspelt key")
	}
	for _, key := range slices.Concat(factionKeys, limitKeys, gearKeys, modelTypeKeys, unitTypeKeys, rankKeys, loadoutKeys, readyMadeKeys) {
		if !strings.Contains(guide, "`"+key+"`") || !strings.Contains(schema, `"`+key+`"`) {
			t.Errorf("the guide or the schema lacks %s", key)
		}
	}
}
