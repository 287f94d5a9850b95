package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"umpire/store"
	"umpire/store/postgres"
)

// Backup adds a checked copy of the store to the backups, through the bot if it is running, and gives its path.
func Backup(ctx context.Context, config Config) (string, error) {
	if err := config.needStore("there is no store to back up"); err != nil {
		return "", err
	}
	db, err := openBackend(config.DataDir(), config.Database, postgres.Tool)
	if errors.Is(err, store.ErrInUse) {
		return config.askBot(ctx, http.MethodPost, "/backup")
	} else if err != nil {
		return "", err
	}
	path, err := config.Backups().Take(db, time.Now())
	return path, errors.Join(err, db.Close())
}

// Health asks the running bot whether it is connected and can write. The error says what is wrong.
func Health(ctx context.Context, config Config) error {
	_, err := config.askBot(ctx, http.MethodGet, "/healthz")
	return err
}

func (c Config) askBot(ctx context.Context, method, path string, sent ...byte) (string, error) {
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", c.socketPath())
	}}}
	request, err := http.NewRequestWithContext(ctx, method, "http://localhost"+path, bytes.NewReader(sent))
	if err != nil {
		return "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return "", fmt.Errorf("no running bot answers at %s", c.socketPath())
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	text := strings.TrimSpace(string(body))
	if err == nil && response.StatusCode != http.StatusOK {
		return "", errors.New(text)
	}
	return text, err
}
