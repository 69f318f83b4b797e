# Spades on PostgreSQL, behind Caddy, which gets and renews the TLS certificate.
# docs/postgres.md says what to put in deploy/.env.
name: spades

services:
  proxy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in deploy/.env}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [spades]

  spades:
    build:
      context: ..
      dockerfile: Containerfile
    restart: unless-stopped
    command:
      - --database=postgresql+psycopg://spades@database/spades
      - --public-url=https://${DOMAIN}
      - --workers=${WORKERS:-2}
      - --metrics=0.0.0.0:9213
    environment:
      PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in deploy/.env}
      # No port of this service is published, so every request has come through the proxy.
      FORWARDED_ALLOW_IPS: "*"
    depends_on:
      database:
        condition: service_healthy

  database:
    image: docker.io/library/postgres:15
    restart: unless-stopped
    # Each table under way holds one lock.
    command: [postgres, -c, max_locks_per_transaction=1024]
    environment:
      POSTGRES_USER: spades
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=spades]
      interval: 2s
      retries: 30

networks:
  default:
    # Without it Docker relays IPv6 visitors from its own address, and they share one rate limit.
    # It needs Docker Engine 27 or later. Set IPV6=false on a machine that has IPv6 switched off.
    enable_ipv6: ${IPV6:-true}

volumes:
  certificates:
  games:
