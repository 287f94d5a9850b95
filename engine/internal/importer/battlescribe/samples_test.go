package battlescribe_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/engine/internal/importer/battlescribe"
	"umpire/engine/internal/roster"
)

// element is a sample's XML as it stands. Nothing here is shared with the importer.
type element struct {
	XMLName xml.Name
	Name    string     `xml:"name,attr"`
	Type    string     `xml:"type,attr"`
	Number  int        `xml:"number,attr"`
	Points  float64    `xml:"points,attr"`
	Value   string     `xml:"value,attr"`
	Hidden  bool       `xml:"hidden,attr"`
	Text    string     `xml:",chardata"`
	Inner   []*element `xml:",any"`
}

func readSample(t *testing.T, file []byte) *element {
	t.Helper()
	var text io.Reader = bytes.NewReader(file)
	if archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file))); err == nil {
		if text, err = archive.File[0].Open(); err != nil {
			t.Fatal(err)
		}
	}
	root := &element{}
	if err := xml.NewDecoder(text).Decode(root); err != nil {
		t.Fatal(err)
	}
	return root
}

// nearest gives the elements of a tag under this one, without looking inside a selection.
func (e *element) nearest(tag string) (found []*element) {
	for _, inner := range e.Inner {
		if inner.XMLName.Local == tag {
			found = append(found, inner)
		} else if inner.XMLName.Local != "selection" {
			found = append(found, inner.nearest(tag)...)
		}
	}
	return found
}

func (e *element) title() string { return strings.Join(strings.Fields(e.Name), " ") }

func (e *element) figure(names ...string) string {
	for _, c := range e.nearest("characteristic") {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, c.title()) }) {
			return strings.TrimSpace(cmp.Or(c.Text, c.Value))
		}
	}
	return ""
}

func (e *element) cost() float64 {
	sum := e.Points
	for _, c := range e.nearest("cost") {
		n, _ := strconv.ParseFloat(c.Value, 64)
		sum += n
	}
	for _, s := range e.nearest("selection") {
		sum += s.cost()
	}
	return sum
}

func (e *element) isWeapon() bool { return e.figure("AP") != "" }
func (e *element) isBody() bool   { return e.figure("T", "Front", "Armour Value") != "" }

// listing is a profile, the entry that holds it, and the entry of the model that it is under, if any.
type listing struct{ profile, entry, owner *element }

func (e *element) listings(owner *element) (all []listing) {
	if e.Type == "model" || slices.ContainsFunc(e.nearest("profile"), (*element).isBody) && (owner == nil || e.cost() > 20 || owner.Type != "model") {
		owner = e
	}
	for _, p := range e.nearest("profile") {
		all = append(all, listing{p, e, owner})
	}
	for _, s := range e.nearest("selection") {
		all = append(all, s.listings(owner)...)
	}
	return all
}

// audit holds the units of one top entry against it.
type audit struct {
	*testing.T
	top    *element
	listed []listing
	units  []roster.Unit
	notes  []string
}

// said reports whether a note is about a name, and says one of the phrases.
func (a audit) said(name string, phrases ...string) bool {
	return slices.ContainsFunc(a.notes, func(note string) bool {
		return strings.HasPrefix(strings.ToLower(note), strings.ToLower(name)+": ") && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(note, p) })
	})
}

func (a audit) groups(visit func(roster.Unit, roster.Group)) {
	for _, u := range a.units {
		for _, g := range u.Groups {
			visit(u, g)
		}
	}
}

func (a audit) carried(name string) (count int) {
	a.groups(func(_ roster.Unit, g roster.Group) {
		for _, w := range g.Weapons {
			if w.Name.Text == name {
				count += g.Count
			}
		}
	})
	return count
}

// weaponsAreAccountedFor wants as many of each as the entry lists, or a note that says why not.
func (a audit) weaponsAreAccountedFor() {
	listed, shared := map[string]int{}, map[string]bool{}
	for _, l := range a.listed {
		if name := l.profile.title(); l.profile.isWeapon() {
			listed[name] += l.entry.Number
			shared[name] = shared[name] || a.said(l.entry.title(), "every model has it", "makes it 2 models")
		}
	}
	for name, want := range listed {
		bombs := name == "Melta Bombs" && slices.ContainsFunc(a.units[0].Abilities, func(w roster.Word) bool { return w.Text == name })
		dropped := bombs || a.said(name, "played as Grenades", "played as Charges", "another profile", "is not used")
		if got := a.carried(name); got != want && (got > 0 || !dropped) && (got == 0 || !shared[name]) {
			a.Errorf("%s lists %d %s, and its models have %d", a.top.title(), want, name, got)
		}
	}
}

var (
	leadingNumber = regexp.MustCompile(`\d+`)
	statedShots   = regexp.MustCompile(`^(?:Assault|Heavy|Ordnance) (\d+)`)
)

func (a audit) hasFigures(w roster.Weapon, p *element) bool {
	same := func(got, want string) bool {
		return strings.EqualFold(got, strings.Trim(want, `< "`)) || a.said(p.title(), want+" is played as "+got)
	}
	shots := statedShots.FindStringSubmatch(p.figure("Type"))
	return same(w.Stats["S"].Text, p.figure("Strength")) && same(w.Stats["AP"].Text, p.figure("AP")) &&
		(w.Stats["TYPE"].Text == "Melee" || same(w.Stats["RANGE"].Text, p.figure("Range"))) && (shots == nil || leadingNumber.FindString(w.Stats["TYPE"].Text) == shots[1])
}

// weaponsAreGiven wants each of a model's weapons listed for it or for its whole unit, with the same figures.
func (a audit) weaponsAreGiven(u roster.Unit, g roster.Group) {
	for _, w := range g.Weapons {
		given := slices.ContainsFunc(a.listed, func(l listing) bool {
			own := l.owner == nil && u.Vehicle == nil || l.owner != nil && (l.owner.title() == g.Name || strings.HasPrefix(u.Name, l.owner.title()) || len(a.units) == 1 && u.Vehicle != nil)
			own = own || l.entry.title() == u.Name && slices.ContainsFunc(l.entry.nearest("profile"), (*element).isBody)
			return own && l.profile.title() == w.Name.Text && a.hasFigures(w, l.profile)
		})
		borrowed := slices.ContainsFunc(a.notes, func(note string) bool {
			return strings.HasSuffix(note, "no profile here, so it has that of "+w.Name.Text+".")
		})
		if !given && !borrowed && !a.said(w.Name.Text, "gives no profile") {
			a.Errorf("%s of %s has %v, which the roster does not give it", g.Name, u.Name, w)
		}
	}
}

func (a audit) hasProfile(u roster.Unit, g roster.Group, p *element) bool {
	if v := u.Vehicle; v != nil {
		front := p.figure("Front", "Armour Value")
		return strconv.Itoa(v.Front) == front && strconv.Itoa(v.Side) == cmp.Or(p.figure("Side"), front) && strconv.Itoa(v.Rear) == cmp.Or(p.figure("Rear"), front) &&
			g.Profile["BS"].Text == cmp.Or(p.figure("BS"), "0")
	}
	for _, name := range []string{"WS", "BS", "S", "T", "W", "I", "A", "LD"} {
		if g.Profile[name].Text != p.figure(name) {
			return false
		}
	}
	armour, invulnerable, _ := strings.Cut(p.figure("Save"), "/")
	same := func(got, want, kind string) bool {
		return leadingNumber.FindString(got) == leadingNumber.FindString(want) || slices.ContainsFunc(a.listed, func(l listing) bool {
			return a.said(l.profile.title(), "gives a "+got+kind+" save, which "+g.Name+" has")
		})
	}
	return same(g.Profile["SV"].Text, armour, "") && same(g.Profile["INV"].Text, invulnerable, " invulnerable")
}

func (a audit) profileIsGiven(u roster.Unit, g roster.Group) {
	if !slices.ContainsFunc(a.listed, func(l listing) bool { return a.hasProfile(u, g, l.profile) }) && !a.said(g.Name, "gives no profile") {
		a.Errorf("%s of %s has a profile that the roster does not give: %v", g.Name, u.Name, g.Profile)
	}
}

func (a audit) profilesAreAccountedFor() {
	for _, l := range a.listed {
		p := l.profile
		used := p.isWeapon() || a.said(p.title(), "")
		a.groups(func(u roster.Unit, g roster.Group) {
			used = used || p.isBody() && a.hasProfile(u, g, p) || u.Vehicle != nil && strconv.Itoa(u.Vehicle.Capacity) == leadingNumber.FindString(p.figure("Capacity")) ||
				slices.ContainsFunc(slices.Concat(u.Abilities, g.Abilities), func(w roster.Word) bool { return abilityName(w) == fifthEdition[canonical(p.title())] })
		})
		if !used {
			a.Errorf("the profile %s of %s is neither played nor noted", p.title(), a.top.title())
		}
	}
}

var mentionedSave = regexp.MustCompile(`(?i)([2-6]\+)(\+| inv| armour| save)`)

// savesAreAccountedFor wants a save in the text of wargear on a card, or a better one, or a note that it is not played.
func (a audit) savesAreAccountedFor() {
	for _, l := range a.listed {
		m := mentionedSave.FindStringSubmatch(l.profile.figure("Description"))
		if m == nil || a.said(l.profile.title(), m[1]+" save") {
			continue
		}
		figure := "SV"
		if m[2] == "+" || strings.EqualFold(m[2], " inv") {
			figure = "INV"
		}
		met := false
		a.groups(func(u roster.Unit, g roster.Group) {
			has := leadingNumber.FindString(g.Profile[figure].Text)
			met = met || has != "" && has <= m[1] || u.Vehicle != nil && a.said(l.profile.title(), "no effect")
		})
		if !met {
			a.Errorf("the %s save of %s in %s is neither played nor noted", m[1], l.profile.title(), a.top.title())
		}
	}
}

// rulesAreAccountedFor wants each rule in a weapon's type on the weapon, or in a note.
func (a audit) rulesAreAccountedFor(_ roster.Unit, g roster.Group) {
	plain := strings.NewReplacer("-", " ", `3" `, "", ` (3")`, "", ` (5")`, "", ".", "", "!", "")
	key := func(rule string) string { return strings.ToLower(strings.TrimSpace(plain.Replace(rule))) }
	for _, w := range g.Weapons {
		has := func(rule string) bool {
			return slices.ContainsFunc(w.Abilities, func(own roster.Word) bool { return key(own.Text) == rule })
		}
		for _, l := range a.listed {
			if !l.profile.isWeapon() || l.profile.title() != w.Name.Text {
				continue
			}
			for _, rule := range strings.Split(l.profile.figure("Type"), ",")[1:] {
				rule = key(rule)
				noted := slices.ContainsFunc(a.notes, func(note string) bool { return strings.HasPrefix(key(note), rule+": ") })
				otherwise := has("power fist") && rule == "unwieldy" || a.said(w.Name.Text, "Unwieldy") ||
					has("one shot") && strings.HasPrefix(rule, "one use") || has("lightning claw") && (rule == "shred" || rule == "specialist weapon")
				if !has(rule) && !noted && !otherwise {
					a.Errorf("%s of %s is neither played nor noted", rule, w.Name.Text)
				}
			}
		}
	}
}

func TestEverySampleModelHasWhatItsRosterGivesIt(t *testing.T) {
	paths, _ := filepath.Glob("../../../../../shared/samples/rosters/[hw]*.ros*")
	if len(paths) == 0 {
		t.Skip("the sample rosters are absent")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			army, err := battlescribe.Read(file)
			if err != nil {
				t.Fatal(err)
			}
			units, weapons, profiles := army.Force.Units, 0, 0
			for _, top := range readSample(t, file).nearest("selection") {
				// An entry's units are the next ones that add up to its cost.
				a := audit{T: t, top: top, listed: top.listings(nil), notes: army.Force.Ignored}
				for left := int(top.cost()); len(units) > 0 && (left > 0 || units[0].Points == 0); units = units[1:] {
					left, a.units = left-units[0].Points, append(a.units, units[0])
				}
				a.weaponsAreAccountedFor()
				a.profilesAreAccountedFor()
				a.groups(a.weaponsAreGiven)
				a.groups(a.profileIsGiven)
				a.groups(a.rulesAreAccountedFor)
				a.savesAreAccountedFor()
				for _, l := range a.listed {
					if profiles++; l.profile.isWeapon() {
						weapons++
					}
				}
			}
			t.Logf("%d units, from %d profiles, of which %d are weapons", len(army.Force.Units), profiles, weapons)
			if len(units) > 0 {
				t.Errorf("%s comes from no entry", units[0].Name)
			}
		})
	}
}
