"""What shooting and melee share: an attack from its declaration to its casualties.

A command (`action`) is checked (`targeting`) and turned into strikes (`plan`). Its targets react (`sequence`,
`reactions`), the dice are rolled (`strikes`), and the damage is dealt (`casualties`, `blasts`).
"""
