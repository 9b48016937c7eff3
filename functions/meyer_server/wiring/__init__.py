"""Every function of the service, wired once for AWS and for the local server alike.

It is in two parts, so that a cold start that serves a player loads no follower.
"""
