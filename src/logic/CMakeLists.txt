kiln_library(kiln_logic PCH STD PUBLIC kiln_core)
