# The full image has the compiler that better-sqlite3 needs where it can't download its binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm ci --omit=dev

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/data data
COPY deploy/entrypoint.sh ./
RUN install -d -o node -g node -m 700 /data
USER node
ENV DATABASE_PATH=/data/morale-bot.db
VOLUME /data
ENTRYPOINT ["sh", "/app/entrypoint.sh"]
CMD ["run"]
