package discord

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"umpire/app"
)

// With no gateway, the client asks for what events would have told it.

const (
	serversPage = 200
	// listLife lets one list of the servers serve one look over them all.
	listLife = 30 * time.Second
)

// serverList is the servers that Discord last listed, or nil if it could not.
type serverList struct {
	mu      sync.Mutex
	at      time.Time
	servers map[app.ServerID]bool
}

func (c *Client) askInServer(server app.ServerID) (member, known bool) {
	list := &c.listed
	list.mu.Lock()
	defer list.mu.Unlock()
	if c.options.Now().Sub(list.at) > listLife {
		list.servers = c.listServers()
		list.at = c.options.Now()
	}
	return list.servers[server], list.servers != nil
}

func (c *Client) listServers() map[app.ServerID]bool {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	servers := map[app.ServerID]bool{}
	for after := app.ServerID("0"); ; {
		var page []created[app.ServerID]
		request := call{method: http.MethodGet, path: fmt.Sprintf("users/@me/guilds?limit=%d&after=%s", serversPage, after), answer: &page}
		if failed := c.rest.doWithRetries(ctx, request, failuresInOutage, longestHold); failed != nil {
			c.log.Warn("cannot list the bot's servers", "why", failed.Why)
			return nil
		}
		for _, server := range page {
			servers[server.ID], after = true, server.ID
		}
		if len(page) < serversPage {
			return servers
		}
	}
}

// askForThread finds an empty thread that the bot has made already, in a try that went unanswered or in a
// process that died. It also learns the kind of the channel.
func (c *Client) askForThread(ctx context.Context, wanted threadName) (app.ChannelID, *failure) {
	var parent place
	if failed := c.inChannel(ctx, wanted.parent, call{method: http.MethodGet, answer: &parent}); failed != nil {
		return "", failed
	}
	c.note(parent.Server, wanted.parent, parent.Type)
	var active struct {
		Threads []struct {
			place
			Owner    app.UserID `json:"owner_id"`
			Messages int        `json:"total_message_sent"`
		}
	}
	request := call{method: http.MethodGet, path: "guilds/" + string(parent.Server) + "/threads/active", answer: &active, server: parent.Server}
	if failed := c.rest.do(ctx, request); failed != nil {
		return "", failed
	}
	self, _ := ApplicationOf(c.options.Token) // A bot's token starts with its user's id.
	for _, thread := range active.Threads {
		if (threadName{thread.Parent, thread.Name}) == wanted && string(thread.Owner) == self && thread.Messages == 0 {
			return thread.ID, nil
		}
	}
	return "", nil
}
