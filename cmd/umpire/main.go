// Umpire is an unofficial referee for miniature wargames, on Discord or in a terminal.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"umpire/server"
)

// The exit statuses.
const (
	done       = 0
	failed     = 1
	wrongUsage = 2
)

// cli lists the commands. Each has a file of its own.
type cli struct {
	Web        webCommand        `cmd:"" help:"Play in a browser, by touch or mouse. It needs no token."`
	Serve      serveCommand      `cmd:"" help:"Run the Discord bot. The token comes from UMPIRE_TOKEN, or a file that the config names."`
	Invite     inviteCommand     `cmd:"" help:"Print the link that adds the bot to a server."`
	Demo       demoCommand       `cmd:"" help:"Play a whole game on a stand-in for Discord, and leave a transcript. It needs no token."`
	Play       playCommand       `cmd:"" help:"Give slash commands from a keyboard, a file or standard input."`
	Simulate   simulateCommand   `cmd:"" help:"Play computer against computer, to see whether a map or a force is fair."`
	Check      checkCommand      `cmd:"" help:"Read a file, and say what it holds or what is wrong with it."`
	Backup     backupCommand     `cmd:"" help:"Back the store up now, whether or not the bot is running."`
	Restore    restoreCommand    `cmd:"" help:"Put a backup in the store's place. The bot must be stopped."`
	Store      storeCommand      `cmd:"" help:"Move a store between a data directory and PostgreSQL."`
	Health     healthCommand     `cmd:"" help:"Ask the running bot whether it is well."`
	Forget     forgetCommand     `cmd:"" help:"Delete a person's or a server's data, whether or not the bot is running."`
	Show       showCommand       `cmd:"" help:"Print what is kept of a person, as JSON, whether or not the bot is running."`
	RemoveName removeNameCommand `cmd:"" help:"Take a name out of a game or a league, whether or not the bot is running."`
	Values     valuesCommand     `cmd:"" help:"List every house value, with its default, its range and its rule."`
	Verify     verifyCommand     `cmd:"" help:"Recompute every die of an exported game."`
	Version    versionCommand    `cmd:"" help:"Print the version."`
}

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	parser := kong.Must(&cli{}, kong.Name("umpire"),
		kong.Description("An unofficial referee for miniature wargames, on Discord or in a terminal."))
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "umpire: %s\nRun \"umpire --help\" for usage.\n", withoutAddresses(err, args))
		return wrongUsage
	}
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "umpire:", withoutAddresses(err, args))
		return failed
	}
	return done
}

// withoutAddresses words an error that may repeat an argument, which may be a database's address in the wrong place.
func withoutAddresses(err error, args []string) string {
	words := err.Error()
	for _, arg := range args {
		if _, value, has := strings.Cut(arg, "="); has && strings.HasPrefix(arg, "-") {
			arg = value
		}
		if server.IsAddress(arg) && (strings.Contains(arg, "@") || strings.Contains(arg, "password")) {
			words = strings.NewReplacer(strconv.Quote(arg), "[address]", arg, "[address]", filepath.Clean(arg), "[address]").Replace(words)
		}
	}
	return words
}
