package yamlfile

import (
	"regexp"
	"strconv"
	"strings"
)

var plainPattern = regexp.MustCompile(`^[\pL\d](?:[\pL\d ()+/.-]*[\pL\d)+])?$`)

// Scalar writes text as a YAML value, in quotes if it needs them.
func Scalar(text string) string {
	if plainPattern.MatchString(text) && !strings.EqualFold(text, "null") && !strings.Contains(text, " -") {
		return text
	}
	return strconv.Quote(text)
}
