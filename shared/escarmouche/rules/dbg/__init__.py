"""De Bello Gallico: skirmishes of the Gallic War."""
