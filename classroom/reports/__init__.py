"""Reports on lessons: summaries, diplomas, exports and a class's totals."""
