"""What a request must look like. These schemas check shapes and bounds; the rules check the rest."""
