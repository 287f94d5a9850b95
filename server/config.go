package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"umpire/app"
	"umpire/bot/discord"
	"umpire/bot/terminal"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
	"umpire/server/backup"
)

const (
	defaultConfig      = "config.yaml"
	defaultData        = "umpire-data"
	maxShards          = 256
	maxMegabytes       = 1 << 20
	defaultBackupHours = 24
	defaultBackupsKept = 7
	maxBackupHours     = 24 * 365
	maxBackupsKept     = 1000
	defaultHost        = "127.0.0.1"
	maxPort            = 65535
)

var (
	configKeys = []string{"token_file", "data", "store_limit_mb", "server_limit_mb", "person_limit_mb", "backups", "monitor", "interactions", "web", "log", "shards", "values"}
	logLevels  = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}
)

// LogFormat is how the log is written.
type LogFormat string

// The formats of the log.
const (
	TextLog LogFormat = "text"
	JSONLog LogFormat = "json"
)

// Config is an operator's settings. The zero value is the defaults.
type Config struct {
	Web       WebConfig
	file      string
	TokenFile string
	Data      string
	// Database is from DatabaseVariable. It holds a password.
	Database  string
	LogLevel  slog.Level
	LogFormat LogFormat
	Shards    int
	Values    game.Values

	StoreLimitMB int
	Allowance    app.Allowance
	BackupDir    string
	// BackupHours is nil for the default, since 0 turns scheduled backups off.
	BackupHours *int
	BackupsKept int
	MonitorHost string
	MonitorPort int
	// InteractionsPort is 0 for the gateway.
	InteractionsHost string
	InteractionsPort int
}

// ReadConfig reads a config file. With no path it reads config.yaml, if there is one.
// The error names every problem, with its line.
func ReadConfig(path string) (Config, error) {
	name := cmp.Or(path, defaultConfig)
	file, err := terminal.ReadFile(name, yamlfile.MaxBytes)
	if path == "" && errors.Is(err, fs.ErrNotExist) {
		return Config{Database: os.Getenv(DatabaseVariable)}, nil
	} else if err != nil {
		return Config{}, fmt.Errorf("%s: %w", name, err)
	}
	config, err := ParseConfig(file, filepath.Dir(name))
	if err != nil {
		return Config{}, fmt.Errorf("%s needs mending:\n%w", name, err)
	}
	config.file, config.Database = name, os.Getenv(DatabaseVariable)
	return config, nil
}

// ParseConfig reads the text of a config, whose relative paths start from dir.
func ParseConfig(file []byte, dir string) (Config, error) {
	root, err := yamlfile.Parse(file)
	if err != nil {
		return Config{}, err
	}
	if token := root.Get("token"); token.Given() {
		return Config{}, token.Problemf("%s", tokenInConfig)
	}
	log := root.Only(configKeys...).Get("log").Only("level", "format")
	config := Config{
		TokenFile: readPath(root.Get("token_file"), dir),
		Data:      readPath(root.Get("data"), dir),
		LogLevel:  logLevels[yamlfile.OneOf(log.Get("level"), "debug", "info", "warn", "error")],
		LogFormat: yamlfile.OneOf(log.Get("format"), TextLog, JSONLog),
		Shards:    root.Get("shards").Int(0, maxShards),
		Values:    game.Values{},
	}
	backups, monitor := root.Get("backups").Only("directory", "every_hours", "keep"), root.Get("monitor").Only("host", "port")
	config.StoreLimitMB = root.Get("store_limit_mb").Int(0, maxMegabytes)
	config.Allowance = app.Allowance{
		Server: root.Get("server_limit_mb").Int(1, maxMegabytes) << 20, Person: root.Get("person_limit_mb").Int(1, maxMegabytes) << 20,
	}
	config.BackupDir = readPath(backups.Get("directory"), dir)
	if hours := backups.Get("every_hours"); hours.Given() {
		config.BackupHours = new(hours.Int(0, maxBackupHours))
	}
	if keep := backups.Get("keep"); keep.Given() {
		config.BackupsKept = keep.Int(1, maxBackupsKept)
	}
	config.MonitorHost, config.MonitorPort = readHost(monitor.Get("host")), monitor.Get("port").Int(0, maxPort)
	interactions := root.Get("interactions").Only("host", "port")
	config.InteractionsHost, config.InteractionsPort = readHost(interactions.Get("host")), interactions.Get("port").Int(0, maxPort)
	config.Web = readWeb(root.Get("web"), dir)
	readValues(root.Get("values"), "", config.Values)
	return config, explainDottedKeys(root)
}

var (
	// hostName ends in a label with a letter, which tells it from a mistyped address.
	hostName = regexp.MustCompile(`^([\w-]+\.)*[\w-]*[A-Za-z][\w-]*\.?$`)
	// shellVariable matches $HOME, ${HOME}, $(pwd) and %APPDATA%.
	shellVariable = regexp.MustCompile(`\$[A-Za-z_]\w*|\$\{[^}]*\}|\$\([^)]*\)|%[A-Za-z_]\w+%`)
)

func readHost(value yamlfile.Value) string {
	host := value.Text()
	if _, err := netip.ParseAddr(host); err == nil || host == "" || hostName.MatchString(host) {
		return host
	}
	if _, port, err := net.SplitHostPort(host); err == nil && !strings.Contains(port, "/") {
		value.Failf("Give host the address alone, as in 0.0.0.0. The port has its own key, port.")
	} else {
		value.Failf("Give host an IP address or a host name, such as 127.0.0.1, ::1 or localhost, not %s.", names.Quote(host))
	}
	return ""
}

// readPath takes a relative path from the config's own directory.
func readPath(value yamlfile.Value, dir string) string {
	path := value.Path()
	if _, err := discord.ApplicationOf(path); err == nil {
		value.Failf("%s", tokenInConfig)
	} else if IsAddress(path) {
		value.Failf("Keep a database's address out of the config. Put it in %s.", DatabaseVariable)
	} else if strings.HasPrefix(path, "~") {
		value.Failf("Write the path in full: ~ is understood only by a shell.")
	} else if variable := shellVariable.FindString(path); variable != "" {
		value.Failf("Write the path in full: %s is understood only by a shell.", variable)
	}
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// readValues takes "edge.short-range: 6", or the same with short-range indented under edge.
func readValues(from yamlfile.Value, prefix string, into game.Values) {
	for _, entry := range from.Entries() {
		name := game.ValueName(prefix + entry.Key.Text)
		if entry.Value.IsMapping() {
			readValues(entry.Value, string(name)+".", into)
			continue
		}
		for _, tunable := range engine.Catalogue().Tunables {
			if names.Same(string(name), string(tunable.Name)) {
				name = tunable.Name
			}
		}
		value := entry.Value.Required().Word().Text
		if _, twice := into[name]; twice {
			entry.Value.Failf("The value %s is given twice.", name)
		} else if err := engine.CheckValue(name, value); err != nil && value != "" {
			entry.Value.Failf("%v", err)
		}
		into[name] = value
	}
}

// DataDir is the directory that holds the store.
func (c Config) DataDir() string { return cmp.Or(c.Data, defaultData) }

// StorePath is the store's file.
func (c Config) StorePath() string { return filepath.Join(c.DataDir(), StoreFile) }

// Backups is their folder and schedule.
func (c Config) Backups() backup.Folder {
	return backup.Folder{
		Path:  cmp.Or(c.BackupDir, filepath.Join(c.DataDir(), "backups")),
		Store: c.StorePath(),
		Every: time.Duration(*cmp.Or(c.BackupHours, new(defaultBackupHours))) * time.Hour,
		Keep:  cmp.Or(c.BackupsKept, defaultBackupsKept),
	}
}

// MonitorAddress is empty if health and metrics are not served.
func (c Config) MonitorAddress() string { return listenAddress(c.MonitorHost, c.MonitorPort) }

// InteractionsAddress is empty if they come by the gateway.
func (c Config) InteractionsAddress() string {
	return listenAddress(c.InteractionsHost, c.InteractionsPort)
}

func listenAddress(host string, port int) string {
	if port == 0 {
		return ""
	}
	return net.JoinHostPort(cmp.Or(host, defaultHost), strconv.Itoa(port))
}

// Logger writes at the configured level and in its format.
func (c Config) Logger(to io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == JSONLog {
		return slog.New(slog.NewJSONHandler(to, options))
	}
	return slog.New(slog.NewTextHandler(to, options))
}
