package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/pack"
)

// Join returns a pack with the creatures and programs of later ones that it
// does not hide, so that an add or a template is looked up as a spawn is.
func Join(own *pack.Pack, later ...*pack.Pack) *pack.Pack {
	files := slices.Clone(own.All())
	for _, p := range later {
		for _, format := range []pack.Format{pack.Creature, pack.Behavior} {
			taken := map[string]bool{}
			for _, file := range own.Files(format) {
				taken[file.Root.GetText("id")] = true
			}
			for _, file := range p.Files(format) {
				if id := file.Root.GetText("id"); !taken[id] && own.BrokenFileOf("id", id) == nil {
					moved := *file
					moved.Path = ".built-in/" + file.Path // no pack has hidden folders
					files = append(files, &moved)
				}
			}
		}
	}
	return pack.New(files...)
}
