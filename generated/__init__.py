"""The compiler's output for the bundled games. `make generated` rewrites it; never edit it."""
