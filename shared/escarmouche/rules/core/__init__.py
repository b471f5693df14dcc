"""What all the games share: dice, odds, the table, a battle and its commands."""
