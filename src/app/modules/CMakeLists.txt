kiln_library(kiln_modules PUBLIC kiln_audio kiln_game kiln_physics)
