package sessions

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"umpire/app"
	"umpire/app/records"
	"umpire/store"
)

// Token is a signed link or session. It is a secret.
type Token string

const longestToken = 400

type kind string

const (
	linkKind    kind = "l"
	sessionKind kind = "s"
)

// claim is what a token says. Its keys are short because a link must fit in a button.
type claim struct {
	Kind   kind         `json:"k"`
	Server app.ServerID `json:"s"`
	User   app.UserID   `json:"u"`
	Game   int          `json:"g,omitempty"`
	ID     string       `json:"i"`
	Ends   int64        `json:"e"`
}

func (c claim) actor() app.Actor { return app.Actor{Person: app.Person{ID: c.User}, Server: c.Server} }

func (c claim) ticket() ticket { return ticket{c.ID, time.Unix(c.Ends, 0).UTC()} }

func (c claim) sign(key []byte) Token {
	// Strings and numbers always marshal.
	words, _ := json.Marshal(c)
	mac := hmac.New(sha256.New, key)
	mac.Write(words)
	return Token(base64.RawURLEncoding.EncodeToString(words) + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)))
}

func (c claim) signed(token Token, key []byte) bool {
	return len(key) > 0 && hmac.Equal([]byte(c.sign(key)), []byte(token))
}

// verify gives the refusal for any token that is not of the kind, in date, and signed with its person's present key.
func (s *Service) verify(token Token, wanted kind, refusal error) (c claim, access Access, err error) {
	head, _, _ := strings.Cut(string(token), ".")
	words, err := base64.RawURLEncoding.DecodeString(head)
	if err != nil || len(token) > longestToken || json.Unmarshal(words, &c) != nil || c.Kind != wanted || s.env.Clock.Now().Unix() >= c.Ends {
		return c, access, refusal
	}
	access, err = records.Read(s.env.Store, func(tx store.Reader) (Access, error) { return Accesses.OrZero(tx, c.actor().Key()) })
	if err == nil && (access.Era != s.era() || !c.signed(token, access.Key)) {
		err = refusal
	}
	return c, access, err
}
