package check

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"umpire/app/leagues/season"
)

var sheetExtensions = []string{".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers"}

// isResults reports whether a file is meant as a league's results, whether or not they are sound.
func isResults(path string, file []byte) bool {
	return slices.Contains(sheetExtensions, strings.ToLower(filepath.Ext(path))) || season.IsResults(file)
}

// resultsReport is the standings that a results file comes to.
type resultsReport struct {
	Kind      string       `json:"kind"`
	Rounds    int          `json:"rounds"`
	Matches   int          `json:"matches"`
	Standings []season.Row `json:"standings"`
	Warnings  []string     `json:"warnings,omitempty"`
}

func checkResults(file []byte) (resultsReport, error) {
	results, err := season.ReadResults(file)
	if err != nil {
		return resultsReport{}, err
	}
	last := results.Matches[len(results.Matches)-1]
	return resultsReport{Kind: "results", Rounds: last.Round, Matches: len(results.Matches), Standings: results.Table(), Warnings: results.Names.Lookalikes()}, nil
}

func (r resultsReport) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Sound results: %d players, up to round %d. A win or a bye counts 1, and a draw 0.5.\n", len(r.Standings), r.Rounds)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "rank\tpoints\tBuchholz\tSonneborn-Berger\tplayer")
	for _, row := range r.Standings {
		fmt.Fprintf(table, "\n%d\t%v\t%v\t%v\t%s", row.Rank, row.Points, row.Buchholz, row.SonnebornBerger, row.Name)
	}
	_ = table.Flush() // A strings.Builder takes everything.
	return strings.Join(append([]string{text.String()}, r.Warnings...), "\n")
}
