"""The promises that the service is known to break. To hold it to one, delete its line."""

from typing import Final

KNOWN_FAULTS: Final = {
    "a_signed_out_device_changes_no_game": "it keeps its seats' tokens, and they still work",
    "a_wrong_token_is_refused": "DELETE /v1/me takes any token that names an erased profile",
    "a_profile_is_in_one_quick_game_at_a_time": "once its table has started, it can get another",
    "whoever_quits_has_lost": "only the first to quit has lost, and a later one's rating can rise",
    "a_repeat_gets_the_seat_or_profile_that_it_found": "once that is gone, it makes a new one",
}
