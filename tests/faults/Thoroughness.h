#pragma once

#include <QtGlobal>

namespace kiln::test {

inline const bool isThorough = qEnvironmentVariableIntValue("KILN_THOROUGH") == 1;

/// Qt Test would otherwise end a function after five minutes.
inline const bool hasMoreTime = isThorough && qputenv("QTEST_FUNCTION_TIMEOUT", "3600000");

inline int quickOrThorough(int quick, int thorough)
{
    return isThorough ? thorough : quick;
}

} // namespace kiln::test
