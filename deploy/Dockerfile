FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres]" \
    && rm -r /src \
    && useradd --system --create-home restride \
    && install -d -o restride -m 0700 /data /key
USER restride
ENV RESTRIDE_DATA_DIR=/data RESTRIDE_KEY_FILE=/key/restride.key RESTRIDE_HTTP_HOST=0.0.0.0
VOLUME ["/data", "/key"]
EXPOSE 8750
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8750/healthz')"]
ENTRYPOINT ["restride"]
CMD ["run"]
