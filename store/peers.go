package store

import "context"

// Topic is a kind of news that processes give each other.
type Topic string

// Missed is heard, with no words, when news may have been lost or a process may have left work undone.
const Missed Topic = "missed"

// Peers is how a process works beside the others that share its store.
type Peers interface {
	// Attend counts this process among those that serve, once arrive has returned. Whenever it has been cut
	// off from the store, arrive is called again before it is given a lease. Alone says that no other serves.
	Attend(arrive func(alone bool) error) error
	// WhileLeased gives a context that ends if this process may have lost its leases. All its changes then
	// fail until it has released them, so work that another has taken over can store nothing.
	WhileLeased(context.Context) (context.Context, context.CancelFunc)
	// Announce tells the other processes up to 1,000 bytes of text, without waiting. It is a hint, and may be lost.
	Announce(topic Topic, words string)
	// Hear has what the others announce passed on, one at a time.
	Hear(topic Topic, hear func(words string))
}

// Alone is the Peers of a store that only one process can have.
type Alone struct{}

// Attend arrives once.
func (Alone) Attend(arrive func(alone bool) error) error { return arrive(true) }

// WhileLeased ends only with its parent.
func (Alone) WhileLeased(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}

// Announce tells nobody.
func (Alone) Announce(Topic, string) {}

// Hear hears nothing.
func (Alone) Hear(Topic, func(string)) {}
