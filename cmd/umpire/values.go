package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"umpire/engine"
)

type valuesCommand struct{}

func (valuesCommand) Run() error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tDEFAULT\tRANGE\tRULE\tSETS")
	for _, v := range engine.Catalogue().Tunables {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", v.Name, v.Default, v.Range, v.Rule, v.About)
	}
	return table.Flush()
}
