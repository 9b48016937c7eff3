"""The steps that upgrade a stored profile. They use stored names alone, and never change."""

from typing import Any

from ..store.rows import RowKey


def split_profile(stored: dict[str, Any]) -> dict[RowKey, object]:
    """Format 1 kept everything in the profile. Format 2 has a record for each concern."""
    active_at = stored.pop("active_at")
    match_requests = [
        {"fingerprints": ask.pop("requests"), "pool_id": ask.pop("pool"), **ask}
        for ask in stored.pop("asks")
    ]
    records = {
        "sessions": {
            "fingerprints": stored.pop("sessions"),
            "sign_outs": stored.pop("sign_outs"),
            "link_codes": stored.pop("link_codes"),
            "signed_in_at": active_at,
        },
        "games": {
            "open": stored.pop("open_games"),
            "finished_count": stored.pop("finished_games"),
            "played_at": active_at,
        },
        "stats": {"tallies": stored.pop("tallies")},
        "matching": {"requests": match_requests},
    }
    return {RowKey(f"{kind}#{stored['id']}", "-"): value for kind, value in records.items()}
