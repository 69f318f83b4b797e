"""The app over HTTP and WebSockets, for many people: cookies, guards, threads and files."""
