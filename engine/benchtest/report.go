package benchtest

import (
	"slices"
	"testing"
	"time"
)

// Report gives a time in milliseconds, in place of the benchmark's own.
func Report(b *testing.B, name string, d time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(d.Seconds()*1000, name+"-ms")
}

// Compare reports a processor time, and how many times less than the baseline's it is.
func Compare(b *testing.B, name string, cpu, baseline time.Duration) {
	Report(b, "baseline", baseline)
	Report(b, name, cpu)
	b.ReportMetric(float64(baseline)/float64(cpu), "baseline/"+name)
}

// Percentile sorts the times, and gives the one that p in a hundred come before.
func Percentile(times []time.Duration, p int) time.Duration {
	slices.Sort(times)
	return times[min(len(times)*p/100, len(times)-1)]
}

// Mean gives the average time.
func Mean(times []time.Duration) (sum time.Duration) {
	for _, t := range times {
		sum += t
	}
	return sum / time.Duration(len(times))
}

// Sample picks at most n of a list, evenly spread.
func Sample[T any](all []T, n int) []T {
	picked := make([]T, min(n, len(all)))
	for i := range picked {
		picked[i] = all[i*len(all)/len(picked)]
	}
	return picked
}
