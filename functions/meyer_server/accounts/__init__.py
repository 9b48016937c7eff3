"""Profiles: who they are, how they sign in, and how all that is kept of one is erased."""
