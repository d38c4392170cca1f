package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// scenarioFlags are the flags of every command that plays a scenario.
type scenarioFlags struct {
	pack      string
	workers   uint16
	overrides []worlds.Override // in the order of the command line
	target    *worlds.Target    // once open has found it
}

func (f *scenarioFlags) register(cmd *cobra.Command) {
	cmd.ValidArgsFunction = completeBuiltins("scenario")
	flags := cmd.Flags()
	key := func(flag, path, usage string, parse func(string) (any, error)) {
		flags.Func(flag, usage, func(text string) error {
			value, err := parse(text)
			f.overrides = append(f.overrides, worlds.NewOverride("--"+flag, path, value))
			return err
		})
	}
	key("seed", "seed", "the `number` that decides all chance (default: the scenario's)", parseSeed)
	key("duration", "duration_s", "how much `time` to play: 90s, 24h, 365d (default: the scenario's)", parseDuration)
	key("start", "start", "wildlife: the `date` and time with UTC offset, as 2026-06-21T00:00:00+01:00", func(text string) (any, error) { return text, nil })
	key("location", "location", "wildlife: the place on Earth, as `LAT,LON[,REGION]`", parseLocation)
	flags.Func("set", "change a value of the scenario, a species or a creature, as `PATH=VALUE`; may be repeated", func(text string) error {
		override, err := worlds.ParseOverride(text)
		f.overrides = append(f.overrides, override)
		return err
	})
	flags.StringVar(&f.pack, "pack", "", "the `folder` in which to look up species, creatures and programs")
	flags.Uint16Var(&f.workers, "workers", 0, "the `number` of threads, which does not change the result (default: one for each core)")
}

// open builds the run of a target, and prints what was found wrong on the way.
func (f *scenarioFlags) open(cmd *cobra.Command, name string) (*sim.Run, error) {
	target, err := worlds.Find(name, f.pack)
	if err != nil {
		return nil, exitError{exitUsage, err}
	}
	f.target = target
	run, findings := target.Open(f.overrides, int(f.workers))
	printFindings(cmd.ErrOrStderr(), findings)
	if run == nil {
		return nil, f.refusal(findings)
	}
	return run, nil
}

// refusal ends a command whose scenario cannot be played. If a flag is to blame, it was a wrong call.
func (f *scenarioFlags) refusal(findings document.Findings) error {
	if worlds.AtFault(f.overrides, findings) {
		return exitError{code: exitUsage}
	}
	return exitError{code: exitFailed}
}

func parseSeed(text string) (any, error) {
	seed, err := strconv.ParseUint(text, 10, 53)
	if err != nil {
		return nil, fmt.Errorf("want a whole number from 0 to %d", int64(1<<53-1))
	}
	return float64(seed), nil
}

// parseDuration returns seconds. It reads what time.ParseDuration does, days before that, or a bare number.
func parseDuration(text string) (any, error) {
	if seconds, ok := parseNumber(text); ok {
		return seconds, nil
	}
	days := 0.0
	if before, rest, found := strings.Cut(text, "d"); found {
		if number, ok := parseNumber(before); ok {
			days, text = number, "0s"+rest
		}
	}
	d, err := time.ParseDuration(text)
	if err != nil {
		return nil, errors.New("want a time such as 90s, 15m, 24h or 365d")
	}
	return days*86400 + sim.InSeconds(d), nil
}

func parseLocation(text string) (any, error) {
	latText, rest, _ := strings.Cut(text, ",")
	lonText, region, _ := strings.Cut(rest, ",")
	lat, latOK := parseNumber(latText)
	lon, lonOK := parseNumber(lonText)
	if !latOK || !lonOK || strings.Contains(region, ",") {
		return nil, errors.New("want LAT,LON or LAT,LON,REGION in degrees north and east, such as 51.5,-0.1,GB")
	}
	location := map[string]any{"lat": lat, "lon": lon}
	region = strings.TrimSpace(region)
	if region != "" {
		location["region"] = region
	}
	return location, nil
}

func parseNumber(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}
