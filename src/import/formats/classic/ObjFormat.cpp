#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assembly/ModelBuilding.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"
#include "import/formats/classic/MtlLibrary.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

/// Checks each statement, so that a fault has its line, and writes it in the plainest spelling. Assimp silently drops
/// a vertex that it does not understand, such as "v .5 0 0", and so garbles every face after it.
class ObjChecker {
public:
    struct MaterialUse {
        std::string name;
        int line;
    };

    ObjChecker(MtlLibrary& library, ImportContext& context) : m_library(&library), m_context(&context) {}

    /// In the result, a material's name is its index in materials().
    std::string check(std::string_view text)
    {
        const std::size_t size = text.size();
        const bool endsInMidLine = !text.ends_with('\n');
        std::string statement;
        while (!text.empty()) {
            ++m_line;
            const std::string_view line = trim(takeLine(text));
            const bool continues = line.ends_with('\\') && !line.starts_with('#') && !text.empty();
            statement.append(line.substr(0, line.size() - (continues ? 1 : 0))) += ' ';
            if (continues)
                continue;
            m_mayBeCut = text.empty() && endsInMidLine;
            addStatement(statement);
            statement.clear();
            if (m_line % 4096 == 0)
                m_context->advance(size - text.size(), size);
        }
        if (m_lastUsedVertex == 0)
            addPointCloud();
        else if (m_mayBeCut && m_lastUsedVertex < m_counts[0])
            m_context->warn(m_context->location(m_line), "the file seems cut short: no face uses its last vertices");
        return std::move(m_result);
    }

    /// Entry 0 is for faces that come before any `usemtl`.
    const std::vector<MaterialUse>& materials() const { return m_materials; }

private:
    /// The indices of position, texture coordinates and normal, from 1; 0 for none.
    using Corner = std::array<std::int64_t, 3>;

    void addStatement(std::string_view values)
    {
        const std::string_view keyword = takeWord(values);
        const std::string_view uncommented = values.substr(0, values.find('#'));
        if (keyword == "v")
            addPosition(uncommented);
        else if (keyword == "vt" || keyword == "vn")
            addAttribute(keyword, uncommented);
        else if (keyword == "f" || keyword == "l" || keyword == "p")
            addElement(keyword, corners(uncommented));
        else if ((keyword == "o" || keyword == "g") && !trim(values).empty())
            m_pendingObject = printable(values);
        else if (keyword == "usemtl")
            useMaterial(std::string(trim(values)));
        else if (keyword == "mtllib")
            m_library->load(values, m_line);
        m_expectsFaces |= keyword == "vt" || keyword == "mtllib" || keyword == "usemtl";
    }

    void addNumber(double number) { (m_result += ' ') += formatNumber(static_cast<float>(number)); }

    void addPosition(std::string_view values)
    {
        std::array<std::optional<double>, 6> numbers;
        std::ranges::generate(numbers, [&values] { return takeNumber(values); });
        if (!numbers[2])
            rejectLine(m_line, "a vertex needs three finite numbers");
        if (m_counts[0]++ == 0)
            m_hasColors = numbers[5].has_value();
        m_result += 'v';
        for (std::size_t i = 0; i < (m_hasColors ? 6 : 3); ++i)
            addNumber(numbers[i].value_or(1.0));
        m_result += '\n';
    }

    /// Exporters write "nan" for those of degenerate faces, so whatever is no number counts as 0.
    void addAttribute(std::string_view keyword, std::string_view values)
    {
        const bool isNormal = keyword == "vn";
        ++m_counts[isNormal ? 2 : 1];
        m_result += keyword;
        for (int i = 0; i < (isNormal ? 3 : 2); ++i)
            addNumber(takeNumber(values).value_or(0.0));
        m_result += '\n';
    }

    std::int64_t resolve(std::string_view text, std::size_t kind) const
    {
        constexpr std::array names{"vertex", "texture coordinate", "normal"};
        if (kind > 0 && (text.empty() || text == "0" || m_counts[kind] == 0))
            return 0;
        const std::optional<std::int64_t> written = parseInteger(text.substr(text.starts_with('+') ? 1 : 0));
        if (!written)
            rejectLine(m_line, "'", text, "' is not the number of a ", names[kind]);
        const std::int64_t index = *written < 0 ? m_counts[kind] + 1 + *written : *written;
        if (index < 1 || index > m_counts[kind])
            rejectLine(m_line, "there is no ", names[kind], ' ', *written, "; the file has ", m_counts[kind],
                       " so far");
        return index;
    }

    std::vector<Corner> corners(std::string_view values) const
    {
        std::vector<Corner> corners;
        for (std::string_view word = takeWord(values); !word.empty(); word = takeWord(values)) {
            Corner& corner = corners.emplace_back();
            for (std::size_t kind = 0; kind < corner.size(); ++kind) {
                const std::string_view text = word.substr(0, word.find('/'));
                corner[kind] = resolve(text, kind);
                word.remove_prefix(std::min(text.size() + 1, word.size()));
            }
        }
        return corners;
    }

    void addElement(std::string_view keyword, const std::vector<Corner>& corners)
    {
        if (!m_pendingObject.empty())
            m_result += concat("o ", std::exchange(m_pendingObject, {}), " \n");
        if (std::exchange(m_writtenMaterial, m_material) != m_material)
            m_result += concat("usemtl ", m_material, '\n');

        if (keyword == "f")
            addFace(corners);
        for (std::size_t i = 1; keyword == "l" && i < corners.size(); ++i)
            m_result += concat("l ", corners[i - 1][0], ' ', corners[i][0], '\n');
        for (std::size_t i = 0; keyword == "p" && i < corners.size(); ++i)
            m_result += concat("p ", corners[i][0], '\n');
        for (const Corner& corner : corners)
            m_lastUsedVertex = std::max(m_lastUsedVertex, corner[0]);
    }

    void addFace(const std::vector<Corner>& corners)
    {
        const auto having = [&corners](std::size_t kind) -> std::size_t {
            return std::ranges::count_if(corners, [kind](const Corner& corner) { return corner[kind] != 0; });
        };
        if (m_mayBeCut && (corners.size() < 3 || having(1) % corners.size() != 0 || having(2) % corners.size() != 0))
            rejectLine(m_line, "the file is cut short in the middle of a face");
        if (corners.size() < 3)
            return;
        const bool hasUvs = having(1) == corners.size();
        const bool hasNormals = having(2) == corners.size();
        m_result += 'f';
        for (const Corner& corner : corners) {
            m_result += concat(' ', corner[0], hasUvs || hasNormals ? "/" : "", hasUvs ? concat(corner[1]) : "",
                               hasNormals ? concat('/', corner[2]) : "");
        }
        m_result += '\n';
    }

    void useMaterial(const std::string& name)
    {
        const auto [entry, isNew] = m_materialIndices.try_emplace(name, static_cast<int>(m_materials.size()));
        if (isNew)
            m_materials.push_back({name, m_line});
        m_material = entry->second;
    }

    void addPointCloud()
    {
        if (m_counts[0] == 0)
            reject("the file holds no vertices");
        if (m_expectsFaces || m_mayBeCut)
            rejectLine(m_line, "the file is cut short: it ends before its first face");
        m_context->warn(m_context->location(), "the file has no faces, so its vertices are shown as points");
        for (std::int64_t vertex = 1; vertex <= m_counts[0]; ++vertex)
            addElement("p", {{vertex, 0, 0}});
    }

    MtlLibrary* m_library;
    ImportContext* m_context;
    std::string m_result;
    int m_line = 0;
    Corner m_counts{};
    std::int64_t m_lastUsedVertex = 0;
    std::string m_pendingObject = "object"; ///< Written with its first element, so that no node is empty.
    std::vector<MaterialUse> m_materials{{"", 0}};
    std::map<std::string, int> m_materialIndices;
    int m_material = 0;
    int m_writtenMaterial = -1;
    bool m_hasColors = false;
    bool m_expectsFaces = false;
    bool m_mayBeCut = false; ///< This is the last line, and it has no line end.
};

} // namespace

Model readObj(std::string bytes, ImportContext& context)
{
    MtlLibrary library(context);
    ObjChecker checker(library, context);
    context.beginStage(0.3f);
    bytes = checker.check(decodeText(bytes));

    SceneRules rules{.toKiln = yUpToKiln, .colors = VertexColors::Srgb};
    rules.material = [&](const aiMaterial& material) -> std::shared_ptr<const MaterialData> {
        const std::int64_t index = parseInteger(toText(material.GetName())).value_or(0);
        const ObjChecker::MaterialUse& use = checker.materials().at(index);
        return index == 0 ? nullptr : library.convert(use.name, use.line);
    };
    return convertScene(*parseWithAssimp(bytes, "obj", context), rules, context);
}

} // namespace kiln
