"""Extensions to `manage.py`."""
