"""The play screen's picture: a pig race at the fair. The attract loop and Try again borrow it."""
