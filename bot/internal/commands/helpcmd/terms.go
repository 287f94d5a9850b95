package helpcmd

import (
	"slices"
	"strings"

	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
)

// termReply says what a word means, with buttons for what says more.
func termReply(words library.Glossary, term game.Term) chat.Reply {
	if term.Text == "" {
		_, rule, _ := library.FindRule(words.Ruleset, game.Slug(term.See[0]))
		return ruleReply(words.Ruleset, rule)
	}
	var buttons []chat.Button
	for _, word := range term.See {
		more, _ := words.Define(word)
		topic := more.Word
		if more.Text == "" {
			topic = more.See[0]
		}
		// Words may share an entry, as Heavy does with Rapid Fire.
		label := more.Word
		if slices.ContainsFunc(more.Also, func(also string) bool { return strings.HasPrefix(word, also) }) {
			label = word
		}
		button := controls.Button(label, chat.Quiet, controls.Rule.ID(words.Ruleset, topic))
		if !slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.ID == button.ID }) {
			buttons = append(buttons, button)
		}
	}
	reply := chat.Say(chat.Join(chat.Bold(term.Word), chat.Plainf(" (%s)", words.Ruleset)), chat.Plain(strings.TrimPrefix(term.Text, term.Word+": ")))
	reply.Rows = controls.Rows(buttons...)
	return reply
}
