package main

import (
	"fmt"

	"umpire/server"
)

type inviteCommand struct {
	configFlag
	Application string `placeholder:"ID" help:"The application's id. The default is read from the token."`
}

func (c inviteCommand) Run() error {
	config, err := server.ReadConfig(c.Config)
	if err != nil {
		return err
	}
	link, err := server.InviteLink(config, c.Application)
	if err != nil {
		return err
	}
	_, err = fmt.Println(link)
	return err
}
