#pragma once

#include "core/glsl/CustomShader.h"
#include "core/glsl/SurfaceModes.h"

#include <map>
#include <memory>
#include <unordered_map>

namespace kiln {

class Diagnostics;
class Document;

/// Reads shader files, with what they include, and shares them. A file that can no longer be read is reported, and
/// keeps the text that it last had.
class ShaderLibrary {
public:
    /// A file for each of CustomShader::parts, or nothing.
    using Paths = std::array<Name, std::tuple_size_v<decltype(CustomShader::parts)>>;
    /// Where the field that names a file was set.
    using Locator = std::function<Location(Name field)>;

    ShaderLibrary(const Document& document, Diagnostics& diagnostics);

    /// Null, after reporting why, if it has never been read whole. Valid until the next reloadChanged().
    const ShaderSource* source(Name path, const Location& user);
    /// The same pointer for as long as its files stay the same. Null if one of them has no source().
    std::shared_ptr<const CustomShader> shader(const Paths& paths, const Locator& locate);

    /// Those of its surface shader, if it has one.
    SurfaceModes modesOf(const CustomShader& shader) const;

    /// Has a script's text stand for a file of that name.
    void give(const std::string& path, std::string text);

    /// Reads again what has changed, on disk or in the document.
    void reloadChanged();
    /// Rises whenever these functions may give something else than before.
    std::uint64_t revision() const { return m_revision; }

private:
    struct File {
        std::optional<ShaderSource> source;
        SurfaceModes modes;
        std::optional<Error> fault;
        std::map<std::string, std::optional<std::string>> inputs; ///< Each path that was tried, and what it held.
    };

    void load(Name path, File& file) const;
    Result<ShaderSource> read(const std::string& path, File& file) const;
    Result<std::string> fetch(const std::string& path) const;
    std::optional<std::string> textOf(const std::string& path) const;

    const Document* m_document;
    Diagnostics* m_diagnostics;
    std::unordered_map<Name, File> m_files;
    std::map<std::string, std::string> m_given;
    std::map<std::string, std::shared_ptr<const CustomShader>> m_shaders; ///< By their paths.
    std::uint64_t m_revision = 0;
};

} // namespace kiln
