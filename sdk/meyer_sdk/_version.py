"""The release's number, for the SDK, the server and the spec. Both packages' builds read it."""

__version__ = "1.2.0"
