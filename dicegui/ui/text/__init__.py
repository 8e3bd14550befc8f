"""Kinds and numbers in, whole translatable sentences out."""
