package bot

import (
	"context"
	"slices"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/app/services"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
)

// eraMark goes between a control's id and the era in which it was made. After a restore the
// numbers in an older control, of a game, an order, a draft or a match, may mean something else.
const eraMark = "~"

var (
	numberless = []controls.Kind{
		controls.Cancel, controls.Rule, controls.Learn, controls.Forget, controls.Delete, controls.SignOut,
		controls.Champions, controls.ChampionsWeb, controls.RecordWeb,
	}
	// These mean the same for as long as their first argument names the same game, or league.
	ofOneGame = []controls.Kind{
		controls.Accept, controls.Withdraw, controls.Resign, controls.Recap, controls.Play, controls.ShowMe, controls.Log, controls.Dice, controls.Table,
		controls.Plan, controls.ListQueue, controls.ClearQueue, controls.OpenBoard, controls.Claim, controls.Resume, controls.AgreeForce, controls.DeclineForce,
		controls.Review,
	}
	ofOneLeague = []controls.Kind{
		controls.LeagueJoin, controls.LeagueStandings, controls.LeaguePairings, controls.LeagueWeb, controls.LeagueSingles, controls.LeagueCheckIn,
		controls.LeagueLists, controls.LeagueDraft, controls.CampaignMap, controls.CampaignTargets,
	}
)

var errEarlierEra = commands.Refusef("Umpire has gone back to a backup since that button was made, so it did nothing. " +
	"/game list shows your games as they stand, and /help what you can do.")

// checkEra refuses a control that may have changed its meaning since the era in which it was made.
func (b *Bot) checkEra(c *commands.Call, kind controls.Kind, era services.Era) error {
	if era == b.app.Era() || slices.Contains(numberless, kind) {
		return nil
	}
	kept, err := b.app.Survivors(c.Server, era)
	if number := c.Args.Number(0); err != nil || slices.Contains(ofOneGame, kind) && number <= kept.Games || slices.Contains(ofOneLeague, kind) && number <= kept.Leagues {
		return err
	}
	return errEarlierEra
}

// markEra gives a message whose controls carry the present era.
func (b *Bot) markEra(m chat.Message) chat.Message {
	if b.app.Era() == "" {
		return m
	}
	mark := chat.ControlID(eraMark + b.app.Era())
	m.Rows = slices.Clone(m.Rows)
	for i, row := range m.Rows {
		m.Rows[i].Buttons = slices.Clone(row.Buttons)
		for j := range row.Buttons {
			m.Rows[i].Buttons[j].ID += mark
		}
		if row.Menu != nil {
			m.Rows[i].Menu = new(*row.Menu)
			m.Rows[i].Menu.ID += mark
		}
	}
	return m
}

type eraPlatform struct {
	chat.Platform
	bot *Bot
}

func (p eraPlatform) Post(ctx context.Context, to app.ChannelID, key delivery.Key, m chat.Message) (app.MessageID, error) {
	return p.Platform.Post(ctx, to, key, p.bot.markEra(m))
}

func (p eraPlatform) Edit(ctx context.Context, in app.ChannelID, id app.MessageID, m chat.Message) error {
	return p.Platform.Edit(ctx, in, id, p.bot.markEra(m))
}
