package records

import "umpire/engine"

// RetiredSecret fixed a game's dice until a backup was restored.
type RetiredSecret struct {
	Secret engine.Secret `json:"secret"`
	// Last is the last entry that it fixed.
	Last OrderNumber `json:"last"`
}

// RenewSecret has another secret fix the dice from here on.
func (g *Game) RenewSecret(fresh engine.Secret) {
	if g.Stage != Offered {
		g.Retired = append(g.Retired, RetiredSecret{g.Secret, g.Head.Number})
	}
	g.Secret = fresh
}

// SecretSpan is a secret, and the first entry that it fixed.
type SecretSpan struct {
	Secret engine.Secret
	From   OrderNumber
}

// Secrets lists every secret that the game has had, the first first.
func (g Game) Secrets() (spans []SecretSpan) {
	var from OrderNumber
	for _, retired := range g.Retired {
		spans, from = append(spans, SecretSpan{retired.Secret, from}), retired.Last+1
	}
	return append(spans, SecretSpan{g.Secret, from})
}
