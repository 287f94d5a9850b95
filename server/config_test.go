package server

import (
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
)

func TestAConfigAsPeopleWriteIt(t *testing.T) {
	want := Config{
		TokenFile: filepath.Join("etc", "token"), Data: filepath.Join("etc", "games"), LogLevel: slog.LevelDebug, LogFormat: JSONLog, Shards: 2,
		Values: game.Values{"edge.short-range": "7"},
	}
	for _, file := range []string{
		"token_file: token\ndata: games\nlog: {level: debug, format: json}\nshards: 2\nvalues:\n  edge.short-range: 7\n",
		"\ufeffToken-File: “token”\r\nDATA: ./games\r\nlog:\r\n  level: Debug\r\n  format: JSON\r\nshards: '2'\r\nvalues:\r\n  Edge:\r\n    Short_Range: 7",
	} {
		got, err := ParseConfig([]byte(file), "etc")
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(Config{})); err != nil || diff != "" || !IsConfig("mine.yaml", []byte(file)) {
			t.Errorf("%q: %v\n%s", file, err, diff)
		}
	}
	if IsConfig("config.yaml", []byte("name: Mine\nunits: [a]")) || !IsConfig("config.yaml", []byte("dta: games")) {
		t.Error("a force was taken for a config, or a mistyped config was not")
	}
}

func TestABadConfigIsNamedWithItsLine(t *testing.T) {
	for file, want := range map[string]string{
		"data: x\nshard: 2":                                        `line 2.*“shard”.*Did you mean shards`,
		"log:\n  level: loud":                                      `line 2.*debug, info, warn or error`,
		"log: debug":                                               `line 1.*keys and values`,
		"\nshards: -1":                                             `line 2.*0 to 256`,
		"data: $HOME/umpire":                                       `line 1.*in full: \$HOME is`,
		"token_file: /run/${USER}/token":                           `line 1.*in full: \$\{USER\} is`,
		"backups:\n  directory: '%APPDATA%/u'":                     `line 2.*in full: %APPDATA% is`,
		"monitor:\n  host: 0.0.0.0:9464":                           `line 2.*address alone.*port`,
		"web:\n  public_url: umpire.example.org":                   `line 2.*scheme and a host`,
		"web:\n  public_url: https://example.org/umpire":           `line 2.*no path`,
		"monitor:\n  host: http://localhost":                       `line 2.*IP address or a host name`,
		"monitor:\n  host: 127.0.0.256":                            `line 2.*IP address or a host name`,
		"monitor:\n  host: '[::1]'":                                `line 2.*IP address or a host name`,
		"backups.keep: 3\ncolour: red":                             `^line 1.*Nest “backups.keep”: write “backups:”.*“keep:”.*\nline 2.*unknown.*$`,
		"values.edge.short-range: 6":                               `line 1.*“values:”.*“edge.short-range:”`,
		"data: ~/umpire":                                           `line 1.*in full`,
		"values:\n  edge.short-rang: 6":                            `line 2.*edge.short-rang`,
		"values:\n  edge.short-range: far":                         `line 2.*far`,
		"values:\n  edge.short-range:":                             `line 2.*missing`,
		"values:\n  edge.short-range: 6\n  edge: {short-range: 7}": `line 3.*twice`,
		"token: " + discordtest.Token:                              `line 1.*UMPIRE_TOKEN`,
		"token_file: " + discordtest.Token:                         `line 1.*UMPIRE_TOKEN`,
		"shards: x\ncolour: red":                                   `(?s)line 1.*line 2`,
	} {
		_, err := ParseConfig([]byte(file), ".")
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) || discordtest.HoldsToken(err.Error()) {
			t.Errorf("%q gave %v, want %s", file, err, want)
		}
	}
}

func TestTheExampleConfigExplainsEveryKey(t *testing.T) {
	example, err := os.ReadFile("../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if !IsConfig("mine.yaml", example) {
		t.Error("the example is not taken for a config")
	}
	uncommented := regexp.MustCompile(`(?m)^( *)# ([a-z_.-]+: )`).ReplaceAllString(string(example), "$1$2")
	if config, err := ParseConfig([]byte(uncommented), "."); err != nil || len(config.Values) == 0 {
		t.Errorf("with its settings uncommented: %v", err)
	}
	for _, key := range configKeys {
		if !strings.Contains(uncommented, "\n"+key+":") {
			t.Errorf("%s is not in the example", key)
		}
	}
}

func TestTheToken(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(discordtest.Token+"\r\n", ""), "\x00") + "\x00"
	for _, c := range []struct{ name, variable, file, problem string }{
		{name: "from the environment first", variable: ` "Bot ` + discordtest.Token + `"`, file: "other"},
		{name: "from a file", file: "\ufeff" + discordtest.Token + "\r\n"},
		{name: "from PowerShell", file: utf16},
		{name: "none", problem: "Reset Token"},
		{name: "a client secret", variable: "aClientSecret", problem: "Bot page"},
		{name: "more than the token", file: discordtest.Token + "\nmine", problem: "nothing else"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Setenv(TokenVariable, c.variable)
			var config Config
			if c.file != "" {
				config.TokenFile = filepath.Join(t.TempDir(), "token")
				if err := os.WriteFile(config.TokenFile, []byte(c.file), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			token, err := config.token()
			if c.problem == "" && token != discordtest.Token || c.problem != "" && (err == nil || !strings.Contains(err.Error(), c.problem) || discordtest.HoldsToken(err.Error())) {
				t.Errorf("got %q, %v", token, err)
			}
		})
	}
}

func FuzzConfig(f *testing.F) {
	example, err := os.ReadFile("../config.example.yaml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(example)
	f.Add([]byte("token_file: token\ndata: games\nlog: {level: debug, format: json}\nshards: 2\nvalues:\n  edge: {short-range: 7}\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		config, err := ParseConfig(file, ".")
		if err != nil {
			return
		}
		for name, value := range config.Values {
			if err := engine.CheckValue(name, value); err != nil {
				t.Errorf("an accepted config holds %v", err)
			}
		}
	})
}

func TestAConfigIsKnownByItsContent(t *testing.T) {
	for file, want := range map[string]bool{"dta: games": true, "backups.keep: 3\nlog.level: debug": true, "# nothing yet\n": true, "name: Old Mill\ntable: [48, 48]": false, "units: []": false} {
		if IsConfig("mine.yaml", []byte(file)) != want {
			t.Errorf("%q: want %v", file, want)
		}
	}
}

func TestSoundHostsAndPathsPass(t *testing.T) {
	for _, file := range []string{
		"monitor: {host: 0.0.0.0}", "monitor: {host: '::'}", "monitor: {host: 'fe80::1%eth0'}", "monitor: {host: localhost}", "monitor: {host: bot-1.example.org}",
		`data: '\\nas\d$\umpire'`, "data: /srv/100%/umpire",
	} {
		if _, err := ParseConfig([]byte(file), "."); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}
