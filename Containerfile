# The server alone, keeping its games in /data. deploy/compose.yaml adds PostgreSQL and TLS.
FROM docker.io/library/python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/spades
RUN uv sync --no-dev --no-editable --compile-bytecode --extra postgres

FROM docker.io/library/python:3.13-slim
RUN useradd --system --create-home --uid 10001 spades && install -d -m 700 -o spades /data
COPY --from=build /opt/spades /opt/spades
ENV PATH=/opt/spades/bin:$PATH
USER spades
VOLUME /data
EXPOSE 7213
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:7213/healthz')"]
# Arguments would replace a CMD. They follow these instead, and may override them.
ENTRYPOINT ["spades", "serve", "--host", "0.0.0.0", "--data", "/data"]
