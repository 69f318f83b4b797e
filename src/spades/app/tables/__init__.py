"""Tables: each as a value, in the store, in memory and as its viewers see it."""
