# Umpire's settings. Copy this file to config.yaml, which `umpire serve` reads
# from its working directory, or name another with --config. Every key is
# optional, and is shown with its default. `umpire check config.yaml` tries it.
# A relative path starts from the directory that holds this file.

# A file that holds the bot's token and nothing else. The environment variable
# UMPIRE_TOKEN, if it is set, is used instead. The token never goes in this file.
# token_file: /run/secrets/umpire-token

# The directory for the store, which holds every game. It is made if need be,
# and one process at a time may use it. Without this key it is umpire-data in
# the working directory. Keep it on an encrypted volume. If the environment
# variable UMPIRE_DATABASE_URL is set, the store is in PostgreSQL instead.
# data: /var/lib/umpire

# The most that the store may grow to, in MB. Past it orders are refused, and
# nothing is lost. 0 leaves the disk as the only limit.
store_limit_mb: 0

# What the games and leagues of one server, and the games of one person on it, may store.
server_limit_mb: 4000
person_limit_mb: 250

backups:
  # Where they go. Without this key it is backups, in the data directory. They
  # hold all that the store does, so prefer another disk, also encrypted.
  # directory: /mnt/backups/umpire
  # The hours between backups while the bot runs. 0 takes them only on demand.
  every_hours: 24
  # How many to keep. The oldest goes once a new one has been checked.
  keep: 7

# /healthz and Prometheus /metrics, over HTTP with no password.
monitor:
  # The port, such as 9464. 0 serves neither.
  port: 0
  # The address to listen on. In a container, use 0.0.0.0 to let others in.
  host: 127.0.0.1

# Discord's interactions by signed HTTP, in place of the gateway, so that several
# processes can share them. docs/cluster.md describes this.
interactions:
  # The port that your load balancer sends them to. 0 uses the gateway.
  port: 0
  # The address to listen on. In a container, use 0.0.0.0.
  host: 127.0.0.1

# The web board, which docs/hosting-web.md describes.
web:
  # The address that players open, served by your reverse proxy. Without this
  # key no port opens, and posts have no button for the board.
  # public_url: https://umpire.example.org
  # Where it listens for the proxy. In a container, use the host 0.0.0.0.
  port: 8080
  host: 127.0.0.1
  # A file that holds the application's client secret, to run the board as a
  # Discord Activity. UMPIRE_CLIENT_SECRET, if it is set, is used instead.
  # client_secret_file: /run/secrets/umpire-client-secret

# The log goes to standard error.
log:
  # debug, info, warn or error. debug adds a line for every command.
  level: info
  # text or json.
  format: text

# The number of gateway connections, up to 256. 0 takes Discord's
# recommendation at each start, which is one for a bot in under 1,000 servers.
shards: 0

# House values: any tunable value of the rules, by the name that
# "umpire values" gives it. They apply to new games. A game keeps the values that it
# began with, and its first post lists those that differ from the defaults.
values:
  # edge.short-range: 6
