package server

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// isConfig reports whether a file is meant as a config, whether or not it is a sound one.
func isConfig(path string, file []byte) bool {
	root, err := yamlfile.Parse(file)
	has := func(key string) bool { return root.Get(key).Given() }
	if err != nil || has("units") || has("terrain") {
		return false
	}
	misspelt := func(e yamlfile.Entry) bool {
		return names.DidYouMean(e.Key.Text, configKeys) != "" || nestingHint(e) != ""
	}
	if !root.Given() && bytes.Contains(file, []byte("#")) || root.IsMapping() && !has("name") && slices.ContainsFunc(root.Entries(), misspelt) {
		return true
	}
	return has("token") || slices.ContainsFunc(configKeys, has) || strings.HasPrefix(strings.ToLower(filepath.Base(path)), "config")
}

func checkConfig(file []byte) (configReport, error) {
	config, err := parseConfig(file, ".")
	report := config.report()
	report.empty = isBlank(file)
	return report, err
}

// configReport is the settings in force. It never holds the token.
type configReport struct {
	Kind      string      `json:"kind"`
	TokenFile string      `json:"token_file,omitempty"`
	Data      string      `json:"data"`
	LogLevel  string      `json:"log_level"`
	LogFormat logFormat   `json:"log_format"`
	Shards    int         `json:"shards"`
	Values    game.Values `json:"values,omitempty"`

	StoreLimitMB int    `json:"store_limit_mb,omitempty"`
	Backups      string `json:"backups"`
	BackupHours  int    `json:"backup_hours"`
	BackupsKept  int    `json:"backups_kept"`
	Monitor      string `json:"monitor,omitempty"`

	empty bool
}

func (c Config) report() configReport {
	return configReport{
		Kind: "config", TokenFile: c.tokenFile, Data: c.dataDir(), Shards: c.shards, Values: c.values,
		LogLevel: strings.ToLower(c.logLevel.String()), LogFormat: cmp.Or(c.logFormat, textLog),
		StoreLimitMB: c.storeLimitMB, Monitor: c.monitorAddress(),
		Backups: c.backups().Path, BackupHours: int(c.backups().Every.Hours()), BackupsKept: c.backups().Keep,
	}
}

func (r configReport) String() string {
	token, shards := tokenVariable, "as many as Discord recommends"
	if r.TokenFile != "" {
		token += ", or else " + r.TokenFile
	}
	if r.Shards > 0 {
		shards = fmt.Sprint(r.Shards)
	}
	text := "A sound config."
	if r.empty {
		text = "The file is empty. As a config, it gives the defaults."
	}
	text += fmt.Sprintf("\n  token: from %s\n  data: %s\n  log: %s, as %s\n  shards: %s", token, r.Data, r.LogLevel, r.LogFormat, shards)
	schedule := "on demand"
	if r.BackupHours > 0 {
		schedule = fmt.Sprintf("every %d hours", r.BackupHours)
	}
	text += fmt.Sprintf("\n  backups: %s, the latest %d kept in %s\n  health and metrics: %s", schedule, r.BackupsKept, r.Backups, cmp.Or(r.Monitor, "off"))
	if r.StoreLimitMB > 0 {
		text += fmt.Sprintf("\n  store limit: %d MB", r.StoreLimitMB)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Values)) {
		text += fmt.Sprintf("\n  house value: %s is %s", name, r.Values[name])
	}
	return text
}
