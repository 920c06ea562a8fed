FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci

FROM node:24-slim
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && install -d -o node -g node /data
COPY --from=build /app/dist dist
ENV CODEBREAKER_HOST=0.0.0.0 CODEBREAKER_PORT=2633 CODEBREAKER_DATA=/data
USER node
VOLUME /data
EXPOSE 2633
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.CODEBREAKER_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/node/cli.js", "serve"]
