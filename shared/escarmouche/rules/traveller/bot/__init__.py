"""Suggested moves and targets, and how the greedy bot plays."""
