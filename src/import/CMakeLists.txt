# What the editor and the player link: it starts kiln-import, and holds no format library.
kiln_library(kiln_import FLAT PCH STD PUBLIC kiln_core)

add_subdirectory(formats)
