package notation

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/engine/game"
)

func TestOrdersFromAnyKeyboard(t *testing.T) {
	for typed, plain := range map[[2]string]string{
		{"to", "Ｆ７"}: "F7", {"to", "F7."}: "F7", {"to", "\u200EF\u200B7\u202C。"}: "F7", {"to", "（３０．５，１８）"}: "30.5,18", {"to", "30、18."}: "30,18",
		{"to", "６＂　ｎｏｒｔｈ．"}: "6 north", {"to", "6 at 37º."}: "6 at 37°", {"to", "Old Mill."}: "Old Mill", {"to", "−1,5"}: "-1,5", {"to", "Ａ."}: "A",
		{"via", "Ｆ７；３０，１８。"}: "F7;30,18", {"via", "F7，G8."}: "F7;G8", {"unit", "１　２."}: "1;2", {"unit", "１，２"}: "1;2", {"unit", "Rabble."}: "1",
		{"models", "２＝Ｆ７；３＝Ｇ８"}: "2=F7;3=G8", {"face", "ＮＥ。"}: "ne", {"escort", "Ａ、Ｂ."}: "A;B",
	} {
		got, err := Order(view, game.Move, map[string]string{typed[0]: typed[1]})
		want, _ := Order(view, game.Move, map[string]string{typed[0]: plain})
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", typed, err, diff)
		}
	}
}

func TestANameMayEndInAFullStop(t *testing.T) {
	streets := game.View{Map: game.Map{Terrain: []game.Terrain{{Name: "Mill Street"}, {Name: "Mill St."}}}}
	for _, typed := range []string{"Mill St.", "mill st"} {
		if got, err := Place(streets, typed); err != nil || got != atTerrain("Mill St.") {
			t.Errorf("%s gives %v, %v", typed, got, err)
		}
	}
}
