# Every process has the same config. config.example.yaml explains each key.
interactions:
  host: 0.0.0.0
  port: 8081
web:
  # For the web board, put your UMPIRE_DOMAIN here.
  # public_url: https://umpire.example.org
  host: 0.0.0.0
backups:
  directory: /backups
