#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace kiln {

/// An interned string: copied, compared and hashed as one pointer.
/// Making one takes a lock and a look-up, so do it when loading and never per tick. The text is never freed.
class Name {
public:
    Name() = default;
    Name(std::string_view text);
    Name(const char* text) : Name(std::string_view(text)) {}
    Name(const std::string& text) : Name(std::string_view(text)) {}

    const std::string& text() const;
    bool empty() const { return m_text == nullptr; }
    std::size_t hash() const { return std::hash<const void*>()(m_text); }

    bool operator==(const Name&) const = default;

private:
    const std::string* m_text = nullptr;
};

} // namespace kiln

template <> struct std::hash<kiln::Name> {
    std::size_t operator()(kiln::Name name) const { return name.hash(); }
};
