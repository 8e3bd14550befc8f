"""The base of every chart, and the charts that two screens share."""
