package commands

import (
	"cmp"
	"errors"
	"strings"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// advice words each remedy in commands. A refusal's subject goes in place of the asterisk.
var advice = [app.Remedies]string{
	app.SeeGames:        "/game list shows yours.",
	app.SeeChallenges:   "/game list shows your games and challenges.",
	app.SeeOrStartGames: "/game list shows your games, and /game new starts one.",
	app.StartGame:       "Start another with /game new.",
	app.WatchGame:       "You can watch with /board, or start your own with /game new.",
	app.MakeChallenge:   "Make your own with /game new.",
	app.ChallengeAnyone: "Leave opponent out to take on anyone.",
	app.SeeQueue:        "/queue list shows yours.",
	app.SeeQueueNumbers: "/queue list shows it.",
	app.AskRuling:       "Ask for another /ruling instead.",
	app.ExportPosition:  "Until then, use as:position or /game log.",
	app.ReadLog:         "Use /game log instead.",

	app.SeeLibrary:    "/* list shows them.",
	app.SeeSaved:      "/* list shows what is saved.",
	app.GiveWholeName: "Give the whole name, as /* list has it.",
	app.Rename:        "Run the command again, and give name: something else.",
	app.DeleteOne:     "Use /* delete first.",
	app.PlayPosition:  "Play it with /game new position:.",
	app.ImportAs:      "Use /* import.",

	app.SeeLeagues:      "/league list shows them all.",
	app.SeeOtherLeagues: "/league list shows any other leagues.",
	app.SeeOpenLeagues:  "/league list shows any others.",
	app.JoinLeague:      "Join with /league join.",
	app.DisputeResult:   "If a result is wrong, use /league dispute.",
	app.SetResult:       "An organiser can change one with /league set-result.",
	app.GiveScore:       "Add the option score, with that of * first, or 0-0 for none.",
	app.AllowFaction:    "An organiser allows others when making a league, as in /league create factions:*.",
	app.SeeLists:        "/league lists shows them.",
	app.SeePairings:     "/league pairings shows the round as it stands.",
	app.ReportResult:    "Play, and then use /league report.",
	app.ExtendRound:     "/league extend moves the present one.",
}

// Words gives a refusal with its advice.
func Words(err error) string {
	if refusal, ok := errors.AsType[*app.Error](err); ok && advice[refusal.Remedy] != "" {
		return refusal.Reason + " " + strings.Replace(advice[refusal.Remedy], "*", refusal.Subject, 1)
	}
	return notation.SpellError(err)
}

// advise turns a use-case's refusal into one of chat's own.
func (c *Call) advise(refusal *app.Error) error {
	switch refusal.Remedy {
	case app.AwaitDeadline:
		return &Declined{Text: chat.Join(chat.Plain(refusal.Reason+" Their move is due "), chat.Time(refusal.Due), chat.Plain("."))}
	case app.AskOrganiser:
		server, err := c.Accounts.Server(c.Server)
		return cmp.Or[error](err, &Declined{Text: chat.Join(chat.Plain(refusal.Reason+" Organisers are "), show.Organisers(server), chat.Plain("."))})
	default:
		return &game.Refusal{Rule: refusal.Rule, Why: Words(refusal)}
	}
}
