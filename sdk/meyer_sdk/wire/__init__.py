"""The models that travel between a client and the referee. The SDK and the server share them."""
