package leaguecmd

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/internal/clock"
	"umpire/internal/names"
)

// none is typed to take a setting away.
const none = "none"

// furthestDate bounds how far ahead anything can be set.
const furthestDate = 366 * clock.Day

var (
	timeAhead = regexp.MustCompile(`^(?:in )?(\d{1,4}) ?(m|mins?|minutes?|h|hours?|d|days?|w|weeks?)$`)
	timestamp = regexp.MustCompile(`^<t:(\d{1,11})(?::\w)?>$`)
	// dayAndTime splits off a time of day, and then its distance from UTC.
	dayAndTime = regexp.MustCompile(`^(.*?)(?:(?:^| at | |t)(\d{1,2}:\d\d) ?(?:utc|gmt|z)? ?(?:([+-]\d{1,2})(?::?(\d\d))?)?)?$`)
	twelveHour = regexp.MustCompile(`\b(1[0-2]|0?[1-9])(?:[:.](\d\d))? ?([ap])m\b`)
	ordinal    = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)

	timeUnits  = map[byte]time.Duration{'m': time.Minute, 'h': time.Hour, 'd': clock.Day, 'w': 7 * clock.Day}
	dayLayouts = []string{"2006-1-2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"}
)

// typedDate reads an option that is a moment to come. The word none gives the zero time.
func typedDate(c *commands.Call, option chat.OptionName) (time.Time, error) {
	typed, now := c.Option(option), c.Clock.Now()
	if names.Same(typed, none) {
		return time.Time{}, nil
	}
	switch when, understood := readDate(typed, now); {
	case !understood:
		return when, commands.Refusef("The option %s takes a date such as 15 Mar, 2027-03-15 19:00 +1 or 3 days, or else now or none, not %s. Times are UTC unless you add the hours from it.",
			option, names.Quote(typed))
	case when.Before(now):
		return when, commands.Refusef("%s is %s, which has passed. Give a later date, or now.", names.Quote(typed), when.UTC().Format("2 Jan 2006 15:04 MST"))
	case when.Sub(now) > furthestDate:
		return when, commands.Refusef("%s is more than a year away. Give an earlier date, or none.", names.Quote(typed))
	default:
		return when, nil
	}
}

// readDate takes a day with no time to mean its end, and one with no year to mean the next.
func readDate(typed string, now time.Time) (time.Time, bool) {
	typed = strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(typed, ",", " "))), " ")
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // The patterns admit only numbers, or nothing.
		return n
	}
	if typed == "now" {
		return now, true
	}
	if m := timeAhead.FindStringSubmatch(typed); m != nil {
		return now.Add(time.Duration(number(m[1])) * timeUnits[m[2][0]]), true
	}
	if m := timestamp.FindStringSubmatch(typed); m != nil {
		return time.Unix(int64(number(m[1])), 0), true
	}
	m := dayAndTime.FindStringSubmatch(ordinal.ReplaceAllString(twelveHour.ReplaceAllStringFunc(typed, clockTime), "$1"))
	minutes := number(m[4])
	if strings.HasPrefix(m[3], "-") {
		minutes = -minutes
	}
	zone := time.FixedZone("", (number(m[3])*60+minutes)*60)
	day, understood := readDay(m[1], now.In(zone))
	if m[2] == "" {
		return day.Add(clock.Day - time.Second), understood
	}
	hour, err := time.Parse("15:04", m[2])
	return day.Add(time.Duration(hour.Hour()*60+hour.Minute()) * time.Minute), understood && err == nil
}

// clockTime turns a match of twelveHour, such as 7pm, into 19:00.
func clockTime(typed string) string {
	m := twelveHour.FindStringSubmatch(typed)
	hour, _ := strconv.Atoi(m[1]) // The pattern admits only a number.
	if hour %= 12; m[3] == "p" {
		hour += 12
	}
	return strconv.Itoa(hour) + ":" + cmp.Or(m[2], "00")
}

func readDay(typed string, now time.Time) (time.Time, bool) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())
	typed, next := strings.CutPrefix(strings.TrimPrefix(typed, "this "), "next ")
	for ahead := range 8 {
		if next && ahead == 0 {
			continue
		}
		day := today.AddDate(0, 0, ahead)
		weekday := strings.ToLower(day.Weekday().String())
		if ahead == 0 && (typed == "" || typed == "today") || ahead == 1 && typed == "tomorrow" || typed == weekday || typed == weekday[:3] {
			return day, true
		}
	}
	for _, layout := range dayLayouts {
		if day, err := time.ParseInLocation(layout, typed, now.Location()); err == nil {
			return day, true
		}
		for year := now.Year(); year <= now.Year()+1; year++ {
			if day, err := time.ParseInLocation(layout, typed+" "+strconv.Itoa(year), now.Location()); err == nil && !day.Before(today) {
				return day, true
			}
		}
	}
	return today, false
}
