"""Games played by bots, to measure how long a lesson takes and how much of it is movement."""
