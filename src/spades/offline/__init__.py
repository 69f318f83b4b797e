"""Writes the offline app as static files: the page, Pyodide, and the Python that runs in it."""
