"""What travels between a client and the referee. The server imports these models too."""
