#pragma once

#include "import/ImportProcess.h"
#include "support/Check.h"
#include "support/TempFolder.h"

#include <QBuffer>
#include <QImage>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/string_cast.hpp>

/// Fails, showing both, unless two vectors differ by less than a thousandth.
#define VERIFY_NEAR(actual, ...)                                                                                       \
    do {                                                                                                               \
        const auto found = (actual);                                                                                   \
        const decltype(found) wanted{__VA_ARGS__};                                                                     \
        QVERIFY2(glm::distance(found, wanted) < 1e-3f,                                                                 \
                 (glm::to_string(found) + " is not " + glm::to_string(wanted)).c_str());                               \
    } while (false)

namespace kiln::test {

/// A folder of files, and a real worker to read them.
class ImportFixture {
public:
    std::filesystem::path write(const std::string& name, std::string_view bytes) const
    {
        return m_folder.write(name, bytes);
    }

    Result<ImportedModel> load(const std::string& name, std::string_view bytes)
    {
        ImportProgress progress;
        return m_importer.importModel(write(name, bytes), progress);
    }

    Result<Image> loadImage(const std::string& name, std::string_view bytes)
    {
        ImportProgress progress;
        return m_importer.importImage(write(name, bytes), progress);
    }

    /// As it is shown to a user who works in the folder.
    std::string text(Error error) const
    {
        error.location.file = std::filesystem::path(error.location.file).lexically_relative(m_folder.path()).string();
        return error.text();
    }

    std::string errorOf(const std::string& name, std::string_view bytes)
    {
        const Result<ImportedModel> result = load(name, bytes);
        return result ? "no error" : text(result.error());
    }

    /// One a line.
    std::string warningsOf(const ImportedModel& imported) const
    {
        std::string all;
        for (const Error& warning : imported.warnings)
            all += text(warning) + '\n';
        return all;
    }

private:
    TempFolder m_folder;
    ImportProcess m_importer;
};

template <class T> std::string bytesOf(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

inline std::string base64(const std::string& bytes)
{
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

inline std::string encoded(const QImage& image, const char* format = "PNG")
{
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

/// A PNG file of one pixel.
inline std::string pngOf(const QColor& color)
{
    QImage image(1, 1, QImage::Format_ARGB32);
    image.fill(color);
    return encoded(image);
}

inline QColor firstPixel(const Image& image)
{
    return {image.pixels.at(0), image.pixels.at(1), image.pixels.at(2), image.pixels.at(3)};
}

/// Replaces the first `from`, which must be there.
inline std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

inline int nodeNamed(const Model& model, std::string_view name)
{
    return static_cast<int>(std::ranges::find(model.nodes, name, &ModelNode::name) - model.nodes.begin());
}

inline glm::mat4 worldMatrix(const Model& model, int node)
{
    if (node == -1)
        return glm::mat4(1.0f);
    return worldMatrix(model, model.nodes.at(node).parent) * model.nodes.at(node).transform.matrix();
}

inline std::vector<ModelPart> allParts(const Model& model)
{
    std::vector<ModelPart> parts;
    for (const ModelNode& node : model.nodes)
        parts.insert(parts.end(), node.parts.begin(), node.parts.end());
    return parts;
}

/// Where a corner of a node's first part lies at rest, with its skin applied.
inline glm::vec3 worldCorner(const Model& model, std::string_view name, std::size_t corner)
{
    const ModelNode& node = model.nodes.at(nodeNamed(model, name));
    const MeshData& mesh = *node.parts.at(0).mesh;
    const std::uint32_t vertex = mesh.indices.at(corner);
    const glm::vec4 position(mesh.positions[vertex], 1.0f);
    if (node.skin == -1)
        return worldMatrix(model, nodeNamed(model, name)) * position;
    const Skin& skin = model.skins[node.skin];
    glm::vec4 sum(0.0f);
    for (int i = 0; i < 4; ++i) {
        const int joint = mesh.joints[0][vertex][i];
        sum += worldMatrix(model, skin.joints[joint]) * skin.inverseBind[joint] * position * mesh.weights[0][vertex][i];
    }
    return sum;
}

} // namespace kiln::test
