package maps

import "umpire/engine/game"

// span is a range of whole inches, both ends included.
type span struct{ least, most int }

// scenery is a kind of terrain. No two kinds share a name.
type scenery struct {
	names        []string
	traits       game.Terrain
	width, depth span
	// natural scenery has its corners cut.
	natural bool
}

var (
	woods = scenery{
		names:  []string{"Oaks", "Pines", "Birches", "Thicket", "Orchard", "Alders", "Yews"},
		traits: game.Terrain{Cover: 1, Difficult: true, BlocksSight: true},
		width:  span{7, 9}, depth: span{6, 7}, natural: true,
	}
	ruins = scenery{
		names:  []string{"Chapel", "Old Mill", "Foundry", "Manor", "Library", "Keep", "Tannery"},
		traits: game.Terrain{Cover: 2, Difficult: true, BlocksSight: true},
		width:  span{6, 8}, depth: span{5, 7},
	}
	earthworks = scenery{
		names:  []string{"Redoubt", "Sandbags", "Trenches", "Stockade", "Gun Pit"},
		traits: game.Terrain{Cover: 2},
		width:  span{6, 8}, depth: span{5, 6},
	}
	fields = scenery{
		names:  []string{"Wheatfield", "Vineyard", "Graveyard", "Paddock", "Market"},
		traits: game.Terrain{Cover: 1},
		width:  span{6, 9}, depth: span{5, 6},
	}
	scrub = scenery{
		names:  []string{"Gorse", "Craters", "Brambles", "Reeds", "Rubble"},
		traits: game.Terrain{Cover: 1, Difficult: true},
		width:  span{6, 8}, depth: span{6, 6}, natural: true,
	}
	buildings = scenery{
		names:  []string{"Silo", "Barn", "Tower", "Bunker", "Depot"},
		traits: game.Terrain{BlocksSight: true, Impassable: true},
		width:  span{4, 6}, depth: span{3, 5},
	}
	walls = scenery{
		names:  []string{"Long Wall", "High Wall", "Rampart", "Palisade"},
		traits: game.Terrain{BlocksSight: true, Impassable: true},
		width:  span{5, 7}, depth: span{1, 1},
	}
)

// role is a piece that red's half of a table needs.
type role struct {
	kinds []*scenery
	// south is where its south side may lie.
	south span
}

var (
	blocksSight = []*scenery{&woods, &ruins}

	// No role puts cover on the prisoners' line, where it would make a guard that never stirs all but unbeatable.
	quickRoles = []role{
		{blocksSight, span{15, 17}},
		{[]*scenery{&earthworks}, span{1, 2}},
		{[]*scenery{&fields, &scrub}, span{1, 2}},
		{[]*scenery{&buildings}, span{14, 18}},
		{[]*scenery{&walls, &fields, &scrub}, span{15, 18}},
	}
	standardRoles = append([]role{{blocksSight, span{15, 16}}}, quickRoles...)

	placeFirstNames = []string{"Bleak", "Cinder", "Gallows", "Hollow", "Iron", "Raven", "Salt", "Thorn", "Winter", "Wolf"}
	placeLastNames  = []string{"Crossing", "Fields", "Ford", "Gap", "Heath", "March", "Moor", "Reach", "Ridge", "Vale"}
)
