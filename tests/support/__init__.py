"""What the tests of every game and service share."""
