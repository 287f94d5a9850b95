package referee

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

// Planned is an order that a game has accepted. It can be played many times, by many goroutines, without being measured again.
type Planned struct {
	Order game.Order
	game  Game
	plan  rules.Plan
}

// Plan judges an order, and gives false if it is refused. The order's slices must not be changed afterwards.
func (g Game) Plan(side game.Side, order game.Order) (Planned, bool) {
	plan, refusal := g.dispatch(side, order)
	return Planned{order, g, plan}, refusal == nil
}

// Rehearsed gives the game as the order leaves it, dice aside.
func (p Planned) Rehearsed() Game { return Game{p.game.gameConfig, p.plan.Rehearsal.State} }

// Play gives what Apply would.
func (p Planned) Play(entropy game.Entropy) (Game, []game.Event) { return p.game.run(p.plan, entropy) }

// On moves the plan to the whole game, from that game as SeenBy the order's side. No plan depends on the other's secrets.
func (p Planned) On(whole Game) Planned {
	p.game = whole
	return p
}

func (g Game) run(plan rules.Plan, entropy game.Entropy) (Game, []game.Event) {
	p := &rules.Play{State: g.state.Clone(), Dice: dice.NewRoller(entropy), Quiet: g.state.Unread}
	plan.Run(p)
	g.settle(p)
	return Game{g.gameConfig, p.State}, p.Events
}
