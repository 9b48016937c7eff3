# Generated from ../_async/__init__.py by ./scripts/generate-sync. Do not edit.
"""The client, the backend and the handles, with all their calls."""
