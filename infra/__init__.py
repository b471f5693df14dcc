"""Deploying on AWS, and running that same deployment on one machine: `python -m infra --help`."""
