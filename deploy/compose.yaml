# Two replicas behind nginx. Put cert.pem and key.pem in deploy/tls/ first: see docs/hosting.md.
name: robowright

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 25s
  logging:
    driver: local # Rotates, where the default driver fills the disk.

services:
  robowright:
    <<: *confined
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    cap_drop: [ALL]
    environment:
      ROBOWRIGHT_WORKERS: 1
      ROBOWRIGHT_CORS_ORIGINS: ${ROBOWRIGHT_CORS_ORIGINS:-}
    deploy:
      replicas: ${REPLICAS:-2}
      resources:
        limits:
          cpus: "1"
          memory: 512M

  nginx:
    <<: *confined
    image: nginx:1.28-alpine
    ports:
      - "${PUBLISH:-127.0.0.1:8443}:8443"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    depends_on:
      robowright:
        condition: service_healthy
        restart: true # nginx looks up the replicas' addresses only when it starts.
