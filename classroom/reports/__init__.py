"""What a lesson leaves to review: summaries, diplomas, exports and a class's totals."""
