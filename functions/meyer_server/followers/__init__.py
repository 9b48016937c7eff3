"""What reacts to each new version: pushes to sockets, timers, webhooks and settling."""
