"""The referee. Its only public module is `meyer_server.testing`."""

__version__ = "1.0.0"
