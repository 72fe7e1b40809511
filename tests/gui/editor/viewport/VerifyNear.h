#pragma once

#include <QtTest>

#include <glm/gtc/type_ptr.hpp>

namespace kiln::test {

/// Empty if no number of two GLM vectors or matrices differs by more than `tolerance`; otherwise it lists both.
template <class T> QByteArray differences(const T& actual, const T& expected, float tolerance)
{
    QByteArray text;
    bool near = true;
    for (std::size_t i = 0; i < sizeof(T) / sizeof(float); ++i) {
        const float is = glm::value_ptr(actual)[i];
        const float wanted = glm::value_ptr(expected)[i];
        near = near && std::abs(is - wanted) <= tolerance;
        text += QByteArray::number(is) + " (wanted " + QByteArray::number(wanted) + ") ";
    }
    return near ? QByteArray() : text;
}

} // namespace kiln::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const QByteArray different = kiln::test::differences(actual, expected, tolerance);                             \
        QVERIFY2(different.isEmpty(), different.constData());                                                          \
    } while (false)
