# Knockwood on SQLite, behind Caddy for HTTPS. Settings go in a file named .env, beside this one.
name: knockwood

services:
  knockwood:
    build: ..
    restart: unless-stopped
    init: true
    env_file:
      - path: .env
        required: false
    environment:
      KNOCKWOOD_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      # Docker picks Caddy's address from these. Do not publish this service's port.
      KNOCKWOOD_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      # Each socket is an open file.
      nofile: 65536

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [knockwood]
    environment:
      DOMAIN: ${DOMAIN}
      NODES: knockwood:5252
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile: 65536

volumes:
  data:
  certificates:
