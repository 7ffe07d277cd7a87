# For a Linux machine with Docker Compose 2.24 or later. The steps are in docs/self-hosting.md.
name: wellness

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: { driver: local }

services:
  wellness:
    <<: *service
    build: { context: ../.., dockerfile: examples/deploy/Dockerfile }
    # Any other setting, such as MAIL_FROM or a payment key.
    env_file: [{ path: settings.env, required: false }]
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set it in .env}
      SMTP_URL: ${SMTP_URL:?Set it in .env}
      WELLNESS_SECRET: ${WELLNESS_SECRET:?Set it in .env}
      DATABASE_URL: postgres://wellness:${POSTGRES_PASSWORD:?Set it in .env}@postgres/wellness
      STUN_URLS: stun:${DOMAIN}:3478
      TURN_URLS: turn:${DOMAIN}:3478,turn:${DOMAIN}:3478?transport=tcp
      TURN_SECRET: ${TURN_SECRET:?Set it in .env}
      # Caddy calls from the machine itself, which a container sees as its network's gateway.
      TRUSTED_PROXIES: &gateway 172.30.57.1
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["data:/data"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # On SIGTERM it first finishes the requests, payments and mail in flight.
    stop_grace_period: 2m
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: wellness
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wellness]
      interval: 5s
      start_period: 1m

  caddy:
    <<: *service
    image: caddy:2
    # Behind a published port, every IPv6 client would seem to come from one address.
    network_mode: host
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

  coturn:
    <<: *service
    image: coturn/coturn:4
    network_mode: host
    command: [-c, /etc/coturn/turnserver.conf]
    configs: [{ source: coturn, target: /etc/coturn/turnserver.conf }]

configs:
  # Here and not on the command line, where every user of the machine could read the secret.
  coturn:
    content: |
      realm=${DOMAIN}
      use-auth-secret
      static-auth-secret=${TURN_SECRET:?Set it in .env}
      ${TURN_ADDRESSES:+external-ip=${TURN_ADDRESSES}}
      listening-port=3478
      min-port=49152
      max-port=65535
      log-file=stdout
      fingerprint
      no-cli
      no-software-attribute
      no-rfc5780
      # A call is encrypted from one browser to the other.
      no-tls
      no-dtls
      # Every caller holds a password, so the relay must be no way into this machine's networks.
      no-tcp-relay
      no-multicast-peers
      denied-peer-ip=0.0.0.0-0.255.255.255
      denied-peer-ip=10.0.0.0-10.255.255.255
      denied-peer-ip=100.64.0.0-100.127.255.255
      denied-peer-ip=127.0.0.0-127.255.255.255
      denied-peer-ip=169.254.0.0-169.254.255.255
      denied-peer-ip=172.16.0.0-172.31.255.255
      denied-peer-ip=192.0.0.0-192.0.0.255
      denied-peer-ip=192.168.0.0-192.168.255.255
      denied-peer-ip=198.18.0.0-198.19.255.255
      denied-peer-ip=240.0.0.0-255.255.255.255
      denied-peer-ip=::ffff:0:0-::ffff:ffff:ffff
      denied-peer-ip=64:ff9b::-64:ff9b:ffff:ffff:ffff:ffff:ffff:ffff
      denied-peer-ip=2002::-2002:ffff:ffff:ffff:ffff:ffff:ffff:ffff
      denied-peer-ip=fc00::-feff:ffff:ffff:ffff:ffff:ffff:ffff:ffff

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.57.0/24, gateway: *gateway }]

volumes:
  data:
  postgres:
  caddy:
