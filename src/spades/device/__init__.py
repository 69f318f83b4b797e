"""The app inside a browser's worker, offline. `web/src/device` is its other half."""
