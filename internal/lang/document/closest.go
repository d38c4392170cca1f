package document

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the choice that word is most likely a slip for.
func Closest(word string, choices []string) (string, bool) {
	near := nearest(word, choices)
	if len(near) == 0 {
		return "", false
	}
	return near[0], true
}

// nearest lists the choices that word may be a slip for: all that are as near as the nearest.
func nearest(word string, choices []string) []string {
	const longestWord, mostChoices = 80, 2000 // bound the work on a huge file
	if len(word) > longestWord {
		return nil
	}
	word = strings.ToLower(word)
	var best []string
	farthest := min(max(len(word)/3, 1), 3, len(word)-1)
	for _, choice := range choices[:min(len(choices), mostChoices)] {
		if gap := len(choice) - len(word); gap > farthest || -gap > farthest || choice == "" {
			continue
		}
		lower := strings.ToLower(choice)
		distance := levenshtein.ComputeDistance(word, lower)
		if distance == 2 && swapped(word, lower) {
			distance = 1
		}
		if distance < farthest {
			best, farthest = nil, distance
		}
		if distance == farthest && !slices.Contains(best, choice) {
			best = append(best, choice)
		}
	}
	return best
}

// swapped reports whether a is b with two neighbouring letters exchanged.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
