ARG BUILDER=docker.io/library/node:22-bookworm-slim

FROM ${BUILDER} AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev
COPY . .
RUN node_modules/.bin/bun scripts/build.ts && sh scripts/image-files.sh vhgengine /image

# The executable and the C library: no shell and no package manager. Bun brings its own root certificates.
FROM scratch
COPY --from=build /image/system/ /
COPY --from=build --chown=65532:65532 /image/volume/ /
# The port is left unset, so that a platform's PORT counts.
ENV PATH=/usr/local/bin VHGENGINE_DATA_DIR=/data VHGENGINE_HOST=0.0.0.0
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8787
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["vhgengine", "health"]
ENTRYPOINT ["vhgengine"]
CMD ["serve"]
