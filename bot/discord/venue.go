package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

func kindOf(kind discordgo.ChannelType) chat.ChannelKind {
	switch kind {
	case discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews:
		return chat.TextChannel
	case discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread, discordgo.ChannelTypeGuildNewsThread:
		return chat.Thread
	case discordgo.ChannelTypeGuildForum, discordgo.ChannelTypeGuildMedia:
		return chat.Forum
	case discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice:
		return chat.VoiceChat
	default:
		return chat.OtherChannel
	}
}

// note remembers what later calls need to know of a channel.
func (c *Client) note(server app.ServerID, id app.ChannelID, kind discordgo.ChannelType) {
	c.servers.Add(id, server, 1)
	if kind == discordgo.ChannelTypeGuildNews {
		c.news.Add(id, struct{}{}, 1)
	} else {
		c.news.Remove(id)
	}
}

// serverOf says whose share of the rate a call draws on. A job knows, where this process has not heard of the channel.
func (c *Client) serverOf(ctx context.Context, id app.ChannelID) app.ServerID {
	server, _ := c.servers.Get(id)
	return cmp.Or(server, app.ServerID(delivery.ServerOf(ctx)))
}

// Venue asks Discord, because an interaction gives the bot's permissions only where it was made.
func (c *Client) Venue(ctx context.Context, id app.ChannelID) (chat.Venue, error) {
	var channel discordgo.Channel
	if failed := c.inChannel(ctx, id, call{method: http.MethodGet, answer: &channel}); failed != nil {
		return chat.Venue{}, failed.fault()
	}
	c.note(app.ServerID(channel.GuildID), id, channel.Type)
	venue := chat.Venue{Kind: kindOf(channel.Type)}
	if venue.Kind != chat.TextChannel {
		return venue, nil
	}
	granted, err := c.permissionsIn(ctx, &channel)
	venue.Missing = granted.missing(false)
	return venue, err
}

func (c *Client) permissionsIn(ctx context.Context, channel *discordgo.Channel) (permissions, error) {
	self := c.self.Load()
	if self == nil {
		return 0, &delivery.Fault{Kind: delivery.Passing, Why: "Umpire has not reached Discord yet."}
	}
	member := &discordgo.Member{}
	guild := &discordgo.Guild{ID: channel.GuildID, Channels: []*discordgo.Channel{channel}, Members: []*discordgo.Member{member}}
	for path, answer := range map[string]any{"/roles": &guild.Roles, "/members/" + string(*self): member} {
		request := call{method: http.MethodGet, path: "guilds/" + guild.ID + path, answer: answer, server: app.ServerID(guild.ID)}
		if failed := c.rest.do(ctx, request); failed != nil {
			return 0, failed.fault()
		}
	}
	state := discordgo.NewState()
	unlisted := state.GuildAdd(guild)
	granted, err := state.UserChannelPermissions(string(*self), channel.ID)
	return permissions(granted), errors.Join(unlisted, err)
}
