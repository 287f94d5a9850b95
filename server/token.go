package server

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"umpire/bot/discord"
	"umpire/bot/terminal"
)

const (
	// TokenVariable is the environment variable that holds the bot's token.
	TokenVariable = "UMPIRE_TOKEN"
	maxTokenBytes = 4096
	tokenInConfig = "Keep the token itself out of the config. Put it in " + TokenVariable + ", or in a file of its own that token_file names."
)

var errNoToken = errors.New("there is no bot token: make an application at https://discord.com/developers/applications, " +
	"press Reset Token on its Bot page, and put the token in " + TokenVariable + " or in a file that the config's token_file names")

// token gives the bot's token. No error repeats any of it.
func (c Config) token() (string, error) {
	text, source := os.Getenv(TokenVariable), TokenVariable
	if text == "" && c.TokenFile == "" {
		return "", errNoToken
	}
	if text == "" {
		file, err := terminal.ReadFile(c.TokenFile, maxTokenBytes)
		if err == nil {
			file, _, err = transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), file)
		}
		if err != nil {
			return "", fmt.Errorf("the token_file %s: %w", c.TokenFile, err)
		}
		text, source = string(file), c.TokenFile
	}
	token := strings.TrimPrefix(strings.Trim(text, " \t\r\n\"'"), "Bot ")
	if strings.ContainsFunc(token, unicode.IsSpace) {
		return "", fmt.Errorf("%s must hold the bot token and nothing else", source)
	}
	if _, err := discord.ApplicationOf(token); err != nil {
		return "", fmt.Errorf("%s: %w", source, err)
	}
	return token, nil
}

// InviteLink gives the address that adds the bot to a server. If the
// application's id is not given, it is read from the token. Nothing is dialled.
func InviteLink(config Config, application string) (string, error) {
	if application == "" {
		token, err := config.token()
		if err != nil {
			return "", err
		}
		application, _ = discord.ApplicationOf(token) // token has checked it.
	}
	return discord.InviteLink(strings.TrimSpace(application))
}
