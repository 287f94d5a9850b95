version: "2"
run:
  timeout: 20m
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocyclo:
      min-complexity: 20
    misspell:
      locale: UK
      mode: restricted
    # The shape of the code. Most rules deny all of our packages, then allow some. A name is a
    # prefix unless it ends in $. Tests may wire more than the code that they test.
    depguard:
      rules:
        leaves:
          files: ["${base-path}/internal/**"]
          list-mode: lax
          allow: [umpire/internal/]
          deny:
            - {pkg: umpire/, desc: internal holds only leaves}
        engine:
          files: ["${base-path}/engine/**"]
          list-mode: lax
          allow: [umpire/engine, umpire/internal/]
          deny:
            - {pkg: umpire/, desc: "the engine knows no use-case, front end, picture or store"}
        rulesets:
          files: ["${base-path}/engine/internal/ruleset/**"]
          deny:
            - {pkg: umpire/engine/internal/mission/, desc: a ruleset names no mission}
        missions:
          files: ["${base-path}/engine/internal/mission/**"]
          deny:
            - {pkg: umpire/engine/internal/ruleset/, desc: a mission names no ruleset}
        render:
          files: ["${base-path}/render/**", "!${base-path}/render/leaguechart/**", "!$test"]
          list-mode: lax
          allow: [umpire/engine/game, umpire/internal/, umpire/render]
          deny:
            - {pkg: umpire/, desc: render reads engine/game alone}
        league-charts:
          files: ["${base-path}/render/leaguechart/**", "!$test"]
          list-mode: lax
          allow: [umpire/app/leagues, umpire/engine/game, umpire/internal/, umpire/render]
          deny:
            - {pkg: umpire/, desc: leaguechart only turns leagues into what render draws}
        store:
          files: ["${base-path}/store/**"]
          list-mode: lax
          allow: [umpire/store]
          deny:
            - {pkg: umpire/, desc: the store holds bytes and imports nothing of ours}
        app:
          files: ["${base-path}/app/**"]
          list-mode: lax
          allow: [umpire/app, umpire/engine, umpire/internal/, umpire/store]
          deny:
            - {pkg: umpire/, desc: a use-case knows no front end and no renderer}
        games:
          files: ["${base-path}/app/games/**", "!$test"]
          deny:
            - {pkg: umpire/app/leagues, desc: leagues listen to games}
            - {pkg: umpire/app/privacy, desc: privacy calls games}
            - {pkg: umpire/app/tutorial, desc: the tutorial listens to games}
        bot:
          files: ["${base-path}/bot/**", "!$test"]
          list-mode: lax
          allow: [umpire/app, umpire/bot, umpire/engine/game, umpire/engine/notation, umpire/internal/, umpire/render, umpire/store$]
          deny:
            - {pkg: umpire/, desc: "a front end holds no unredacted game, and knows no other front end and no backend"}
        web:
          files: ["${base-path}/web/**", "!$test"]
          list-mode: lax
          allow: [umpire/app, umpire/engine/game, umpire/engine/notation, umpire/internal/, umpire/render, umpire/store$, umpire/web]
          deny:
            - {pkg: umpire/, desc: "a front end holds no unredacted game, and knows no other front end and no backend"}
        command:
          files: ["${base-path}/cmd/**", "!$test"]
          list-mode: lax
          allow: [umpire/bot/terminal]
          deny:
            - {pkg: umpire/bot, desc: only server wires a front end}
            - {pkg: umpire/store, desc: only server opens a store}
            - {pkg: umpire/web, desc: only server wires a front end}
        backends:
          files: ["$all", "!${base-path}/server/**", "!${base-path}/store/**", "!${base-path}/app/apptest/**", "!$test"]
          deny:
            - {pkg: umpire/store/, desc: only server picks a backend}
        raw-games:
          files: ["$all", "!${base-path}/app/apptest/**", "!$test"]
          deny:
            - {pkg: umpire/app/apptest, desc: only tests read a game unredacted}
        discord:
          files: ["$all", "!${base-path}/bot/discord/**", "!$test"]
          deny:
            - {pkg: github.com/bwmarrin/discordgo, desc: only the discord package speaks to Discord}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
