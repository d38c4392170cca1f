package sweep

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	format        = "instinct/sweep"
	formatVersion = 1
)

// manifest says which sweep a folder holds, and has all that a report needs besides the runs.
type manifest struct {
	Stamp

	// These three make it the sweep that it is.
	Content string `json:"content"` // the digest of the variants' fingerprints
	Seeds   string `json:"seeds"`
	Axes    grid   `json:"vary"`

	World    string   `json:"world"`
	Name     string   `json:"name,omitempty"`
	Scenario string   `json:"scenario"` // this and Flags are as the first caller typed them
	Flags    []string `json:"flags"`
	// Names has what people call the kinds of agent that have time budgets.
	Names map[string]string `json:"names,omitempty"`

	seeds []int64
}

func newManifest(r Request) manifest {
	m := manifest{
		Stamp: Stamp{format, formatVersion, r.Release}, Seeds: strings.Join(ranges(r.Seeds), ","), Axes: r.Axes,
		Scenario: r.Scenario, Flags: r.Flags, seeds: r.Seeds,
	}
	if strings.HasPrefix(m.Scenario, "-") {
		m.Scenario = "./" + m.Scenario
	}
	if r.Pack != "" {
		m.Flags = append([]string{"--pack", r.Pack}, m.Flags...)
	}
	return m
}

func readManifest(path string) (manifest, error) {
	var m manifest
	data, err := os.ReadFile(path)
	if err != nil {
		return m, err
	}
	err = json.Unmarshal(data, &m)
	if m.Format == format && m.Version > formatVersion {
		return m, fmt.Errorf("%s is of version %d, and this release reads up to %d; use a newer one", path, m.Version, formatVersion)
	}
	if err == nil && m.Format != format && m.Format != "" {
		return m, fmt.Errorf("%s is of the format %q, which is no sweep's; the command that began it writes its report", path, m.Format)
	}
	if err == nil {
		m.seeds, err = ParseSeeds(m.Seeds)
	}
	if err == nil {
		err = m.Axes.check(len(m.seeds))
	}
	if err == nil && (m.Format != format || m.Version < 1 || m.Axes.size() == 0) {
		err = errors.New("it is not a sweep's manifest")
	}
	if err != nil {
		return m, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return m, nil
}

// id is what ties a record to its sweep. Stored records depend on how it is made.
func (m manifest) id() string { return Digest(m.Content, m.Seeds, m.varied()) }

// varied writes the axes as flags.
func (m manifest) varied() string {
	var words []string
	for _, axis := range m.Axes {
		var values []string
		for _, v := range axis.Values {
			values = append(values, v.YAML)
		}
		words = append(words, "--vary "+axis.Path+"="+strings.Join(values, ","))
	}
	return strings.Join(words, " ")
}

// differsFrom says how this sweep is not the other, or returns "".
func (m manifest) differsFrom(other manifest) string {
	switch {
	case m.Seeds != other.Seeds:
		return fmt.Sprintf("it has --seeds %.200s", m.Seeds)
	case m.varied() != other.varied() && len(m.Axes) == 0:
		return "it has no --vary"
	case m.varied() != other.varied():
		return fmt.Sprintf("it has %.400s", m.varied())
	case m.Content != other.Content:
		return "its files or settings differ; it was begun with " + m.Typed()
	}
	return ""
}

// Typed is the scenario with its flags, as on the command line.
func (m manifest) Typed() string { return ShellLine(append([]string{m.Scenario}, m.Flags...)) }

// Runs is the number of runs. They are numbered from 0, by variant and then by seed.
func (m manifest) Runs() int { return m.Axes.size() * len(m.seeds) }

func (m manifest) variantOf(run int) int { return run / len(m.seeds) }

func (m manifest) seedOf(run int) int64 { return m.seeds[run%len(m.seeds)] }

// replay is the command that shows a run in the studio.
func (m manifest) replay(run int) string {
	return m.Replay(m.seedOf(run), m.Axes.settings(m.variantOf(run)))
}

// Replay is the command that shows the scenario in the studio, with a seed and further settings.
func (m manifest) Replay(seed int64, settings []string) string {
	words := slices.Concat([]string{"instinct", "studio", m.Scenario, "--seed", strconv.FormatInt(seed, 10)}, m.Flags)
	for _, setting := range settings {
		words = append(words, "--set", setting)
	}
	return ShellLine(words)
}

var plainWord = regexp.MustCompile(`^[\w./-][\w./=:,+-]*$`)

// ShellLine quotes words for a POSIX shell.
func ShellLine(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
