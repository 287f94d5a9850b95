package library

import (
	"errors"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// PersonalTables lists those whose keys start with a PersonKey.
func PersonalTables() []records.AnyTable {
	return []records.AnyTable{forceLabels, forceFiles, keptFactions, importedMaps, importedMissions, importedFactions, pending, builds}
}

// ServerTables lists the rest.
func ServerTables() []records.AnyTable {
	return []records.AnyTable{mapLabels, missionLabels, factionLabels}
}

// ForgetShared removes the maps, missions and factions that a person imported. Games, leagues and saved forces have their own copies.
func ForgetShared(tx store.Tx, who app.Actor) (err error) {
	for _, kind := range sharedKinds {
		c := Of(who, kind)
		own, failure := c.imported.All(tx, who.Key())
		err = errors.Join(err, failure)
		for _, name := range own {
			err = errors.Join(err, c.remove(tx, name))
		}
	}
	return err
}

// PersonalFile is a file that a person brought.
type PersonalFile struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Text string `json:"text"`
}

// FilesOf gives a person's files, and any force that they are building.
func FilesOf(tx store.Reader, who app.Actor) (files []PersonalFile, building *game.Build, err error) {
	for key, label := range forceLabels.Readable(tx, who.Key()) {
		file, failure := forceFiles.OrZero(tx, key)
		files, err = append(files, PersonalFile{"force", label.Name, string(file)}), errors.Join(err, failure)
	}
	for _, kind := range sharedKinds {
		c := Of(who, kind)
		for _, name := range c.imported.Readable(tx, who.Key()) {
			file, failure := c.files.OrZero(tx, c.owner+NameKey(name))
			files, err = append(files, PersonalFile{string(kind), name, string(file)}), errors.Join(err, failure)
		}
	}
	for _, unsaved := range pending.Readable(tx, who.Key()) {
		files = append(files, PersonalFile{"unsaved", unsaved.Label.Name, string(unsaved.File)})
	}
	for _, build := range builds.Readable(tx, who.Key()) {
		building = &build.Build
	}
	return files, building, err
}
