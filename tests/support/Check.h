#pragma once

#include "core/base/Diagnostics.h"

#include <QtTest>

#include <string>

/// Fails with the error's text unless the Result holds a value.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& checked = (result);                                                                                \
        QVERIFY2(checked, checked ? "" : checked.error().text().c_str());                                              \
    } while (false)

/// Fails, showing both, unless the std::string `text` contains `part`.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string whole{std::string_view(text)};                                                               \
        QVERIFY2(whole.find(part) != std::string::npos, ("'" + std::string(part) + "' is not in: " + whole).c_str());  \
    } while (false)

namespace QTest {
template <> inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}
} // namespace QTest

namespace kiln::test {

/// Everything reported so far, one message a line.
inline std::string reported(const Diagnostics& diagnostics)
{
    std::string text;
    for (const Diagnostic& each : diagnostics.all())
        text += each.text() + '\n';
    return text;
}

} // namespace kiln::test
