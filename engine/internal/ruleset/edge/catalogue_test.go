package edge

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
)

// sheetProfiles are the 17 weapons of the Broken sheet: name, RNG, SHO, PEN, DAM and abilities.
var sheetProfiles = [][6]string{
	{"Auto Slugger", `24"`, "3", "3", "1", "Burst (6+)"},
	{"Beam Pistol", `12"`, "2", "3", "2", "Beam, Pistol, Unstable"},
	{"Beam Blastgun (Ranged)", `18"`, "2", "4", "2", "Beam, Short Ranged, Unstable"},
	{"Beam Blastgun (CQ)", "CQ", "-", "+1", "1", "Melee"},
	{"Chem Launcher", `18"`, "1+SB", "3", "1", "AoE (SB), Ignore Cover, Poison (5+), Suppress (1)"},
	{"Chem Pistol", `12"`, "2", "3", "1", "Ignore Cover, Pistol, Poison (5+), Suppress (1)"},
	{"Cluster Grenades", `6"`, "1+SB", "3", "1", "AoE (SB), Grenade, Ignore Cover"},
	{"EMP Harpoon", `24"`, "2", "3", "2", `Drag Unit (1"), EMP (4+)`},
	{"Glue Carbine", `12"`, "2", "2*", "2", "Capture, Short Ranged, Unstable"},
	{"Glue Rifle", `18"`, "3", "2*", "3", "Capture, Unstable"},
	{"Longbeam Rifle", `30"`, "2", "5", "3", "Beam, Heavy, Unstable"},
	{"Massive Torch", `8"`, "2+SPR", "3", "1", "AoE (SPR), Suppress (D3)"},
	{"Molotov Bombs", `6"`, "2+SB", "1", "1", "AoE (SB), Grenade, Ignore Cover, Suppress (D3)"},
	{"Overcharged Powercells", "CQ", "-", "5", "2", "CQ Explosive, Large Models Only, Unstable"},
	{"Slug Pistol", `12"`, "3", "2", "1", "Pistol"},
	{"Slug Rifle", `24"`, "3", "2", "1", ""},
	{"Torch", `8"`, "1+SPR", "2", "1", "AoE (SPR), Suppress (D3)"},
}

// asPrinted writes a catalogue weapon, as the engine has read it, in the sheet's notation.
func asPrinted(t *testing.T, name string) [6]string {
	var p profile
	err := usualFactions().arm(&p, roster.Weapon{Name: roster.Word{Text: name}})
	if err != nil || len(p.Weapons) != 1 {
		t.Fatalf("%s: %v, %d weapons", name, err, len(p.Weapons))
	}
	w := p.Weapons[0]
	stats := w.writeStats()
	if w.Range > 0 {
		stats[0] += `"`
	}
	if w.AoE != "" {
		stats[1] += "+" + string(w.AoE)
	}
	if w.Capture {
		stats[2] += "*"
	}
	return [6]string{w.Name, stats[0], stats[1], stats[2], stats[3], strings.Join(writeAbilities(weaponAbilityList, &w.weaponAbilities), ", ")}
}

func TestWeaponsMatchTheSheet(t *testing.T) {
	for _, want := range sheetProfiles {
		if got := asPrinted(t, want[0]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestProfilesAreThoseOfTheSourceSheet(t *testing.T) {
	sheet, err := os.ReadFile("../../../../../shared/source/broken-summary.txt")
	if err != nil {
		t.Skip("the source sheet is not here")
	}
	var rows [][6]string
	for line := range strings.Lines(string(sheet)) {
		if cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t"); len(cells) == 6 && cells[0] != "Name" {
			rows = append(rows, [6]string(cells))
		}
	}
	if !slices.Equal(rows, sheetProfiles) {
		t.Errorf("the sheet has %q", rows)
	}
}

func TestStandardForcesCarryEveryProfile(t *testing.T) {
	carried := map[string]bool{}
	for _, force := range usualFactions()[0].Forces {
		for _, unit := range force.Units {
			for _, group := range unit.Groups {
				p, _ := usualFactions().readProfile(group)
				for _, w := range p.arms {
					carried[w.Name] = carried[w.Name] || force.Size == game.Standard
				}
			}
		}
	}
	for _, row := range sheetProfiles {
		if !carried[row[0]] {
			t.Errorf("nobody carries %s", row[0])
		}
	}
}

// A game does not check them, so they must be sound as they are written.
func TestTheBuiltInFactionsAreSound(t *testing.T) {
	seen := map[string]string{}
	for _, f := range readFactions(usualFigures(), nil) {
		before := roster.WriteFaction(*f)
		if err := checkFaction(f); err != nil || !bytes.Equal(before, roster.WriteFaction(*f)) {
			t.Errorf("%s is unsound, or spells a name in two ways: %v", f.Name, err)
		}
		for _, size := range []game.Size{game.Quick, game.Standard} {
			if !slices.ContainsFunc(f.Forces, func(force roster.Force) bool { return force.Size == size }) {
				t.Errorf("%s has no %s force", f.Name, size)
			}
		}
		terms, err := factionTerms(f)
		if err != nil || len(f.Sources) == 0 {
			t.Errorf("%s names %d sources: %v", f.Name, len(f.Sources), err)
		}
		for _, term := range terms {
			if other, taken := seen[term.Word]; taken {
				t.Errorf("%s is in both %s and %s", term.Word, other, f.Name)
			}
			seen[term.Word] = f.Name
		}
	}
}
