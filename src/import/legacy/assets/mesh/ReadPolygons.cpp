#include "import/legacy/assets/mesh/ReadPolygons.h"

#include "core/base/Text.h"
#include "import/legacy/blend/BlendFile.h"

#include <glm/gtc/color_space.hpp>

namespace kiln::legacy::assets {
namespace {

Polygons placeholderCube()
{
    Polygons cube;
    for (int index = 0; index < 8; ++index)
        cube.shapes[0].push_back(glm::vec3(index & 1, index >> 1 & 1, index >> 2) * 2.0f - 1.0f);
    cube.weights.resize(8);
    cube.corners = {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5};
    for (std::uint32_t first = 0; first < cube.corners.size(); first += 4)
        cube.faces.push_back({first, 4});
    return cube;
}

class PolygonReader {
public:
    explicit PolygonReader(Struct mesh) : m_mesh(mesh) {}

    Polygons read()
    {
        readVertices();
        readEdges();
        if (m_mesh.integer("totpoly") != 0)
            readLoops();
        else
            readOldFaces();
        return std::move(m_polygons);
    }

private:
    [[noreturn]] void refuse(std::string_view fault) const
    {
        m_mesh.file().refuse(concat("the mesh '", m_mesh.name(), "' ", fault));
    }

    std::vector<Struct> required(std::string_view member, std::string_view count) const
    {
        std::vector<Struct> items = m_mesh.array(member, m_mesh.integer(count));
        if (items.empty() && m_mesh.integer(count) != 0)
            refuse(concat("lacks its ", member));
        return items;
    }

    std::uint32_t vertexOf(Struct user, std::string_view member) const
    {
        const auto vertex = static_cast<std::uint32_t>(user.integer(member));
        if (vertex >= m_polygons.positions().size())
            refuse("uses a vertex that it does not have");
        return vertex;
    }

    void readVertices()
    {
        constexpr std::size_t mostGroups = 64;
        for (const Struct vertex : required("mvert", "totvert"))
            m_polygons.shapes[0].push_back(glm::clamp(vertex.vec3("co"), -1e9f, 1e9f));
        m_polygons.weights.resize(m_polygons.positions().size());
        const std::vector<Struct> deformed = m_mesh.array("dvert", m_mesh.integer("totvert"));
        for (std::size_t index = 0; index < deformed.size(); ++index) {
            std::vector<Weight>& weights = m_polygons.weights[index];
            for (const Struct weight : deformed[index].array("dw", deformed[index].integer("totweight"))) {
                if (weight.number("weight") > 0 && weights.size() < mostGroups)
                    weights.push_back({weight.integer("def_nr"), std::min(weight.number("weight"), 1.0f)});
            }
        }
    }

    void readEdges()
    {
        for (const Struct edge : m_mesh.array("medge", m_mesh.integer("totedge"))) {
            const Edge ends = edgeBetween(vertexOf(edge, "v1"), vertexOf(edge, "v2"));
            const EdgeMark mark{static_cast<float>(edge.integer("crease") & 0xff) / 255.0f, edge.flag("flag", 512)};
            if (mark.crease > 0 || mark.isSharp)
                m_polygons.marks[ends] = mark;
        }
    }

    void addFace(Struct face, std::uint32_t count, Struct texture)
    {
        FaceLook look{texture.follow("tpage")};
        if (texture && m_mesh.file().isBefore(260))
            look = {look.image, true, texture.integer("mode"), texture.integer("transp")};
        m_polygons.faces.push_back({static_cast<std::uint32_t>(m_polygons.corners.size()) - count, count,
                                    face.integer("mat_nr"), face.flag("flag", 1), look});
    }

    /// The items of each UV map, and its name in `uvNames`.
    std::vector<std::vector<Struct>> readUvMaps(std::string_view active, Struct customData, int type, int count)
    {
        constexpr std::size_t mostMaps = 4;
        std::vector<std::vector<Struct>> maps{m_mesh.array(active, count)};
        if (maps.front().empty())
            return {};
        m_polygons.uvNames.emplace_back();
        for (const Struct layer : customData.array("layers", customData.integer("totlayer"))) {
            if (layer.integer("type") != type || !layer.follow("data"))
                continue;
            if (layer.follow("data") == maps.front().front()) {
                m_polygons.uvNames.front() = layer.text("name");
            } else if (maps.size() < mostMaps) {
                maps.push_back(layer.array("data", count));
                m_polygons.uvNames.push_back(layer.text("name"));
            }
        }
        return maps;
    }

    static glm::vec3 uvOf(Struct item, std::size_t first)
    {
        return {item.number("uv", 0.0f, first), item.number("uv", 0.0f, first + 1), 0.0f};
    }

    static glm::vec3 colorOf(Struct item, std::string_view red, std::string_view blue)
    {
        const glm::ivec3 bytes(item.integer(red), item.integer("g"), item.integer(blue));
        return glm::convertSRGBToLinear(glm::vec3(bytes & 0xff) / 255.0f);
    }

    void readLoops()
    {
        const std::vector<Struct> faces = required("mpoly", "totpoly");
        const std::vector<Struct> loops = required("mloop", "totloop");
        const std::vector<Struct> textures = m_mesh.array("mtpoly", m_mesh.integer("totpoly"));
        const std::vector<Struct> colors = m_mesh.array("mloopcol", m_mesh.integer("totloop"));
        const auto maps = readUvMaps("mloopuv", m_mesh.part("ldata"), 16, m_mesh.integer("totloop"));
        m_polygons.layers.resize(maps.size() + (colors.empty() ? 0 : 1));
        for (std::size_t index = 0; index < faces.size(); ++index) {
            const std::uint64_t first = static_cast<std::uint32_t>(faces[index].integer("loopstart"));
            const std::uint64_t count = static_cast<std::uint32_t>(faces[index].integer("totloop"));
            if (std::max<std::uint64_t>(first, m_polygons.corners.size()) + count > loops.size())
                refuse("has a face with corners that it does not have");
            if (count < 3)
                continue;
            for (std::size_t loop = first; loop < first + count; ++loop) {
                m_polygons.corners.push_back(vertexOf(loops[loop], "v"));
                for (std::size_t map = 0; map < maps.size(); ++map)
                    m_polygons.layers[map].push_back(uvOf(maps[map][loop], 0));
                if (!colors.empty())
                    m_polygons.layers.back().push_back(colorOf(colors[loop], "r", "b"));
            }
            addFace(faces[index], count, textures.empty() ? Struct() : textures[index]);
        }
    }

    /// Before 2.63 there were only triangles and quads, and a quad's last vertex was never the mesh's first.
    void readOldFaces()
    {
        constexpr std::array<std::string_view, 4> members{"v1", "v2", "v3", "v4"};
        const std::vector<Struct> faces = required("mface", "totface");
        const int total = static_cast<int>(faces.size());
        const std::vector<Struct> colors = m_mesh.array("mcol", 4 * std::min(total, 1 << 28));
        const auto maps = readUvMaps("mtface", m_mesh.part("fdata"), 5, total);
        const bool hasColors = !colors.empty() && colors.size() == 4 * faces.size();
        m_polygons.layers.resize(maps.size() + (hasColors ? 1 : 0));
        for (std::size_t index = 0; index < faces.size(); ++index) {
            const std::uint32_t count = faces[index].integer("v4") == 0 ? 3 : 4;
            for (std::size_t corner = 0; corner < count; ++corner) {
                m_polygons.corners.push_back(vertexOf(faces[index], members[corner]));
                for (std::size_t map = 0; map < maps.size(); ++map)
                    m_polygons.layers[map].push_back(uvOf(maps[map][index], 2 * corner));
                if (hasColors) // An MCol has red and blue under each other's names.
                    m_polygons.layers.back().push_back(colorOf(colors[4 * index + corner], "b", "r"));
            }
            addFace(faces[index], count, maps.empty() ? Struct() : maps.front()[index]);
        }
    }

    Struct m_mesh;
    Polygons m_polygons;
};

} // namespace

Polygons readPolygons(Struct mesh)
{
    return mesh.isMissing() ? placeholderCube() : PolygonReader(mesh).read();
}

} // namespace kiln::legacy::assets
