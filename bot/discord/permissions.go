package discord

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"umpire/bot/chat"
)

type permissions int64

const (
	manageServer permissions = discordgo.PermissionManageGuild
	pinMessages  permissions = 1 << 51

	invited = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionEmbedLinks |
		discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory | discordgo.PermissionManageThreads |
		discordgo.PermissionCreatePublicThreads | discordgo.PermissionSendMessagesInThreads | pinMessages
)

// needed is what no game can be played without.
var needed = []struct {
	name      chat.Permission
	bit       permissions
	inThreads bool
}{
	{"View Channel", discordgo.PermissionViewChannel, true},
	{"Send Messages", discordgo.PermissionSendMessages, false},
	{"Attach Files", discordgo.PermissionAttachFiles, true},
	{"Create Public Threads", discordgo.PermissionCreatePublicThreads, false},
	{"Send Messages in Threads", discordgo.PermissionSendMessagesInThreads, true},
}

func (p permissions) allow(bit permissions) bool {
	return p&(bit|discordgo.PermissionAdministrator) != 0
}

func (p permissions) missing(inThread bool) []chat.Permission {
	var names []chat.Permission
	for _, need := range needed {
		if (need.inThreads || !inThread) && !p.allow(need.bit) {
			names = append(names, need.name)
		}
	}
	return names
}

// InviteLink gives the address that adds an application's bot to a server.
func InviteLink(application string) (string, error) {
	if !snowflake.MatchString(application) {
		return "", errors.New("an application's id is a long number, shown on its General Information page")
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, invited), nil
}

// ApplicationOf reads the application's id from the first part of its bot's token.
func ApplicationOf(token string) (string, error) {
	first, _, dotted := strings.Cut(token, ".")
	id, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(first, "="))
	if !dotted || err != nil || !snowflake.Match(id) {
		return "", errors.New("that is not a bot token, which has three parts with dots between: " +
			"take it from your application's Bot page, not from General Information or OAuth2")
	}
	return string(id), nil
}
