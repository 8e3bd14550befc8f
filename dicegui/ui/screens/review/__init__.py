"""Review: a match in hindsight."""
