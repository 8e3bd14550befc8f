"""What is kept on disk. resources/docs/storage.md describes the files."""
