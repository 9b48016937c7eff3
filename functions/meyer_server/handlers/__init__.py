"""The Lambda entry points. Only these modules read the environment."""
