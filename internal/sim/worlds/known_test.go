package worlds

import (
	"reflect"
	"testing"

	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim/expect"
)

func TestEveryFieldOfAnEventIsAKeyOfAClaim(t *testing.T) {
	keys := shape.Of(reflect.TypeFor[expect.Fields]())
	for _, world := range Known() {
		for event, fields := range expect.Events(world.Events) {
			for _, field := range fields {
				if keys.Field(field) == nil {
					t.Errorf("a claim cannot name the field %s of %s in %s", field, event, world.Name)
				}
			}
		}
	}
}
