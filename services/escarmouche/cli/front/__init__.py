"""The event loop in front of the Flask apps in `serve`. It does all the waiting, and threads do most of the work."""
