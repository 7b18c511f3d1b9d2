"""Waits for another thread or process."""

import time

_PATIENCE = 60  # only a hang takes this long


def eventually(condition, what="it to happen", meanwhile=lambda: None):
    give_up = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, f"still waiting for {what}"
        meanwhile()
        time.sleep(0.005)
    return result
