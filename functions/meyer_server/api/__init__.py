"""The HTTP API: routes, reading requests, and problem responses."""
