# Every test shares this library's precompiled header, which needs equal macros: so all link the same Qt modules.
kiln_library(kiln_test_support PCH WIDGETS PUBLIC kiln_core Qt5::Test Qt5::Widgets Qt5::Network Qt5::Quick Qt5::Svg)
target_include_directories(kiln_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(kiln_test_support PRIVATE -O0)
target_precompile_headers(kiln_test_support PRIVATE <QtTest> <random> <core/base/Diagnostics.h> <core/base/Text.h>
    <core/components/Transform.h> <core/world/Tick.h> <core/world/World.h>)
