package discord

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"

	"umpire/bot/chat"
)

var fileHosts = []string{"cdn.discordapp.com", "media.discordapp.net"}

// upload is a file that a person attached to a command.
type upload struct {
	Name string `json:"filename"`
	Size int64  `json:"size"`
	URL  string `json:"url"`
}

func (c *Client) attachment(u upload) chat.Attachment {
	return chat.Attachment{Name: u.Name, Size: u.Size, Read: func(ctx context.Context, limit int64) ([]byte, error) {
		return u.download(ctx, c.rest.client, limit)
	}}
}

// download sends no token, and the client follows no redirect.
func (u upload) download(ctx context.Context, client *http.Client, limit int64) ([]byte, error) {
	tooLong := fmt.Errorf("%s is larger than the limit of %d kB", u.Name, limit/1024)
	if u.Size > limit {
		return nil, tooLong
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.URL, nil)
	if err != nil || request.URL.Scheme != "https" || !slices.Contains(fileHosts, request.URL.Host) {
		return nil, fmt.Errorf("%s is not kept on one of Discord's own hosts", u.Name)
	}
	failed := func(why string) error {
		return fmt.Errorf("%s could not be fetched from Discord (%s); attach it again", u.Name, why)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, failed(redact(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, failed(response.Status)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	switch {
	case err != nil:
		return nil, failed(redact(err))
	case int64(len(data)) > limit:
		return nil, tooLong
	}
	return data, nil
}
