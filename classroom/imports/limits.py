"""How much is read, so that no file takes long."""

LARGEST_FILE = 1024 * 1024
LARGEST_UNPACKED = 20 * 1024 * 1024
MOST_TAGS = 300_000  # It is tags, not bytes, that make XML slow to parse.
MOST_PUPILS = 200
LONGEST_NAME = 20

# No class list reaches past these, so what does is left unread.
MOST_SHEETS = 30
MOST_ROWS = 1000
MOST_COLUMNS = 50
LONGEST_CELL = 100
