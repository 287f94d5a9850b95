package benchtest

import (
	"encoding/gob"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

const (
	boardsVariable = "UMPIRE_BASELINE_BOARDS"
	baselineBoards = 24
)

var baselineFigure = regexp.MustCompile(`([\d.]+) baseline-ms`)

// Baseline gives the mean processor time to draw a sample of the boards afresh with gg and encode
// them with image/png. That takes render's private parts, so its BenchmarkBaseline is run to do it.
func Baseline(b *testing.B, boards []Board) time.Duration {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), "boards"))
	if err == nil {
		err = errors.Join(gob.NewEncoder(file).Encode(Sample(boards, baselineBoards)), file.Close())
	}
	if err != nil {
		b.Fatal(err)
	}
	run := exec.CommandContext(b.Context(), "go", "test", "umpire/render", "-run=^$", "-bench=^BenchmarkBaseline$", "-benchtime=1x")
	run.Env = append(os.Environ(), boardsVariable+"="+file.Name())
	out, err := run.CombinedOutput()
	figure := baselineFigure.FindSubmatch(out)
	if err != nil || figure == nil {
		b.Fatalf("the baseline failed: %v\n%s", err, out)
	}
	cpu, err := time.ParseDuration(string(figure[1]) + "ms")
	if err != nil {
		b.Fatal(err)
	}
	return cpu
}

// AskedFor gives the boards that Baseline started this process for. Otherwise it skips the benchmark.
func AskedFor(b *testing.B) (boards []Board) {
	b.Helper()
	path := os.Getenv(boardsVariable)
	if path == "" {
		b.Skip("other packages' benchmarks run this one")
	}
	file, err := os.Open(path)
	if err == nil {
		err = errors.Join(gob.NewDecoder(file).Decode(&boards), file.Close())
	}
	if err != nil {
		b.Fatal(err)
	}
	return boards
}
