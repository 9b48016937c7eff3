"""Every function of the service, wired once for AWS and for the local server alike.

It has two modules, so that the API's cold start loads no follower.
"""
