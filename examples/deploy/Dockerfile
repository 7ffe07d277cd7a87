# From the checkout's root: docker build --file examples/deploy/Dockerfile --tag wellness .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run prepare && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/dist dist
COPY --from=build /app/locales locales
COPY --from=build /app/examples/demo examples/demo
RUN ln -s /app/dist/cli.js /usr/local/bin/wellness && install -d -o 1000 -g 1000 -m 700 /data

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# The base image's user, node. It can write to the volume, and not to the program.
USER 1000:1000
VOLUME /data
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --timeout=15s --start-period=5m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["wellness", "serve"]
