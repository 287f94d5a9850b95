package main

import "umpire/server"

type forgetCommand struct {
	configFlag
	User   string `placeholder:"ID" xor:"whom" required:"" help:"Forget this person on every server, as /me forget does."`
	Server string `placeholder:"ID" xor:"whom" required:"" help:"Delete all of this server's games, leagues, maps and people."`
}

func (c forgetCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	return c.report(func(config server.Config) (string, error) {
		if c.Server != "" {
			return server.ForgetServer(ctx, config, c.Server)
		}
		return server.ForgetUser(ctx, config, c.User)
	})
}

type showCommand struct {
	configFlag
	User string `placeholder:"ID" required:"" help:"The person's Discord id."`
}

func (c showCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	return c.report(func(config server.Config) (string, error) { return server.ShowUser(ctx, config, c.User) })
}

type removeNameCommand struct {
	configFlag
	Server string `placeholder:"ID" required:"" help:"The server's Discord id."`
	Game   int    `placeholder:"NUMBER" xor:"where" required:"" help:"The game, by the number in its thread's name."`
	League string `placeholder:"NAME" xor:"where" required:"" help:"The league, by its name or number. Its games are included."`
	Name   string `arg:"" help:"The words to remove, in quotes if there are several."`
}

func (c removeNameCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	return c.report(func(config server.Config) (string, error) {
		return server.RemoveName(ctx, config, c.Server, c.Game, c.League, c.Name)
	})
}
