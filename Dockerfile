FROM python:3.11-slim-bookworm AS build
# 1 compiles the engine with mypyc: a faster server, for a few minutes more here.
ARG APNAP_COMPILE=1
RUN if [ "$APNAP_COMPILE" = 1 ]; then \
        apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev; \
    fi
COPY . /source
RUN python -m venv /opt/apnap && /opt/apnap/bin/pip install --no-cache-dir /source

FROM python:3.11-slim-bookworm
COPY --from=build /opt/apnap /opt/apnap
RUN useradd --uid 10001 --no-create-home apnap && install -d -o apnap -g apnap /data
USER apnap
ENV PATH=/opt/apnap/bin:$PATH APNAP_DATA_DIR=/data
VOLUME /data
EXPOSE 8765
ENTRYPOINT ["apnap"]
CMD ["serve", "--host", "0.0.0.0"]
