# Added to compose.yaml, this keeps the data in PostgreSQL.
services:
  knockwood:
    depends_on:
      postgresql:
        condition: service_healthy
    environment:
      KNOCKWOOD_DATABASE_URL: postgresql://knockwood@postgresql/knockwood
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}

  postgresql:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: knockwood
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgresql:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's set-up runs a server that has only a local socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=knockwood]
      interval: 5s
      start_period: 1m

volumes:
  postgresql:
