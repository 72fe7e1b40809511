kiln_library(kiln_link MOC PCH STD PUBLIC kiln_core Qt5::Core PRIVATE kiln_game Qt5::Network)
