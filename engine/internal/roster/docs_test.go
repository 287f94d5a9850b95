package roster

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"umpire/engine/game"
)

const docs = "../../../docs/"

func readDoc(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(docs + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// documented gives the examples in the manual.
func documented(t testing.TB) [][]byte {
	var examples [][]byte
	for _, m := range regexp.MustCompile("(?s)```yaml(.*?)```").FindAllStringSubmatch(readDoc(t, "formats.md"), -1) {
		examples = append(examples, []byte(m[1]))
	}
	return examples
}

func fitsSchema(t *testing.T, kind game.FileKind, file []byte) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(docs + "schema/" + string(kind) + ".schema.json")
	if err != nil {
		t.Fatal(err)
	}
	asJSON, err := yaml.YAMLToJSON(file)
	if err != nil {
		t.Fatal(err)
	}
	instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
	if err != nil {
		t.Fatal(err)
	}
	return schema.Validate(instance)
}

func rewritten[T any](read func([]byte) (T, error), write func(T) []byte) func([]byte) ([]byte, error) {
	return func(file []byte) ([]byte, error) {
		got, err := read(file)
		return write(got), err
	}
}

func TestExamplesLoadAndFitTheSchemas(t *testing.T) {
	rewrite := map[game.FileKind]func([]byte) ([]byte, error){
		game.ForceFile:    rewritten(ReadForce, WriteForce),
		game.MapFile:      rewritten(ReadMap, WriteMap),
		game.MissionFile:  rewritten(ReadMission, WriteMission),
		game.PositionFile: rewritten(ReadPosition, WritePosition),
	}
	var kinds []game.FileKind
	for _, example := range append(documented(t), WritePosition(position)) {
		kind, err := Kind(example)
		if err != nil {
			t.Fatalf("%s%v", example, err)
		}
		kinds = append(kinds, kind)
		written, err := rewrite[kind](example)
		if err != nil {
			t.Fatalf("%s%v", example, err)
		}
		for _, file := range [][]byte{example, written} {
			if err := fitsSchema(t, kind, file); err != nil {
				t.Errorf("%s%v", file, err)
			}
		}
		misspelt := strings.NewReplacer("weapons:", "wepons:", "traits:", "trates:", "carried:", "caried:").Replace(string(example))
		if fitsSchema(t, kind, []byte(misspelt)) == nil {
			t.Errorf("the schema accepts %s", misspelt)
		}
	}
	want := []game.FileKind{game.ForceFile, game.ForceFile, game.MapFile, game.MissionFile, game.PositionFile, game.PositionFile}
	if !slices.Equal(kinds, want) {
		t.Errorf("the examples are %v", kinds)
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	manual, parts := readDoc(t, "formats.md"), readDoc(t, "schema/parts.schema.json")
	for kind, keys := range map[string][]string{
		"force":    slices.Concat(forceKeys, unitKeys, groupKeys),
		"map":      mapKeys,
		"mission":  slices.Concat(missionKeys, markerKeys, scoreLineKeys),
		"position": slices.Concat(positionKeys, placedUnitKeys, placedGroupKeys),
	} {
		schema := parts + readDoc(t, "schema/"+kind+".schema.json")
		for _, key := range keys {
			if !strings.Contains(manual, "`"+key+"`") || !strings.Contains(schema, `"`+key+`":`) {
				t.Errorf("the manual or the %s schema lacks %s", kind, key)
			}
		}
	}
}
