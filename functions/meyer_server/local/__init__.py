"""The local server: the Lambda handlers in one process, with substitutes for AWS."""
