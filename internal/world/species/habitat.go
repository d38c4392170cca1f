package species

import (
	"slices"
	"strings"
	"time"
)

// Role is what a resource is good for.
type Role uint8

// The roles.
const (
	Food Role = iota
	Water
	Shelter
	Nesting
)

// Role tells the resource's role from its kind or, with none, from its tag.
func (r Resource) Role() Role {
	kind := r.Kind
	if kind == "" {
		kind = r.Tag
	}
	switch strings.ToLower(kind) {
	case "water", "pond":
		return Water
	case "shelter", "perch":
		return Shelter
	case "nesting", "nest_site":
		return Nesting
	}
	return Food
}

// inSeason reports whether the species finds the resource in a month.
func (r Resource) inSeason(month time.Month) bool {
	return len(r.Months) == 0 || slices.Contains(r.Months, int(month))
}

// Lists reports whether the habitat has a resource with the tag.
func (h Habitat) Lists(tag string) bool {
	return slices.ContainsFunc(h.Resources, func(r Resource) bool { return r.Tag == tag })
}

// Tags returns the resources that have a role in a month.
func (h Habitat) Tags(role Role, month time.Month) []string {
	var tags []string
	for _, r := range h.Resources {
		if r.Role() == role && r.inSeason(month) {
			tags = append(tags, r.Tag)
		}
	}
	return tags
}

// OutOfSeason reports whether the habitat lists a tag, but not for this month.
func (h Habitat) OutOfSeason(tag string, month time.Month) bool {
	return h.Lists(tag) && !slices.ContainsFunc(h.Resources, func(r Resource) bool {
		return r.Tag == tag && r.inSeason(month)
	})
}
