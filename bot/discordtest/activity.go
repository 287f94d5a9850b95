package discordtest

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// entryPointCommand is the type of the command that launches an Activity.
const entryPointCommand = 4

// EnableActivities gives the application an entry point, which no bulk overwrite may leave out.
func (d *Discord) EnableActivities() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.entryPoint = []command{{ID: d.newID(messageIDs), Handler: 2, option: option{Type: entryPointCommand, Name: "launch", Description: "Launch an activity"}}}
}

func (d *Discord) listCommands(*call) (any, *apiError) {
	return append(append([]command{}, d.commands[""]...), d.entryPoint...), nil
}

// withoutEntryPoint gives the slash commands of a global overwrite.
func (d *Discord) withoutEntryPoint(commands []command) ([]command, *apiError) {
	for _, kept := range d.entryPoint {
		if !slices.ContainsFunc(commands, func(c command) bool { return c.Type == kept.Type && c.Handler == kept.Handler }) {
			return nil, errEntryPoint
		}
	}
	return slices.DeleteFunc(commands, func(c command) bool { return c.Type == entryPointCommand }), nil
}

// ClientSecret is the application's.
const ClientSecret = "stand-in-client-secret"

// These are authorised by the client secret and by a person's access token.
const (
	swapCode Route = "POST /oauth2/token"
	whoAmI   Route = "GET /oauth2/@me"
)

// launch is one person's opening of the Activity.
type launch struct {
	who                   *Person
	in                    *Channel
	instance, code, token string
}

// Launch opens the Activity for a person. It gives what Discord's client would give the page.
func (d *Discord) Launch(who *Person, in *Channel) (instance, code string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	l := &launch{who: who, in: in, instance: "i-" + rand.Text(), code: rand.Text()}
	d.launches = append(d.launches, l)
	return l.instance, l.code
}

func (d *Discord) getInstance(c *call) (any, *apiError) {
	for _, l := range d.launches {
		if l.instance == c.PathValue("instance") {
			return object{"users": []ID{l.who.ID}, "location": object{"kind": "gc", "channel_id": l.in.ID, "guild_id": l.in.server.ID}}, nil
		}
	}
	return nil, &apiError{status: http.StatusNotFound, message: "404: Not Found"}
}

func (d *Discord) swapCode(c *call) (any, *apiError) {
	form, err := url.ParseQuery(string(c.payload))
	if err != nil || form.Get("client_secret") != ClientSecret || form.Get("client_id") != string(BotID) {
		return nil, errUnauthorised
	}
	for _, l := range d.launches {
		if l.code == form.Get("code") && l.token == "" {
			l.token = rand.Text()
			return object{"access_token": l.token, "token_type": "Bearer", "scope": "identify"}, nil
		}
	}
	return nil, &apiError{status: http.StatusBadRequest, message: "invalid_grant"}
}

func (d *Discord) whoAmI(c *call) (any, *apiError) {
	for _, l := range d.launches {
		if l.token != "" && l.token == strings.TrimPrefix(c.Header.Get("Authorization"), "Bearer ") {
			return object{"user": object{"id": l.who.ID, "username": l.who.Name}}, nil
		}
	}
	return nil, errUnauthorised
}
