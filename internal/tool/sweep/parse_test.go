package sweep

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func axes(t *testing.T, texts ...string) (g grid) {
	t.Helper()
	for _, text := range texts {
		axis, err := ParseAxis(text)
		if err != nil {
			t.Fatal(err)
		}
		g = append(g, axis)
	}
	return g
}

func TestSeeds(t *testing.T) {
	seeds, err := ParseSeeds("9, 2-4,3,0,5")
	if got := strings.Join(ranges(seeds), ","); err != nil || got != "0,2-5,9" {
		t.Errorf("got %s, %v", got, err)
	}
	for text, words := range map[string]string{
		"": "no seed", "1,": "no seed", "-1": "no seed", "1.5": "no seed", "9007199254740992": "no seed",
		"5-1": "backwards", "0-9007199254740991": "limit", "1-1000000,0": "limit",
	} {
		_, err := ParseSeeds(text)
		wantError(t, err, words)
	}
}

func TestAxisKeepsCommasInBracketsAndQuotes(t *testing.T) {
	var labels []string
	for _, v := range axes(t, `a.b=-1, [2,3],{x: "],", y: 1},"c,\"d",'e'',f',o'clock,k=v`)[0].Values {
		labels = append(labels, v.Label)
	}
	if want := []string{"-1", "[2,3]", `{x: "],", y: 1}`, `c,"d`, "e',f", "o'clock", "k=v"}; !slices.Equal(labels, want) {
		t.Errorf("got %q, want %q", labels, want)
	}
	for text, words := range map[string]string{
		"a": "want PATH", "=1": "want PATH", "a=1,,2": "want PATH", "a=[1,2": "not closed", `a="1,2`: "not closed",
		"a=1,1.0": "twice", "a=*b": "YAML", "a=1" + strings.Repeat(",1", maxVariants): "limit",
	} {
		_, err := ParseAxis(text)
		wantError(t, err, words)
	}
}

func TestGridLimits(t *testing.T) {
	const ten = "=0,1,2,3,4,5,6,7,8,9"
	full := axes(t, "a"+ten, "b"+ten, "c"+ten)
	if err := full.check(1000); err != nil {
		t.Error(err)
	}
	wantError(t, full.check(1001), "1000000 runs")
	wantError(t, append(full, axes(t, "d=1,2")...).check(1), "1000 variants")
	wantError(t, slices.Repeat(full, 3).check(1), "limit of 8")
	wantError(t, axes(t, "a=1", "a=2").check(1), "twice")
	wantError(t, axes(t, "seed=1,2").check(1), "--seeds")
}

func TestLayoutPutsNumbersAlongTheAxisInOrder(t *testing.T) {
	l := axes(t, "p.a.role=x,y", "hp.max=30,10", "p.b.role=u,v").layout()
	got := fmt.Sprint(l.title, l.xs, l.panels)
	if want := "max[10 30] [{b.role = u [{a.role = x [2 0]} {a.role = y [6 4]}]} {b.role = v [{a.role = x [3 1]} {a.role = y [7 5]}]}]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestIntervals(t *testing.T) {
	for _, c := range []struct {
		got       Estimate
		low, high float64
	}{
		{wilson(50, 100), 0.4038, 0.5962},
		{wilson(0, 10), 0, 0.2775},
		{wilson(10, 10), 0.7225, 1},
		{mean([]float64{2, 4, 4, 4, 5, 5, 7, 9}, 100), 3.2125, 6.7875},
		{mean([]float64{0.1, 0.9}, 1), 0, 1},
	} {
		if math.Abs(c.got.Low-c.low) > 1e-3 || math.Abs(c.got.High-c.high) > 1e-3 {
			t.Errorf("got %+v, want %v to %v", c.got, c.low, c.high)
		}
	}
	for degrees, want := range map[int]float64{1: 12.706, 6: 2.447, 30: 2.042, 1000: 1.962} {
		if got := t95(degrees); math.Abs(got-want) > 1e-3 {
			t.Errorf("t with %d degrees is %v, want %v", degrees, got, want)
		}
	}
}

func TestHalfway(t *testing.T) {
	for want, wins := range map[string][]int{
		"hp = 220 (likely between 100 and 300).": {100, 56, 26, 0},
		"hp = 200 (likely between 100 and 300).": {0, 50, 90, 100},
		"hp = 150 (likely below 300; more seeds": {55, 45, 0, 0},
		"hp = 350 (likely above 200; more seeds": {100, 100, 55, 45},
		"hp = 250 (more seeds":                   {55, 55, 45, 45},
		"and 200) and 350 (likely between 300":   {0, 100, 100, 0},
		"touches one half at hp = 400":           {100, 90, 70, 50},
		"below one half at every hp":             {40, 0, 0, 0},
	} {
		var rates []Estimate
		var losses []float64
		for _, n := range wins {
			rates, losses = append(rates, wilson(n, 100)), append(losses, float64(100-n)/100)
		}
		if got := halfway([]float64{100, 200, 300, 400}, rates, losses, "hp"); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q in it", wins, got, want)
		}
	}
}

func TestHalfwayWithUndecidedRuns(t *testing.T) {
	for _, c := range []struct {
		wins   []int
		losses []float64
		want   string
	}{
		{[]int{100, 0, 0}, []float64{0, 0, 0}, "no hp can be named"},
		{[]int{90, 45, 0}, []float64{0.1, 0.45, 1}, "hp is between 100 and 300,"},
		{[]int{0, 45, 90}, []float64{1, 0.45, 0.1}, "hp is between 100 and 300,"},
	} {
		var rates []Estimate
		for _, n := range c.wins {
			rates = append(rates, wilson(n, 100))
		}
		if got := halfway([]float64{100, 200, 300}, rates, c.losses, "hp"); !strings.Contains(got, c.want) {
			t.Errorf("%v: got %q, want %q in it", c.wins, got, c.want)
		}
	}
}

func TestFormulasAreInertAndNumbersStayNumbers(t *testing.T) {
	for _, text := range []string{"=1+1", "+A1", "-1+1", "@SUM(A1)", "\t=1", " =1"} {
		if got := inert(text); got != "'"+text {
			t.Errorf("%q became %q", text, got)
		}
	}
	for _, text := range []string{"-1", "-0.5", "-1e-07", "é", "a=b", ""} {
		if got := inert(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
