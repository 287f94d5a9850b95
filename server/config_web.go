package server

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"

	"umpire/bot/terminal"
	"umpire/internal/yamlfile"
)

const (
	// ClientSecretVariable is the environment variable that holds the application's client secret, for the Activity.
	ClientSecretVariable = "UMPIRE_CLIENT_SECRET"
	defaultWebHost       = "127.0.0.1"
	defaultWebPort       = 8080
)

// WebConfig says where the web board is served. With no Public address it is not.
type WebConfig struct {
	Public           *url.URL
	Host             string
	Port             int
	ClientSecretFile string
}

func readWeb(from yamlfile.Value, dir string) WebConfig {
	from = from.Only("public_url", "host", "port", "client_secret_file")
	config := WebConfig{Host: readHost(from.Get("host")), ClientSecretFile: readPath(from.Get("client_secret_file"), dir)}
	if port := from.Get("port"); port.Given() {
		config.Port = port.Int(1, maxPort)
	}
	if public := from.Get("public_url"); public.Text() != "" {
		var err error
		if config.Public, err = parsePublic(public.Text()); err != nil {
			public.Failf("%s.", strings.Replace(err.Error(), "the", "The", 1))
		}
	}
	return config
}

// parsePublic gives an address as browsers write an origin.
func parsePublic(text string) (*url.URL, error) {
	address, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http" ||
		*address != (url.URL{Scheme: address.Scheme, Host: address.Host}) {
		return nil, errors.New("the public address must be a scheme and a host with no path, as in https://umpire.example.org")
	}
	address.Host = strings.TrimSuffix(strings.ToLower(address.Host), map[string]string{"http": ":80", "https": ":443"}[address.Scheme])
	return address, nil
}

func (c WebConfig) address() string {
	return net.JoinHostPort(cmp.Or(c.Host, defaultWebHost), strconv.Itoa(cmp.Or(c.Port, defaultWebPort)))
}

// String says where the board is served, or is empty if it is not.
func (c WebConfig) String() string {
	if c.Public == nil {
		return ""
	}
	return fmt.Sprintf("%s, listening on %s", c.Public, c.address())
}

// clientSecret is empty where the board is no Activity. No error repeats any of it.
func (c WebConfig) clientSecret() (string, error) {
	if secret := os.Getenv(ClientSecretVariable); secret != "" || c.ClientSecretFile == "" {
		return strings.TrimSpace(secret), nil
	}
	file, err := terminal.ReadFile(c.ClientSecretFile, maxTokenBytes)
	if err != nil {
		return "", fmt.Errorf("the client_secret_file %s: %w", c.ClientSecretFile, err)
	}
	return strings.Trim(string(file), " \t\r\n\ufeff"), nil
}
