#include "game/materials/ShaderLibrary.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/glsl/Includes.h"
#include "core/graph/code/SurfaceGenerator.h"
#include "core/scene/Document.h"

#include <algorithm>

namespace kiln {

ShaderLibrary::ShaderLibrary(const Document& document, Diagnostics& diagnostics)
    : m_document(&document)
    , m_diagnostics(&diagnostics)
{}

const ShaderSource* ShaderLibrary::source(Name path, const Location& user)
{
    const auto [place, added] = m_files.try_emplace(path);
    File& file = place->second;
    if (added) {
        std::ignore = m_document->files().resolve(path.text(), user, *m_diagnostics); // Warns of its letter case.
        load(path, file);
    }
    if (file.fault) // A fault with no line is about the whole file, and so about whoever names it.
        m_diagnostics->error(file.fault->location.line > 0 ? *file.fault : Error{user, file.fault->text()});
    return file.source ? &*file.source : nullptr;
}

std::shared_ptr<const CustomShader> ShaderLibrary::shader(const Paths& paths, const Locator& locate)
{
    std::string key;
    bool isWhole = true;
    for (std::size_t part = 0; part < paths.size(); ++part) {
        key += concat(paths[part], '\0');
        if (!paths[part].empty() && !source(paths[part], locate(CustomShader::parts[part].field)))
            isWhole = false;
    }
    if (!isWhole)
        return nullptr;

    std::shared_ptr<const CustomShader>& shared = m_shaders[key];
    if (!shared) {
        CustomShader made;
        for (std::size_t part = 0; part < paths.size(); ++part) {
            if (!paths[part].empty())
                made.*CustomShader::parts[part].source = *m_files.at(paths[part]).source;
        }
        std::vector<Error> warnings = made.readParameters();
        if (made.surface)
            m_files.at(made.surface.file).modes = SurfaceModes::of(made.surface, warnings);
        for (const Error& warning : warnings)
            m_diagnostics->warning(warning);
        shared = std::make_shared<const CustomShader>(std::move(made));
    }
    return shared;
}

SurfaceModes ShaderLibrary::modesOf(const CustomShader& shader) const
{
    const auto file = m_files.find(shader.surface.file);
    return file == m_files.end() ? SurfaceModes() : file->second.modes;
}

void ShaderLibrary::load(Name path, File& file) const
{
    file.inputs.clear();
    const auto include = [&](const std::string& name, const std::string& from) {
        return readIncluded(m_document->files(), name, from, [&](const std::string& each) { return read(each, file); });
    };
    Result<ShaderSource> own = read(path.text(), file);
    if (own && isGraphFile(path.text()))
        own = compileGraph(*own, *m_diagnostics);
    Result<ShaderSource> whole = own ? expandIncludes(*own, include) : own.error();
    file.fault = whole ? std::nullopt : std::optional(whole.error());
    if (whole)
        file.source = std::move(*whole);
}

Result<ShaderSource> ShaderLibrary::read(const std::string& path, File& file) const
{
    Result<std::string> text = fetch(path);
    file.inputs[path] = text ? std::optional(*text) : std::nullopt;
    if (!text)
        return text.error();
    return ShaderSource{path, std::move(*text)};
}

void ShaderLibrary::give(const std::string& path, std::string text)
{
    const bool differs = m_given[path] != text;
    m_given[path] = std::move(text);
    if (differs && m_files.contains(path))
        reloadChanged();
}

Result<std::string> ShaderLibrary::fetch(const std::string& path) const
{
    const auto given = m_given.find(path);
    return given == m_given.end() ? m_document->text(path) : given->second;
}

std::optional<std::string> ShaderLibrary::textOf(const std::string& path) const
{
    Result<std::string> text = fetch(path);
    return text ? std::optional(std::move(*text)) : std::nullopt;
}

void ShaderLibrary::reloadChanged()
{
    for (auto& [path, file] : m_files) {
        if (std::ranges::all_of(file.inputs, [this](const auto& each) { return textOf(each.first) == each.second; }))
            continue;
        for (const auto& [input, text] : file.inputs)
            m_diagnostics->withdraw(input);
        load(path, file);
        ++m_revision;
        std::erase_if(m_shaders, [this, changed = path](const auto& each) {
            const std::vector<const ShaderSource*> sources = each.second->sources();
            if (std::ranges::count(sources, changed.text(), &ShaderSource::file) == 0)
                return false;
            for (const ShaderSource* source : sources) // A fault between two stages may be mended in either.
                m_diagnostics->withdraw(source->file);
            return true;
        });
    }
}

} // namespace kiln
