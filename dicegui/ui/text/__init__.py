"""The sentences that more than one screen needs. A screen's own are in its folder."""
