package cache

import "testing"

func TestACacheKeepsToItsBudget(t *testing.T) {
	const budget, least = 1000, 4
	c := New[int, string](budget, least)
	for n := range 1000 {
		c.Add(n/2, "small", budget/100)
	}
	c.Replace(499, "replaced")
	c.Replace(0, "long gone")
	if latest, _ := c.Get(499); latest != "replaced" || c.items.Len() != 100 {
		t.Errorf("%d items are kept, and the latest is %q", c.items.Len(), latest)
	}
	c.Add(0, "large", 2*budget)
	if _, kept := c.Get(0); !kept || c.items.Len() != least {
		t.Errorf("%d items are kept; the large one is among them: %t", c.items.Len(), kept)
	}
}

func TestTheFirstItemStaysUntilItIsRemoved(t *testing.T) {
	c := New[string, int](2, 0)
	c.GetOrAdd("a", 1, 1)
	if kept, found := c.GetOrAdd("a", 2, 1); !found || kept != 1 {
		t.Errorf("kept %d, %v", kept, found)
	}
	c.Add("b", 3, 1)
	c.Remove("b")
	c.Add("c", 4, 1)
	if _, found := c.Get("a"); !found {
		t.Error("a removed item still counts against the budget")
	}
}
