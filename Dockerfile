# The server, with its live rooms. docs/hosts/releases.md says how to run it.
FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package graphe

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 graphe && install --directory --owner graphe --mode 700 /data
COPY --from=build /source/target/release/graphe /usr/local/bin/
USER 10001
ENV GRAPHE_DATA_DIR=/data
VOLUME /data
EXPOSE 2008
HEALTHCHECK CMD ["graphe", "health", "--port", "2008"]
# What follows the image's name in `docker run` is added to these options.
ENTRYPOINT ["graphe", "play", "--no-open", "--host", "0.0.0.0", "--port", "2008"]
