FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# The locked versions. Building the package builds the browser client, with Node from a wheel.
RUN pip install --no-cache-dir 'uv>=0.9' \
    && UV_PROJECT_ENVIRONMENT=/opt/knockwood uv sync --frozen --no-editable --compile-bytecode

FROM python:3.13-slim
RUN useradd --uid 5252 --home-dir /data --no-create-home knockwood \
    && install -d -o knockwood -g knockwood -m 700 /data
COPY --from=build /opt/knockwood /opt/knockwood
ENV PATH=/opt/knockwood/bin:$PATH KNOCKWOOD_HOST=0.0.0.0 KNOCKWOOD_PORT=5252 KNOCKWOOD_DATA_DIR=/data
USER 5252
WORKDIR /data
VOLUME /data
EXPOSE 5252
# The first start after an upgrade migrates the database, which can take a while.
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['KNOCKWOOD_PORT']), timeout=5); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["knockwood"]
CMD ["serve", "--no-browser"]
