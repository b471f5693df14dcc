"""Traveller actors of the two Foundry VTT systems, mgt2e and twodsix."""
