# Not yet built or run: see docs/deployment.md.
FROM python:3.12-slim

COPY requirements/run.txt /tmp/anamna/requirements.txt
RUN pip install --no-cache-dir --requirement /tmp/anamna/requirements.txt
COPY pyproject.toml README.md LICENSE NOTICE /tmp/anamna/
COPY src /tmp/anamna/src
RUN pip install --no-cache-dir --no-deps /tmp/anamna \
    && useradd --create-home --uid 10001 anamna \
    && install --directory --owner anamna --mode 700 /data

USER anamna
ENV ANAMNA_HOME=/data ANAMNA_LOG_FORMAT=json
# Fetches the sentence encoder and fills the caches, so that a container starts with no network.
RUN python -c "from anamna.settings import Settings; from anamna.wiring import build_dialogue; list(build_dialogue(Settings()).languages)"

VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health/ready', timeout=8)"]
ENTRYPOINT ["anamna"]
CMD ["serve", "--host", "0.0.0.0"]
