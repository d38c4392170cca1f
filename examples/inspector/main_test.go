package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
)

func TestThePageIsToldWhyADogChases(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y, err := newYard()
		if err != nil {
			t.Fatal(err)
		}
		in, routes := mount(y)
		get := func(path string) string {
			answer := httptest.NewRecorder()
			go routes.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil))
			synctest.Wait()
			y.tick()
			in.Update(y.Now)
			synctest.Wait()
			return answer.Body.String()
		}
		if page := get("/ai/"); !strings.Contains(page, "<canvas") {
			t.Errorf("the page is %.80q", page)
		}
		get("/ai/api/frame?agent=dog-1") // which has it traced from the next tick
		frame := get("/ai/api/frame?agent=dog-1")
		for _, want := range []string{"chase is running", "self.sight_m (12)", `"target":"rambler"`, `"label":"breath","value":"94%"`} {
			if !strings.Contains(frame, want) {
				t.Errorf("no %s in %s", want, frame)
			}
		}
	})
}

func TestEveryDogGetsItsBreathBack(t *testing.T) {
	y, err := newYard()
	if err != nil {
		t.Fatal(err)
	}
	tired, recovered := map[*Dog]bool{}, map[*Dog]bool{}
	for range 1200 {
		y.tick()
		for _, d := range y.Dogs {
			tired[d] = tired[d] || d.Breath < 0.5
			recovered[d] = recovered[d] || tired[d] && d.Breath > 0.99
		}
	}
	for _, d := range y.Dogs {
		if !recovered[d] {
			t.Errorf("%s is left with a breath of %v", d.Name, d.Breath)
		}
	}
}
