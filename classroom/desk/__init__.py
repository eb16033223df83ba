"""What a teacher does before and after a lesson: classes, summaries, diplomas and colleagues."""
