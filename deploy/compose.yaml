# Put RESTRIDE_TELEGRAM_TOKEN, RESTRIDE_CLINICIANS, RESTRIDE_ADMINS and POSTGRES_PASSWORD (letters and digits)
# in deploy/.env, then: docker compose -f deploy/compose.yaml up --build --detach
name: restride
services:
  bot:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file: .env
    environment:
      RESTRIDE_TELEGRAM_TOKEN: ${RESTRIDE_TELEGRAM_TOKEN:?get one from @BotFather}
      RESTRIDE_DATABASE_URL: postgresql://restride:${POSTGRES_PASSWORD:?}@database/restride
    ports: ["127.0.0.1:8750:8750"]
    volumes: ["data:/data", "key:/key"]
    depends_on:
      database: {condition: service_healthy}
    restart: unless-stopped
    stop_grace_period: 20s
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: restride
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=restride]
      interval: 2s
      retries: 30
    restart: unless-stopped
volumes:
  data:
  key:
  database:
