"""Looking after the database as a whole: one server at a time, upgrades, backups and restoring."""
