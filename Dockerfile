FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --create-home --home-dir /data tilesleuth
COPY --from=build /source/target/release/tilesleuth /usr/local/bin/
COPY lexicons/es.* lexicons/gl.* lexicons/CREDITS.md /usr/share/tilesleuth/lexicons/
COPY lexicons/licences /usr/share/tilesleuth/lexicons/licences
ENV LEXICONS_DIR=/usr/share/tilesleuth/lexicons
USER tilesleuth
WORKDIR /data
VOLUME /data
ENTRYPOINT ["tilesleuth"]
CMD ["run"]
