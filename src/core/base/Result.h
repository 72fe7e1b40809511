#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace kiln {

/// A place in one of the user's files.
struct Location {
    std::string file; ///< As the user knows it: relative to the project where there is one.
    int line = 0;     ///< From 1; 0 when the file has no lines or the whole file is meant.

    bool operator==(const Location&) const = default;
};

/// Bad input. Kiln's own bugs assert instead.
struct Error {
    Location location;
    std::string message;

    /// "FILE:LINE: message", without the parts that are unknown.
    std::string text() const;
};

/// A value, or the reason that there is none.
template <class T = void> class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// `return {};` is success.
template <> class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }

    const Error& error() const
    {
        assert(m_error);
        return *m_error;
    }

private:
    std::optional<Error> m_error;
};

} // namespace kiln
