package discord

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"umpire/bot/chat"
	"umpire/bot/discordtest"
)

func TestMarkup(t *testing.T) {
	for want, text := range map[string]chat.Text{
		`\*a\* \_b\_ \~\~c\~\~ \|\|d\|\| \\`: chat.Plain(`*a* _b_ ~~c~~ ||d|| \`),
		`\[x\](https\://a.invalid) \<@12\>`:  chat.Plain("[x](https://a.invalid) <@12>"),
		"\\# a\n \\- b\n\\> c\n1\\. d\n2.5":  chat.Plain("# a\n - b\n> c\n1. d\n2.5"),
		"@\u200beveryone":                    chat.Join(chat.Plain("@every"), chat.Plain("one")),
		" **a\\*b** \n**c**":                 chat.Bold(" a*b \nc"),
		"`/move to:F7`":                      chat.Code("/move to:F7"),
		"`` a`\u200b`\u200b ``":              chat.Code("a``"),
		"<@1><@2><@&3><#4>":                  chat.Join(chat.Mention("1", "a"), chat.Mention("2", "b"), chat.RoleMention("3"), chat.Link("4", "c")),
		`the \*computer`:                     chat.Mention("computer", "the *computer"),
		"<t:90:R>":                           chat.Time(time.Unix(90, 0)),
	} {
		if got := pages(text); !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPagesBreakBetweenLines(t *testing.T) {
	first, second := strings.Repeat("a", 1500), strings.Repeat("b", 499)
	if got := pages(chat.Plain(first + "\n" + second)); len(got) != 1 {
		t.Errorf("2,000 characters took %d messages", len(got))
	}
	if got := pages(chat.Plain(first + "\n" + second + "b")); !slices.Equal(got, []string{first, second + "b"}) {
		t.Errorf("2,001 characters came as %q", got)
	}
}

func TestAnyTextFitsAndReadsAsTyped(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	scrap := rapid.SampledFrom([]string{"a", " ", "\n", "*", "_", "\\", "🎲", "@here", "<@1>", "# ", "1. ", "://"})
	span := rapid.Custom(func(t *rapid.T) chat.Span {
		words := strings.Join(rapid.SliceOfN(scrap, 0, 5).Draw(t, "scraps"), "")
		return chat.Span{
			Style: rapid.SampledFrom([]chat.Style{chat.PlainStyle, chat.BoldStyle}).Draw(t, "style"),
			Words: strings.Repeat(words, rapid.SampledFrom([]int{1, 2, 700}).Draw(t, "times")),
		}
	})
	ink := func(s string) string { return strings.Join(strings.Fields(s), "") }
	rapid.Check(t, func(t *rapid.T) {
		text := chat.Text(rapid.SliceOfN(span, 0, 4).Draw(t, "text"))
		read := ""
		for _, page := range pages(text) {
			if width(page) > maxContent {
				t.Fatalf("a page is %d long", width(page))
			}
			read += discordtest.Message{Markdown: page}.Text()
		}
		if ink(read) != ink(text.String()) {
			t.Fatalf("it reads as %q", read)
		}
	})
}
