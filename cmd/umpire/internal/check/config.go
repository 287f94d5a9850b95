package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/server"
)

func checkConfig(file []byte) (configReport, error) {
	config, err := server.ParseConfig(file, ".")
	report := reportOf(config)
	report.empty = isBlank(file)
	return report, err
}

// configReport is the settings in force. It never holds the token.
type configReport struct {
	Kind      string           `json:"kind"`
	TokenFile string           `json:"token_file,omitempty"`
	Data      string           `json:"data"`
	LogLevel  string           `json:"log_level"`
	LogFormat server.LogFormat `json:"log_format"`
	Shards    int              `json:"shards"`
	Values    game.Values      `json:"values,omitempty"`

	StoreLimitMB  int    `json:"store_limit_mb,omitempty"`
	ServerLimitMB int    `json:"server_limit_mb"`
	PersonLimitMB int    `json:"person_limit_mb"`
	Backups       string `json:"backups"`
	BackupHours   int    `json:"backup_hours"`
	BackupsKept   int    `json:"backups_kept"`
	Web           string `json:"web,omitempty"`
	Monitor       string `json:"monitor,omitempty"`
	Interactions  string `json:"interactions,omitempty"`

	empty bool
}

func reportOf(c server.Config) configReport {
	allowance := c.Allowance.OrDefault()
	return configReport{
		Kind: "config", TokenFile: c.TokenFile, Data: c.DataDir(), Shards: c.Shards, Values: c.Values,
		LogLevel: strings.ToLower(c.LogLevel.String()), LogFormat: cmp.Or(c.LogFormat, server.TextLog),
		StoreLimitMB: c.StoreLimitMB, ServerLimitMB: allowance.Server >> 20, PersonLimitMB: allowance.Person >> 20, Monitor: c.MonitorAddress(), Web: c.Web.String(),
		Interactions: c.InteractionsAddress(),
		Backups:      c.Backups().Path, BackupHours: int(c.Backups().Every.Hours()), BackupsKept: c.Backups().Keep,
	}
}

func (r configReport) String() string {
	token, shards := server.TokenVariable, "as many as Discord recommends"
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
	text += fmt.Sprintf("\n  each may store: a server %d MB, a person %d MB", r.ServerLimitMB, r.PersonLimitMB)
	if r.Interactions != "" {
		text += "\n  interactions: by HTTP, listening on " + r.Interactions
	}
	if r.Web != "" {
		text += "\n  web board: " + r.Web
	}
	if r.StoreLimitMB > 0 {
		text += fmt.Sprintf("\n  store limit: %d MB", r.StoreLimitMB)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Values)) {
		text += fmt.Sprintf("\n  house value: %s is %s", name, r.Values[name])
	}
	return text
}
