package commands

import (
	"cmp"

	"umpire/bot/internal/records"
)

var paceOption = wordOption("pace", "The time for each move: live is 10 minutes (default: 2d)",
	records.Live, records.OneDay, records.TwoDays, records.ThreeDays, records.Untimed)

// pace reads the paceOption.
func (c *call) pace() records.Pace {
	return cmp.Or(records.Pace(c.option(paceOption.Name)), c.UsualPace, records.TwoDays)
}

// paceWords says what a pace allows, or nothing where it sets no deadline.
func paceWords(pace records.Pace) string {
	return map[records.Pace]string{
		records.Live: "10 minutes a move", records.OneDay: "1 day a move", records.TwoDays: "2 days a move", records.ThreeDays: "3 days a move",
	}[pace]
}
