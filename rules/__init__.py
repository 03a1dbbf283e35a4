"""The bundled games and the library, written in the language alone."""
