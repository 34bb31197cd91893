"""What the bot counts and times, for Prometheus. No label holds an id, so the number of series is fixed."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
# Memory, CPU time and open files, where the system has /proc.
ProcessCollector(registry=REGISTRY)

# At 1 second the bot acknowledges a click that it cannot answer yet, and at 3 Discord gives up.
SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10)

CLICKS = Counter("hotels_clicks", "Clicks, forms and commands", ["outcome"], registry=REGISTRY)
ANSWER_SECONDS = Histogram(
    "hotels_answer_seconds", "From a click's arrival to its answer", buckets=SECONDS, registry=REGISTRY
)
MOVES_STORED = Counter("hotels_moves_stored", "Changes to tables that were stored", registry=REGISTRY)
FAILED_SHOWS = Counter("hotels_failed_shows", "Times that a table could not be shown", registry=REGISTRY)
FAILED_VIEWS = Counter(
    "hotels_failed_views", "Times that a view gave way to a plainer one", registry=REGISTRY
)
WAKES = Counter("hotels_wakes", "Times that a deadline woke a table", registry=REGISTRY)
PICTURE_SECONDS = Histogram(
    "hotels_picture_seconds", "Drawing and encoding a picture", buckets=SECONDS, registry=REGISTRY
)

# These are read afresh for each request to /metrics.
OPEN_TABLES = Gauge("hotels_open_tables", "Lobbies and games in the whole database", registry=REGISTRY)
UP = Gauge("hotels_up", "Whether the gateway, the database and sending work", ["part"], registry=REGISTRY)
SERVERS = Gauge("hotels_servers", "Servers that have the bot", registry=REGISTRY)
PEOPLE = Gauge("hotels_people", "People who made a move", ["period"], registry=REGISTRY)
GAMES = Gauge("hotels_games", "Games so far", ["kind", "stage"], registry=REGISTRY)
NEWCOMERS = Gauge("hotels_newcomers", "People who began a first or second game", ["game"], registry=REGISTRY)
