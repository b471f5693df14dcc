"""How hard the sampled tests try. CONTRACT_EFFORT=20 makes a long run."""

import os

EFFORT = int(os.environ.get("CONTRACT_EFFORT", 1))
