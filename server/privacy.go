package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"

	"umpire/app"
	"umpire/app/privacy"
	"umpire/bot/terminal"
	"umpire/internal/clock"
	"umpire/server/monitor"
	"umpire/store"
	"umpire/store/postgres"
)

// privacyRequest is one of the operator's commands about people's data. One field is set.
type privacyRequest struct {
	ForgetUser, ShowUser app.UserID
	ForgetServer         app.ServerID
	RemoveName           *privacy.NameRemoval
}

// ForgetUser does what /me forget does, for anyone, and says what it did.
func ForgetUser(ctx context.Context, config Config, id string) (string, error) {
	return config.carryOut(ctx, privacyRequest{ForgetUser: app.UserID(bareID(id))})
}

// ForgetServer deletes all that is kept of a server, and says what it did.
func ForgetServer(ctx context.Context, config Config, id string) (string, error) {
	return config.carryOut(ctx, privacyRequest{ForgetServer: app.ServerID(bareID(id))})
}

// ShowUser gives what is kept of a person, as JSON.
func ShowUser(ctx context.Context, config Config, id string) (string, error) {
	return config.carryOut(ctx, privacyRequest{ShowUser: app.UserID(bareID(id))})
}

// RemoveName takes a name out of one of a server's games or, if one is named, a league and its games.
func RemoveName(ctx context.Context, config Config, server string, game int, league, name string) (string, error) {
	return config.carryOut(ctx, privacyRequest{RemoveName: &privacy.NameRemoval{Server: app.ServerID(bareID(server)), Game: game, League: league, Name: name}})
}

// bareID takes an id out of a mention.
func bareID(typed string) string { return strings.Trim(typed, " \t\r\n<@!>") }

// carryOut goes through the bot if that has the store to itself.
func (c Config) carryOut(ctx context.Context, request privacyRequest) (string, error) {
	if err := c.needStore("there is no store"); err != nil {
		return "", err
	}
	stopped, err := c.openStopped()
	if errors.Is(err, store.ErrInUse) {
		body, _ := json.Marshal(request) // It is plain data.
		return c.askBot(ctx, http.MethodPost, "/privacy", body...)
	} else if err != nil {
		return "", err
	}
	outcome, err := stopped.carryOut(request)
	return outcome, errors.Join(err, stopped.Store.Close())
}

// openStopped opens the store and runs no jobs, which wait for a bot.
func (c Config) openStopped() (*core, error) {
	return openIdleCore(Wiring{
		Data: c.DataDir(), Database: c.Database, Backups: c.Backups().Path,
		Env: app.Env{Clock: clock.System{}, Log: c.Logger(os.Stderr), Secrets: randomSecret, Values: c.Values},
	}, postgres.Tool)
}

func (c *core) servePrivacy(w http.ResponseWriter, r *http.Request) {
	var request privacyRequest
	outcome, err := "", json.NewDecoder(r.Body).Decode(&request)
	if err == nil {
		outcome, err = c.carryOut(request)
	}
	monitor.Answer(w, outcome, err)
}

func (c *core) carryOut(request privacyRequest) (outcome string, err error) {
	switch {
	case request.ShowUser != "":
		return c.showUser(request.ShowUser)
	case request.ForgetUser != "":
		outcome, err = c.forgetUser(request.ForgetUser)
	case request.ForgetServer != "":
		outcome, err = c.forgetServer(request.ForgetServer)
	case request.RemoveName != nil:
		outcome, err = c.removeName(*request.RemoveName)
	default:
		err = errors.New("the id is empty")
	}
	if err != nil {
		return "", err
	}
	if err := errors.Join(c.Store.Update(store.Everything, terminal.ForgetNames), c.Store.Scrub()); err != nil {
		return "", fmt.Errorf("it is deleted, but may still be in the store's free pages; the bot keeps trying: %w", err)
	}
	return outcome, nil
}

// checkID refuses a name that was given for an id. The terminal's players and server have words for ids.
func checkID[ID ~string](id ID, known bool) error {
	if _, err := strconv.ParseUint(string(id), 10, 64); err != nil && !known {
		return fmt.Errorf("%q is not a Discord id, which is a long number: turn on Developer Mode in Discord, then right-click and copy it", id)
	}
	return nil
}

func (c *core) showUser(user app.UserID) (string, error) {
	servers, err := c.Privacy.PersonalData(user)
	if err := errors.Join(err, checkID(user, len(servers) > 0)); err != nil {
		return "", err
	}
	data, err := json.MarshalIndent(struct {
		User    app.UserID             `json:"user"`
		Servers []privacy.PersonalData `json:"servers"`
	}{user, append([]privacy.PersonalData{}, servers...)}, "", "  ")
	return string(data), err
}

func (c *core) forgetUser(user app.UserID) (string, error) {
	// Damage that hides part of the data is no reason to keep the rest.
	servers, _ := c.Privacy.PersonalData(user)
	if err := checkID(user, len(servers) > 0); err != nil {
		return "", err
	}
	outcome := fmt.Sprintf("Forgot user %s. Servers that knew them: %d.", user, len(servers))
	if len(servers) == 0 {
		outcome = fmt.Sprintf("Nothing is kept of user %s.", user)
	}
	return outcome, c.Privacy.ForgetPerson(user)
}

func (c *core) forgetServer(server app.ServerID) (string, error) {
	known, err := c.Privacy.KnowsServer(server)
	if err := errors.Join(err, checkID(server, known)); err != nil {
		return "", err
	}
	outcome := fmt.Sprintf("Deleted all that was kept of server %s.", server)
	if !known {
		outcome = fmt.Sprintf("Nothing is kept of server %s.", server)
	}
	return outcome, c.Privacy.ForgetServer(server)
}

func (c *core) removeName(removal privacy.NameRemoval) (string, error) {
	changed, err := c.Privacy.RemoveName(removal)
	if err == nil && changed == 0 {
		err = fmt.Errorf("%q is not there as whole words, so nothing was changed", removal.Name)
	}
	return fmt.Sprintf("Removed the name. Records that held it: %d. Posts already in Discord are as they were.", changed), err
}
