FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -ldflags="-s -w" -o /out/umpire ./cmd/umpire \
	&& mkdir /out/data /out/backups /out/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/umpire /usr/local/bin/umpire
COPY --from=build --chown=65532:65532 /out/data /data
COPY --from=build --chown=65532:65532 /out/backups /backups
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
# The store is /data/umpire-data, and /data/config.yaml is read if it is there.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["/usr/local/bin/umpire", "health"]
ENTRYPOINT ["/usr/local/bin/umpire"]
CMD ["serve"]
