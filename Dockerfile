FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/hotels \
    && /opt/hotels/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home hotels \
    && install -d -o hotels -g hotels /var/lib/hotels
COPY --from=build /opt/hotels /opt/hotels
ENV PATH=/opt/hotels/bin:$PATH \
    HOTELS_DATABASE=/var/lib/hotels/hotels.db
USER 10001
WORKDIR /var/lib/hotels
VOLUME /var/lib/hotels
ENTRYPOINT ["hotels"]
CMD ["run"]
