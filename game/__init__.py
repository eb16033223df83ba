"""The rules of Rycerze: plain Python, with no Django, no clock and no global randomness."""
