"""Themes, painting and animation."""
