package discordtest

import "slices"

// entryPointCommand is the type of the command that launches an Activity.
const entryPointCommand = 4

// EnableActivities gives the application an entry point, which no bulk overwrite may leave out.
func (d *Discord) EnableActivities() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.entryPoint = []command{{ID: d.newID(messageIDs), Handler: 2, option: option{Type: entryPointCommand, Name: "launch", Description: "Launch an activity"}}}
}

func (d *Discord) listCommands(*call) (any, *apiError) {
	return append(append([]command{}, d.commands[""]...), d.entryPoint...), nil
}

// withoutEntryPoint gives the slash commands of a global overwrite.
func (d *Discord) withoutEntryPoint(commands []command) ([]command, *apiError) {
	for _, kept := range d.entryPoint {
		if !slices.ContainsFunc(commands, func(c command) bool { return c.Type == kept.Type && c.Handler == kept.Handler }) {
			return nil, errEntryPoint
		}
	}
	return slices.DeleteFunc(commands, func(c command) bool { return c.Type == entryPointCommand }), nil
}
