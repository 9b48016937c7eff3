"""Generates `openapi.yaml` from the routes. Run `./scripts/openapi`."""
