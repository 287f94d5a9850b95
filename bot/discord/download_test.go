package discord

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

// canned answers every request itself, so that nothing is dialled.
type canned struct {
	status int
	asked  []string
}

func (c *canned) RoundTrip(r *http.Request) (*http.Response, error) {
	c.asked = append(c.asked, r.URL.String())
	return &http.Response{
		StatusCode: c.status, Status: http.StatusText(c.status), Header: http.Header{"Location": {"https://files.invalid/f"}},
		Body: io.NopCloser(strings.NewReader(strings.Repeat("x", 5000))),
	}, nil
}

func TestADownloadIsBoundedAndStaysOnDiscordsHosts(t *testing.T) {
	for _, c := range []struct {
		url          string
		status, asks int
		want         string
	}{
		{"https://files.invalid/f", http.StatusOK, 0, "Discord's own hosts"},
		{"https://cdn.discordapp.com.files.invalid/f", http.StatusOK, 0, "Discord's own hosts"},
		{"http://cdn.discordapp.com/f", http.StatusOK, 0, "Discord's own hosts"},
		{"https://cdn.discordapp.com/redirects", http.StatusFound, 1, "attach it again"},
		{"https://media.discordapp.net/longer-than-it-says", http.StatusOK, 1, "larger than the limit"},
	} {
		transport := &canned{status: c.status}
		client := New(Options{Network: Network{Transport: transport}})
		_, err := client.attachment(upload{Name: "f", Size: 10, URL: c.url}).Read(t.Context(), 1024)
		if err == nil || !strings.Contains(err.Error(), c.want) || len(transport.asked) != c.asks {
			t.Errorf("%s: %v, after asking for %q", c.url, err, transport.asked)
		}
	}
}
