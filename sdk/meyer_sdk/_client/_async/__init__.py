"""The client, the backend and the handles, with all their calls."""
