package discord

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/bot/discordtest"
)

func TestPayloadsFitDiscordsOpenAPIDescription(t *testing.T) {
	sample, err := os.ReadFile("../../../shared/samples/discord/openapi.json")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the OpenAPI sample is absent")
	}
	var mu sync.Mutex
	sent := map[discordtest.Route][][]byte{}
	r := newFixture(t, discordtest.Config{Inspect: func(route discordtest.Route, payload []byte) {
		mu.Lock()
		defer mu.Unlock()
		// The description wants a number here, against Discord's own documentation.
		sent[route] = append(sent[route], bytes.ReplaceAll(payload, []byte(`permissions":"32"`), []byte(`permissions":32`)))
	}})
	r.ok(err)
	sendEveryKindOfPayload(r)

	description, err := jsonschema.UnmarshalJSON(bytes.NewReader(sample))
	r.ok(err)
	compiler := jsonschema.NewCompiler()
	r.ok(compiler.AddResource("openapi.json", description))
	if len(sent) != 9 {
		t.Errorf("payloads went to %d routes, want 9", len(sent))
	}
	for route, payloads := range sent {
		method, path, _ := strings.Cut(string(route), " ")
		schema, err := compiler.Compile("openapi.json#/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" +
			strings.ToLower(method) + "/requestBody/content/application~1json/schema")
		r.ok(err)
		for _, payload := range payloads {
			value, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
			if err = errors.Join(err, schema.Validate(value)); err != nil {
				t.Errorf("%s %s: %v", route, payload, err)
			}
		}
	}
}

func sendEveryKindOfPayload(r *fixture) {
	ann := app.UserID(r.ann.ID)
	full := chat.Message{
		Text: chat.Mention(ann, "Ann"), Ping: []app.UserID{ann}, Files: []chat.File{{Name: "board.png", Alt: "The board"}},
		Rows: []chat.Row{
			{Buttons: []chat.Button{{ID: "yes", Label: "Confirm", Tone: chat.Primary}}},
			{Menu: &chat.Menu{ID: "unit", Prompt: "Which?", Items: []chat.Item{{Value: "3", Label: "Mob", Detail: "Ten"}}}},
		},
	}
	r.handle = func(context.Context, chat.Request) chat.Reply { return chat.Reply{Message: full} }
	r.suggest = func(chat.Request) []chat.Suggestion { return []chat.Suggestion{{Label: "Some", Value: "2.5"}} }
	_, pressed := r.ann.Press(r.ctx, r.start().run("/say"), "Confirm")
	_, words := r.ann.Suggest(r.ctx, r.channel, "/say words:")
	_, number := r.ann.Suggest(r.ctx, r.channel, "/say inches:")
	_, direct := r.client.DirectChannel(r.ctx, ann)
	full.Text = chat.Plain(strings.Repeat("A reply that needs a follow-up. ", 70))
	r.run("/say")
	full.Text = chat.Mention(ann, "Ann")
	r.ok(r.discord.AwaitRequests(r.ctx, discordtest.FollowUp, 1))
	thread := r.thread()
	id := r.post(thread, "post", full)
	thread.Archive()
	r.ok(errors.Join(pressed, words, number, direct, r.client.Edit(r.ctx, app.ChannelID(thread.ID), id, full)))
	r.stop()
	r.ok(r.ended())
}
