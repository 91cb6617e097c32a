# Put DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up -d
services:
  bot:
    build: .
    command: run
    restart: unless-stopped
    stop_grace_period: 15s
    env_file: .env
    environment:
      DATABASE_URL: postgres://tilesleuth:${POSTGRES_PASSWORD:?set it in .env}@database/tilesleuth
      HTTP_ADDR: 0.0.0.0:9090
    ports:
      - 127.0.0.1:9090:9090
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tilesleuth
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username tilesleuth
      interval: 5s
      start_period: 30s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
