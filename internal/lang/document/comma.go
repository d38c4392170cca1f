package document

import (
	"regexp"
	"strings"
)

var (
	numberWithComma = regexp.MustCompile(`-?\d+(,\d+)+(\.\d+)?`)
	inThousands     = regexp.MustCompile(`^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
)

// CommaFix says how to write the first number in text that has a comma, and returns that number too.
func CommaFix(text string) (number, fix string) {
	number = numberWithComma.FindString(text)
	switch {
	case number == "":
		return "", ""
	case inThousands.MatchString(number):
		return number, "a number has no comma between its thousands: write " + strings.ReplaceAll(number, ",", "")
	case strings.Count(number, ",") > 1 || strings.Contains(number, "."):
		return number, "a number has no commas"
	}
	return number, "that is a decimal comma: write " + strings.Replace(number, ",", ".", 1)
}
