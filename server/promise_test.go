package server

import (
	"os"
	"regexp"
	"testing"

	"umpire/engine"
	"umpire/internal/compattest"
)

var exampleKey = regexp.MustCompile(`(?m)^( *)(?:# )?([a-z_]+):(?: (\S+))?$`)

// The keys are read from the example, and each is tried, so the example cannot fall behind either.
func TestPromisedConfigKeys(t *testing.T) {
	example, err := os.ReadFile("../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var offered []string
	section := ""
	for _, match := range exampleKey.FindAllStringSubmatch(string(example), -1) {
		key, file := match[2], match[2]+": "+match[3]
		if match[1] == "" {
			section = key
		} else {
			key, file = section+"."+key, section+":\n  "+file
		}
		if _, err := ParseConfig([]byte(file), "."); err == nil {
			offered = append(offered, key)
		}
	}
	for _, tunable := range engine.Catalogue().Tunables {
		offered = append(offered, "values."+string(tunable.Name))
	}
	compattest.Keep(t, "testdata/promised/config.txt", offered)
}
