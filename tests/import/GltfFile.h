#pragma once

#include "core/base/Text.h"
#include "import/ImportFixture.h"

#include <map>

namespace kiln::test {

/// Builds a small glTF file from pieces of JSON, in which ' stands for ".
class GltfFile {
public:
    /// Appends to a top-level array, and returns the item's index.
    int add(const std::string& list, const std::string& item)
    {
        m_lists[list].push_back(item);
        return static_cast<int>(m_lists[list].size()) - 1;
    }

    /// `more` is further members, each after a comma.
    int view(const std::string& bytes, std::string_view more = {})
    {
        const std::size_t offset = m_buffer.size();
        m_buffer += bytes + std::string(-bytes.size() % 4, '\0');
        return add("bufferViews",
                   concat("{'buffer':0,'byteOffset':", offset, ",'byteLength':", bytes.size(), more, '}'));
    }

    template <class T> int accessor(const std::vector<T>& values, const std::string& type, std::string_view more = {})
    {
        const std::map<std::string, std::size_t> widths{
            {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
        const int componentType = std::floating_point<T> ? 5126 : 5118 + 2 * sizeof(T) + std::unsigned_integral<T>;
        return add("accessors",
                   concat("{'bufferView':", view(bytesOf(values)), ",'componentType':", componentType,
                          ",'count':", values.size() / widths.at(type), ",'type':'", type, "'", more, '}'));
    }

    int floats(const std::vector<float>& values, const std::string& type) { return accessor(values, type); }

    /// Adds a mesh of the triangle (0, 0, 0), (1, 0, 0), (0, 2, 0).
    int triangle(std::string_view moreAttributes = {}, std::string_view morePrimitive = {})
    {
        const int positions = floats({0, 0, 0, 1, 0, 0, 0, 2, 0}, "VEC3");
        return add("meshes", concat("{'primitives':[{'attributes':{'POSITION':", positions, moreAttributes, '}',
                                    morePrimitive, "}]}"));
    }

    /// Adds a mesh of one primitive, on a node of its own.
    void show(const std::string& primitive)
    {
        add("nodes", concat("{'mesh':", add("meshes", concat("{'primitives':[", primitive, "]}")), '}'));
    }

    /// Adds a triangle with a new material, on a node of its own.
    void showMaterial(const std::string& material, std::string_view moreAttributes = {})
    {
        add("nodes",
            concat("{'mesh':", triangle(moreAttributes, concat(",'material':", add("materials", material))), '}'));
    }

    int texture(const std::string& uri, std::string_view more = {})
    {
        return add("textures", concat("{'source':", add("images", concat("{'uri':'", uri, "'}")), more, '}'));
    }

    const std::string& buffer() const { return m_buffer; }

    std::string text() const
    {
        return json(concat(",'uri':'data:application/octet-stream;base64,", base64(m_buffer), "'"));
    }
    std::string textUsing(std::string_view bufferUri) const { return json(concat(",'uri':'", bufferUri, "'")); }

    std::string binary() const
    {
        std::string content = json({});
        content.append(-content.size() % 4, ' ');
        const auto number = [](std::size_t value) { return bytesOf(std::vector{static_cast<std::uint32_t>(value)}); };
        const std::string chunks =
            concat(number(content.size()), "JSON", content, number(m_buffer.size()), "BIN", '\0', m_buffer);
        return concat("glTF", number(2), number(12 + chunks.size()), chunks);
    }

private:
    std::string json(std::string_view uri) const
    {
        std::string json = concat("{'asset':{'version':'2.0'},\n'buffers':[{'byteLength':", m_buffer.size(), uri, "}]");
        for (const auto& [name, items] : m_lists)
            json += concat(",\n'", name, "':[", join(items, ","), ']');
        std::ranges::replace(json, '\'', '"');
        return json + '}';
    }

    std::map<std::string, std::vector<std::string>> m_lists;
    std::string m_buffer;
};

} // namespace kiln::test
