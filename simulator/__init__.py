"""The whole service under one seed that owns time, chance and order. See `docs/developing.md`."""
