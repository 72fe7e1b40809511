#pragma once

#include "import/legacy/blend/Sdna.h"

#include <glm/glm.hpp>

#include <compare>
#include <string>
#include <vector>

namespace kiln::legacy {

class BlendFile;

/// A view of one struct in a .blend file, whose members are found by name. A member that the file's version lacks gives
/// the fallback, and so does every member of a null Struct, so reads may be chained. Reads throw Damage, and never
/// leave the file's bytes.
class Struct {
public:
    Struct() = default;
    /// `data` has the layout's size.
    Struct(const BlendFile& file, const Layout& layout, const char* data)
        : m_data(data)
        , m_layout(&layout)
        , m_file(&file)
    {}

    explicit operator bool() const { return m_data != nullptr; }
    /// By place in memory, so a map's order differs between runs: look things up there, but do not list them.
    auto operator<=>(const Struct&) const = default;

    /// Not of a null Struct.
    const BlendFile& file() const { return *m_file; }
    std::string_view type() const { return m_layout ? m_layout->name : std::string_view(); }
    /// Whether it stands for data in a library that could not be had. It then has a name and nothing else.
    bool isMissing() const { return type() == "ID"; }
    /// Of a data block, without the two letters of its kind; or else the member `name`.
    std::string name() const;

    bool has(std::string_view member) const { return find(member, 0) != nullptr; }
    int integer(std::string_view member, int fallback = 0, std::size_t index = 0) const;
    /// Whether the member has any of these bits.
    bool flag(std::string_view member, unsigned bits) const
    {
        return (static_cast<unsigned>(integer(member)) & bits) != 0;
    }
    /// Always finite: anything else gives the fallback.
    float number(std::string_view member, float fallback = 0.0f, std::size_t index = 0) const;
    /// From the element `first` on.
    glm::vec3 vec3(std::string_view member, glm::vec3 fallback = glm::vec3(0.0f), std::size_t first = 0) const;
    glm::mat4 mat4(std::string_view member) const;
    /// Of an array of chars or a pointer to them, as valid UTF-8. Other bytes are taken for Latin-1.
    std::string text(std::string_view member) const;
    /// A struct within this one.
    Struct part(std::string_view member, std::size_t index = 0) const;

    /// What a pointer refers to, in a library if it is linked from one. Null if that was not saved, as is usual.
    Struct follow(std::string_view member, std::size_t index = 0) const;
    /// As follow(), for data that this struct owns: a pointer that is not null and leads nowhere is Damage.
    Struct owned(std::string_view member) const;
    /// The items of a ListBase.
    std::vector<Struct> list(std::string_view member) const;
    /// `count` structs in a row. Empty for a null pointer; Damage if the file has fewer.
    std::vector<Struct> array(std::string_view member, int count) const;
    /// Follows each of `count` pointers in a row, likewise. Some may be null.
    std::vector<Struct> pointers(std::string_view member, int count) const;
    /// `count` floats in a row, likewise.
    std::vector<float> floats(std::string_view member, std::int64_t count) const;
    /// `count` bytes, likewise.
    std::string_view bytes(std::string_view member, std::int64_t count) const;

private:
    const Member* find(std::string_view member, std::size_t index) const;
    std::uint64_t bitsOf(const Member& member, std::size_t index) const;
    std::uint64_t address(std::string_view member, std::size_t index = 0) const;
    double value(std::string_view member, double fallback, std::size_t index) const;
    [[noreturn]] void refuse(std::string_view member, std::string_view fault) const;

    const char* m_data = nullptr;
    const Layout* m_layout = nullptr;
    const BlendFile* m_file = nullptr;
};

} // namespace kiln::legacy
