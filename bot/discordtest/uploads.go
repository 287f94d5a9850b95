package discordtest

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const linkLife = 24 * time.Hour

// upload keeps a file that a person attached, and describes it with a signed link.
func (d *Discord) upload(f File) (ID, object) {
	id := d.newID(messageIDs)
	d.uploads[id] = f
	expiry := strconv.FormatInt(d.now().Add(linkLife).Unix(), 16)
	link := fmt.Sprintf("https://%s/ephemeral-attachments/%s/%s?ex=%s&is=%x&hm=%s",
		fileHost, id, url.PathEscape(f.Name), expiry, d.now().Unix(), signature(id, expiry))
	return id, object{"id": id, "filename": f.Name, "size": len(f.Data), "url": link}
}

func signature(id ID, expiry string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(string(id)+expiry)))
}

func (d *Discord) serveUpload(w http.ResponseWriter, r *http.Request) {
	id, query := ID(r.PathValue("id")), r.URL.Query()
	expiry, _ := strconv.ParseInt(query.Get("ex"), 16, 64)
	d.mu.Lock()
	file, found := d.uploads[id]
	fresh := d.now().Unix() <= expiry
	if r.Header.Get("Authorization") != "" {
		d.violate("the bot's token was sent with a download")
	}
	d.mu.Unlock()
	if !found || !fresh || query.Get("hm") != signature(id, query.Get("ex")) {
		http.Error(w, "This content is no longer available.", http.StatusNotFound)
		return
	}
	_, _ = w.Write(file.Data) // The bot hangs up on a file that is too long.
}
