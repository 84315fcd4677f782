# Not yet run: see docs/deployment.md.
services:
  anamna:
    build: .
    command: [serve, --host, 0.0.0.0, --workers, "${WORKERS:-2}"]
    environment:
      ANAMNA_DATABASE_URL: postgresql://anamna@database/anamna
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # Only this host can reach the port, so its proxy is believed about a caller's address.
      FORWARDED_ALLOW_IPS: "*"
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    depends_on:
      database: {condition: service_healthy}
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: anamna
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, anamna]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  database:
