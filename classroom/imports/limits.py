"""Limits on what is imported, so that no file takes long to read. Needs no Django apps."""

LARGEST_FILE = 1024 * 1024
LARGEST_UNPACKED = 20 * 1024 * 1024
MOST_TAGS = 300_000  # In all the XML of a workbook. Parsing time depends on tags more than on bytes.
MOST_PASSES = 5  # How many times over the two limits above may be parsed, if sheets share a part.
MOST_PUPILS = 200
LONGEST_NAME = 20
MOST_QUESTIONS = 300
LONGEST_QUESTION = 120
LONGEST_ANSWER = 75
MOST_RIGHT = 4
MOST_WRONG = 3

# Whatever lies beyond these is left unread, since no class list is that large.
MOST_SHEETS = 30
MOST_ROWS = 1000
MOST_COLUMNS = 50
LONGEST_CELL = 100

# In a table that is read verbatim. One with more rows is refused, and a cell this long is too long to use.
MOST_VERBATIM_ROWS = 3000
LAST_VERBATIM_ROW = 20_000  # Of a sheet, empty rows included.
LONGEST_VERBATIM_CELL = 1000
