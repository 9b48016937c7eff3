"""The hosted stack: its template, how its code is built, and how both are deployed."""
