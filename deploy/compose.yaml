# From the repository's root: UMPIRE_TOKEN='the token' docker compose -f deploy/compose.yaml up -d
name: umpire
services:
  umpire:
    build: ..
    environment:
      UMPIRE_TOKEN: ${UMPIRE_TOKEN:?set UMPIRE_TOKEN to the bot's token}
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:
