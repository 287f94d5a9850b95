package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// Route is a method and a path of the API, as Discord's OpenAPI description writes them.
type Route string

// The routes that tests count or spoil.
const (
	GatewayInfo      Route = "GET /gateway/bot"
	RegisterCommands Route = "PUT /applications/{application_id}/commands"
	Callback         Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	FollowUp         Route = "POST /webhooks/{webhook_id}/{webhook_token}"
	EditReply        Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	PostMessage      Route = "POST /channels/{channel_id}/messages"
	EditMessage      Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	OpenThread       Route = "POST /channels/{channel_id}/threads"
)

// call is one request, with its body read.
type call struct {
	*http.Request
	route   Route
	payload []byte
	files   []File
}

// An endpoint runs under the lock. Its answer is JSON, or nil for none.
type endpoint func(*call) (answer any, err *apiError)

func (d *Discord) router() http.Handler {
	mux := http.NewServeMux()
	for route, serve := range map[Route]endpoint{
		"GET /gateway":   d.gatewayInfo,
		GatewayInfo:      d.gatewayInfo,
		RegisterCommands: d.registerCommands,
		"PUT /applications/{application_id}/guilds/{guild_id}/commands": d.registerCommands,
		"GET /applications/{application_id}/commands":                   d.listCommands,
		"GET /applications/@me":                                         d.getApplication,
		"GET /users/@me/guilds":                                         d.listServers,
		"GET /guilds/{guild_id}/threads/active":                         d.inServer(listActiveThreads),
		"GET /guilds/{guild_id}/roles":                                  d.inServer(listRoles),
		"GET /guilds/{guild_id}/members/" + Route(BotID):                d.inServer(botMember),

		"GET /applications/{application_id}/activity-instances/{instance}": d.getInstance,
		swapCode: d.swapCode,
		whoAmI:   d.whoAmI,

		Callback:  d.callback,
		FollowUp:  d.withToken(followUp),
		EditReply: d.withToken(onReply(editMessage)),
		"GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}":    d.withToken(onReply(getMessage)),
		"DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": d.withToken(onReply(deleteMessage)),

		PostMessage: d.inChannel(postMessage),
		EditMessage: d.inChannel(onMessage(editMessage)),
		OpenThread:  d.inChannel(openThread),

		"GET /channels/{channel_id}":                                d.inChannel(getChannel),
		"PATCH /channels/{channel_id}":                              d.inChannel(editThread),
		"GET /channels/{channel_id}/messages/{message_id}":          d.inChannel(onMessage(getMessage)),
		"DELETE /channels/{channel_id}/messages/{message_id}":       d.inChannel(onMessage(deleteMessage)),
		"PUT /channels/{channel_id}/messages/pins/{message_id}":     d.inChannel(onMessage(pinMessage)),
		"DELETE /channels/{channel_id}/messages/pins/{message_id}":  d.inChannel(onMessage(pinMessage)),
		"POST /channels/{channel_id}/messages/{message_id}/threads": d.inChannel(onMessage(openThreadAt)),
		"PUT /channels/{channel_id}/thread-members/{user_id}":       d.inChannel(addThreadMember),
		"POST /users/@me/channels":                                  d.openDirect,
	} {
		method, path, _ := strings.Cut(string(route), " ")
		mux.HandleFunc(method+" "+apiHost+"/api/v9"+path, func(w http.ResponseWriter, r *http.Request) {
			d.serve(w, &call{Request: r, route: route}, serve)
		})
	}
	mux.HandleFunc("GET /gateway/", d.serveGateway)
	mux.HandleFunc("GET "+fileHost+"/ephemeral-attachments/{id}/{name}", d.serveUpload)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.violate("unknown route %s %s%s", r.Method, r.Host, r.URL.Path)
		http.NotFound(w, r)
	})
	return mux
}

func (d *Discord) serve(w http.ResponseWriter, c *call, serve endpoint) {
	unread := c.read(w, d.config.DropFiles)
	if _, cut := errors.AsType[*net.OpError](unread); cut || errors.Is(unread, io.ErrUnexpectedEOF) {
		return // The bot went away in mid-request.
	}
	if d.config.Inspect != nil && len(c.payload) > 0 {
		d.config.Inspect(c.route, c.payload)
	}
	time.Sleep(d.config.Latency / 2)
	fault := d.nextFault(c.route)
	if d.refuseBanned(w) {
		return
	}
	if fault == Silence {
		<-c.Context().Done()
		return
	}
	status, body := d.answer(w.Header(), c, fault, func(c *call) (any, *apiError) {
		if _, over := errors.AsType[*http.MaxBytesError](unread); over {
			return nil, errTooLarge
		} else if unread != nil {
			return nil, invalid("%v", unread)
		}
		return serve(c)
	})
	time.Sleep(d.config.Latency / 2)
	if fault == LostReply {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	if body != nil {
		_ = json.NewEncoder(w).Encode(body) // A bot that has gone needs no answer.
	}
}

func (d *Discord) answer(header http.Header, c *call, fault Fault, serve endpoint) (status int, body any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	defer d.changed.raise()
	if wait, global := d.throttle(header, c, fault); wait > 0 {
		return http.StatusTooManyRequests, object{"message": "You are being rate limited.", "retry_after": wait.Seconds(), "global": global}
	}
	err := injected[fault]
	if !c.usesToken() && c.route != swapCode && c.route != whoAmI && (d.revoked || c.Header.Get("Authorization") != "Bot "+Token) {
		err = errUnauthorised
	}
	if err == nil {
		body, err = serve(c)
	}
	switch {
	case err != nil && err.bug:
		d.violate("%s: %d %s", c.route, err.code, err.message)
		return err.status, object{"code": err.code, "message": err.message, "errors": object{}}
	case err != nil:
		return err.status, object{"code": err.code, "message": err.message}
	case body == nil:
		return http.StatusNoContent, nil
	}
	return http.StatusOK, body
}

// usesToken reports whether an interaction's token, not the bot's, authorises the call.
func (c *call) usesToken() bool { return c.route == Callback || c.PathValue("webhook_token") != "" }

func (c *call) read(w http.ResponseWriter, dropFiles bool) error {
	c.Body = http.MaxBytesReader(w, c.Body, maxRequestBytes)
	parts, err := c.MultipartReader()
	if err != nil {
		c.payload, err = io.ReadAll(c.Body)
		return err
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch name := part.FormName(); name {
		case "payload_json":
			c.payload, err = io.ReadAll(part)
		case fmt.Sprintf("files[%d]", len(c.files)):
			err = c.readFile(part.FileName(), part, dropFiles)
		default:
			err = fmt.Errorf("unexpected part %q", name)
		}
		if err != nil {
			return err
		}
	}
}

func (c *call) readFile(name string, from io.Reader, drop bool) error {
	if drop {
		size, err := io.Copy(io.Discard, from)
		c.files = append(c.files, File{Name: name, Size: int(size)})
		return err
	}
	data, err := io.ReadAll(from)
	c.files = append(c.files, File{Name: name, Size: len(data), Data: data})
	return err
}

func decode[T any](c *call) (T, *apiError) {
	var payload T
	if err := json.Unmarshal(c.payload, &payload); err != nil {
		return payload, invalid("%v", err)
	}
	return payload, nil
}

// Requests counts the calls made to a route, whatever came of them.
func (d *Discord) Requests(route Route) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.requests[route]
}
