"""`escarmouche load`: a bounded load test that checks afterwards that nothing was lost."""
