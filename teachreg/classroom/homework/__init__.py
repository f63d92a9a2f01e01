"""`teachreg homework`: making papers, marking them and exporting the marks."""
