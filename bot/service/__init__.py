"""What runs the tables: lock, load, execute, store, show. It knows nothing of Discord."""
