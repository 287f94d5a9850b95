# Three processes on PostgreSQL, behind Caddy. docs/cluster.md has the steps.
name: umpire-cluster

x-umpire: &umpire
  build: ../..
  image: umpire
  environment:
    UMPIRE_TOKEN: ${UMPIRE_TOKEN:?set UMPIRE_TOKEN to the bot's token}
    UMPIRE_DATABASE_URL: postgres://umpire@db/umpire?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a long random word}
  depends_on:
    db: {condition: service_healthy}
  restart: unless-stopped
  stop_grace_period: 25s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  umpire-1:
    <<: *umpire
    volumes: ["data-1:/data", "backups:/backups", "./config.yaml:/data/config.yaml:ro"]
  umpire-2:
    <<: *umpire
    volumes: ["data-2:/data", "backups:/backups", "./config.yaml:/data/config.yaml:ro"]
  umpire-3:
    <<: *umpire
    volumes: ["data-3:/data", "backups:/backups", "./config.yaml:/data/config.yaml:ro"]

  db:
    image: postgres:15
    environment:
      POSTGRES_USER: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["db:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, umpire]
      interval: 5s
      retries: 12
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      UMPIRE_DOMAIN: ${UMPIRE_DOMAIN:?set UMPIRE_DOMAIN to a name that leads to this machine}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

volumes:
  data-1:
  data-2:
  data-3:
  backups:
  db:
  certificates:
