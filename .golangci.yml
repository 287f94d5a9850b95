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
    depguard:
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - {pkg: umpire/bot, desc: the engine knows no chat}
            - {pkg: umpire/render, desc: the engine draws nothing}
            - {pkg: umpire/store, desc: the engine does no I/O}
        rulesets:
          files: ["**/engine/internal/ruleset/edge/**", "**/engine/internal/ruleset/classic/**"]
          deny:
            - {pkg: umpire/engine/internal/mission/jailbreak, desc: a ruleset names no mission}
            - {pkg: umpire/engine/internal/mission/contested, desc: a ruleset names no mission}
        missions:
          files: ["**/engine/internal/mission/jailbreak/**", "**/engine/internal/mission/contested/**"]
          deny:
            - {pkg: umpire/engine/internal/ruleset/edge, desc: a mission names no ruleset}
            - {pkg: umpire/engine/internal/ruleset/classic, desc: a mission names no ruleset}
        render:
          files: ["**/render/**", "!$test"]
          list-mode: lax
          allow: [umpire/engine/game]
          deny:
            - {pkg: umpire, desc: render reads engine/game alone}
        store:
          files: ["**/store/**", "!$test"]
          deny:
            - {pkg: umpire, desc: the store holds bytes and imports nothing of ours}
        command:
          files: ["**/cmd/**", "!$test"]
          deny:
            - {pkg: umpire/render, desc: cmd wires bot and engine alone}
            - {pkg: umpire/store, desc: cmd wires bot and engine alone}
        discord:
          files: ["$all", "!**/bot/internal/discord/**", "!$test"]
          deny:
            - {pkg: github.com/bwmarrin/discordgo, desc: only the discord package speaks to Discord}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
