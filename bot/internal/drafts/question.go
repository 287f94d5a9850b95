package drafts

import "umpire/engine/game"

// Question is one screen on the way from Play to Confirm.
type Question struct {
	Asks Topic `json:"asks"`
	// Order is as much as the earlier answers have settled.
	Order game.Order `json:"order,omitzero"`
	// Obvious is set where there was one answer, so that the screen was never shown.
	Obvious bool `json:"obvious,omitempty"`
}

// Topic is what a question asks for.
type Topic string

// The topics.
const (
	WhichUnit   Topic = "unit"
	WhichSecret Topic = "secret"
	WhichAction Topic = "action"
	WhichPlace  Topic = "place"
	WhichTarget Topic = "target"
	// WhatToQueue starts a trail that ends in the queue. It is never shown.
	WhatToQueue Topic = "queue"
	// WhetherSure is the preview.
	WhetherSure Topic = "sure"
)
