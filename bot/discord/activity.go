package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
)

// Activity signs people in to the web board when it runs inside Discord.
type Activity struct {
	client              *Client
	application, secret string
}

var (
	errNotConfirmed = app.Forbidden.Errorf("Discord did not confirm that you have Umpire open in a server. Close it, and launch it again from your game's thread.")
	instancePattern = regexp.MustCompile(`^[\w-]{1,200}$`)
)

// Activity takes the application's client secret.
func (c *Client) Activity(secret string) (*Activity, error) {
	application, err := ApplicationOf(c.options.Token)
	return &Activity{c, application, secret}, err
}

// Client is the application's id.
func (a *Activity) Client() string { return a.application }

// Identify asks Discord who was given a code, and in which channel they have an instance open.
func (a *Activity) Identify(ctx context.Context, code, instance string) (who app.Actor, _ app.ChannelID, err error) {
	if !instancePattern.MatchString(instance) {
		return who, "", errNotConfirmed
	}
	// The instance comes first, so that strangers cannot have Umpire send Discord codes without end.
	var open struct {
		Users    []app.UserID
		Location struct {
			Server  app.ServerID  `json:"guild_id"`
			Channel app.ChannelID `json:"channel_id"`
		}
	}
	failed := a.client.rest.do(ctx, call{method: http.MethodGet, path: "applications/" + a.application + "/activity-instances/" + instance, answer: &open})
	switch {
	case failed != nil && failed.status != http.StatusNotFound:
		return who, "", fmt.Errorf("cannot look an Activity up: %s", failed.Why)
	case failed != nil || open.Location.Server == "":
		return who, "", errNotConfirmed
	}
	if who.Person, err = a.holder(ctx, code); err != nil {
		return who, "", err
	}
	if !slices.Contains(open.Users, who.ID) {
		return app.Actor{}, "", errNotConfirmed
	}
	who.Server = open.Location.Server
	return who, open.Location.Channel, nil
}

// holder swaps a code for an access token, and that for its person. The token is not kept.
func (a *Activity) holder(ctx context.Context, code string) (app.Person, error) {
	form := url.Values{"client_id": {a.application}, "client_secret": {a.secret}, "grant_type": {"authorization_code"}, "code": {code}}
	var grant struct {
		Token string `json:"access_token"`
	}
	if err := a.ask(ctx, http.MethodPost, "oauth2/token", http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}, form.Encode(), &grant); err != nil {
		return app.Person{}, err
	}
	var me struct{ User discordgo.User }
	err := a.ask(ctx, http.MethodGet, "oauth2/@me", http.Header{"Authorization": {"Bearer " + grant.Token}}, "", &me)
	return app.Person{ID: app.UserID(me.User.ID), Name: me.User.DisplayName()}, err
}

func (a *Activity) ask(ctx context.Context, method, path string, header http.Header, body string, answer any) error {
	const longestAnswer = 1 << 20
	request, err := http.NewRequestWithContext(ctx, method, discordgo.EndpointAPI+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = header
	request.Header.Set("User-Agent", userAgent)
	response, err := a.client.rest.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return json.NewDecoder(io.LimitReader(response.Body, longestAnswer)).Decode(answer)
	case http.StatusBadRequest:
		return errNotConfirmed
	default:
		return fmt.Errorf("%s got status %d from Discord: check the client secret", path, response.StatusCode)
	}
}
