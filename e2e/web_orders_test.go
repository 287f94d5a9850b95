package e2e

import "testing"

const webAmbush = `rules: edge
mission: none
table: [48, 48]
turn: 2
to_act: red
terrain:
  - {name: Scrub, polygon: [[5, 28], [20, 28], [20, 34], [5, 34]], traits: [cover]}
  - {name: Thicket, polygon: [[36, 3], [44, 3], [44, 9], [36, 9]], traits: [cover]}
units:
  - {id: 1, side: red, name: Chief, command_points: 2, models: [{type: Forsaken Chieftain, at: [[10, 10]]}]}
  - {id: 2, side: red, name: Lurkers, status: activated, models: [{type: Rabble, at: [[40, 6], [41.5, 6]]}]}
  - {id: 3, side: red, name: Brawlers, models: [{type: Rabble, at: [[30, 30], [31.5, 30]]}]}
  - {id: 11, side: blue, name: Hiders, status: activated, models: [{type: Rabble, at: [[10, 30], [11.5, 30]]}]}
  - {id: 12, side: blue, name: Pickets, status: activated, models: [{type: Rabble, at: [[30, 33], [31.5, 33]]}]}
`

// play confirms the order in hand, which must be legal as it is, and waits to be told what it did.
func (p *phone) play(told string) {
	p.t.Helper()
	p.answered()
	p.tap(p.find(".bar .primary:not(.other)", "Confirm"))
	p.sees(".game[data-idle=true]:not(:has([data-order])) .panel", told)
}

func (p *phone) act(unit, action string) {
	p.t.Helper()
	p.tap(p.find(".tray button", unit))
	p.tap(p.find("[aria-label=Actions] button", action))
	p.answered()
}

func TestWebShadowStrikeTrapAndCharge(t *testing.T) {
	opening, p := serveWeb(t, webAmbush), newPhone(t)
	p.open(opening.Links.Red)

	p.act("Lurkers", "Shadow Strike")
	p.snap("shadow-strike")
	p.play("Shadow Strike")

	p.act("Chief", "Dig")
	p.press("All options")
	p.tap(p.find("[aria-label='Booby Traps'] button", "Hiders"))
	p.snap("trap")
	p.play("trap")

	p.act("Brawlers", "Charge")
	p.sees(".panel", "to win")
	p.snap("charge")
	p.play("charges")
	p.snap("after")
}

const webConvoy = `rules: classic
mission: none
table: [48, 48]
turn: 2
to_act: red
units:
  - {id: 1, side: red, name: Truck, vehicle: {length: 4, width: 3, armour: 11/11/10, capacity: 5}, models: [{at: [[20, 20]]}]}
  - {id: 2, side: red, name: Riders, models: [{type: Regular, at: [[14, 20], [15.5, 20]]}]}
  - {id: 11, side: blue, models: [{type: Raider, at: [[44, 44]]}]}
`

func TestWebTransport(t *testing.T) {
	opening, p := serveWeb(t, webConvoy), newPhone(t)
	p.open(opening.Links.Red)
	p.tap(p.find(".tray button", "Riders"))
	p.sees("[aria-label=Actions]", "Embark")
	p.tap(p.onTable(20, 20))
	p.snap("embark")
	p.play("embarks")
	p.drag(p.onTable(20, 20), p.onTable(20, 25))
	p.play("drives")

	blue := newPhone(t)
	blue.open(opening.Links.Blue)
	blue.press("End the turn")
	blue.play("Turn 3")

	p.sees(".game[data-idle=true] .turn", "Your move")
	p.act("Riders", "Disembark")
	p.tap(p.onTable(23.5, 25))
	p.snap("disembark")
	p.play("disembarks")
}
