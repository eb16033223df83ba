"""The printed game's rules: turns, moving, visits, trade and duels."""
