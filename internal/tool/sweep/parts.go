package sweep

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/sim"
)

const partSuffix = ".part"

// Journal is the finished runs in a folder that has been claimed, each under a number.
type Journal struct {
	Dir     string
	ID      string // ties a record to what it was played for
	Metrics []sim.Metric
}

func (f *Folder) journal() Journal { return Journal{f.dir, f.id(), f.measured().Metrics} }

// part is a file of records, a line each: a checksum, a space and JSON. Only the process that made
// it ever writes to it, so none has to wait for another, or mend what a dead one has left.
type part struct {
	file    *os.File
	id      string
	metrics []sim.Metric
	synced  time.Time
}

func (j Journal) newPart(shard Shard) (*part, error) {
	name := fmt.Sprintf("%d-of-%d-%s%s", shard.Index, shard.Count, rand.Text(), partSuffix)
	file, err := os.OpenFile(filepath.Join(j.Dir, runsName, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return &part{file: file, id: j.ID, metrics: j.Metrics}, err
}

// add stores a record, which from then on outlives the process. To outlive the machine it must reach
// the disk, which is too slow to wait for after each of many short runs.
func (p *part) add(r record) error {
	data, err := r.encode(p.metrics)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(p.file, "%s %s\n", checksum(p.id, data), data); err != nil || time.Since(p.synced) < time.Second {
		return err
	}
	p.synced = time.Now()
	return p.file.Sync()
}

func (p *part) close() error { return cmp.Or(p.file.Sync(), p.file.Close()) }

// checksum takes in the sweep's id, so a part that strays into another sweep's folder does not count.
func checksum(id string, data []byte) string {
	return fmt.Sprintf("%08x", crc32.Update(crc32.ChecksumIEEE([]byte(id)), crc32.IEEETable, data))
}

// scan visits every sound record, and returns the numbers of shards that the sweep has been cut into.
// A run may come more than once. One whose record is torn or damaged does not come at all.
func (j Journal) scan(visit func(r record, sum string)) (shardCounts []int, err error) {
	entries, err := os.ReadDir(filepath.Join(j.Dir, runsName))
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), partSuffix) {
			continue
		}
		if err := j.scanPart(filepath.Join(j.Dir, runsName, entry.Name()), visit); err != nil {
			return nil, err
		}
		var shard Shard
		if _, err := fmt.Sscanf(entry.Name(), "%d-of-%d-", &shard.Index, &shard.Count); err == nil && shard.Count > 1 {
			shardCounts = append(shardCounts, shard.Count)
		}
	}
	slices.Sort(shardCounts)
	return slices.Compact(shardCounts), nil
}

func (j Journal) scanPart(path string, visit func(r record, sum string)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewReader(file)
	for {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		sum, data, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
		if string(sum) != checksum(j.ID, data) {
			continue
		}
		if r, err := decodeRecord(data); err == nil {
			visit(r, string(sum))
		}
	}
}

// Read returns all runs by their numbers.
func (j Journal) Read() (map[int]sim.Result, error) {
	results := map[int]sim.Result{}
	_, err := j.scan(func(r record, _ string) { results[r.Run] = r.Result })
	return results, err
}

// scan visits the records whose numbers the sweep has.
func (f *Folder) scan(visit func(r record, sum string)) (shardCounts []int, err error) {
	runs := f.Runs()
	return f.journal().scan(func(r record, sum string) {
		if r.Run >= 0 && r.Run < runs {
			visit(r, sum)
		}
	})
}

// Pending lists the runs of a shard that nobody has finished, and says how many runs it has in all.
func (f *Folder) Pending(shard Shard) (pending []int, all int, err error) {
	done := make([]bool, f.Runs())
	if _, err := f.scan(func(r record, _ string) { done[r.Run] = true }); err != nil {
		return nil, 0, err
	}
	for run := shard.Index; run < len(done); run += shard.Count {
		all++
		if !done[run] {
			pending = append(pending, run)
		}
	}
	return pending, all, nil
}
