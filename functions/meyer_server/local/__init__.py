"""The `meyer-server` command: the deployed handlers on one machine, and an operator's tools."""
