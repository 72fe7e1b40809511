#include "core/scene/Document.h"

#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "core/components/Material.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/textures/TextureSettings.h"

namespace kiln {
namespace {

// Faults in these texts were reported when the files were first used.

Result<SettingsFile> parseMaterialQuietly(std::string_view text, const std::string& path)
{
    Diagnostics ignored;
    return SettingsFile::parse(isTextureFile(path) ? typeOf<TextureSettings>() : typeOf<Material>(), text, path,
                               ignored);
}

Result<Scene> parseSceneQuietly(std::string_view text, const std::string& path)
{
    Diagnostics ignored;
    return parseScene(text, path, ignored);
}

} // namespace

Document::Document(ProjectFiles files, Scene scene) : m_files(std::move(files)), m_scene(std::move(scene)) {}

Result<Document> Document::open(const ProjectFiles& files, const std::string& scenePath, Diagnostics& diagnostics)
{
    Result<std::string> text = files.readText(scenePath);
    if (!text)
        return text.error();
    files.types();
    Result<Scene> scene = parseScene(*text, scenePath, diagnostics);
    if (!scene)
        return scene.error();
    Document document(files, std::move(*scene));
    document.m_onDisk[scenePath] = std::move(*text);
    return document;
}

const SettingsFile* Document::editedMaterial(Name file) const
{
    const auto found = m_materials.empty() ? m_materials.end() : m_materials.find(m_files.identify(file.text()));
    return found == m_materials.end() ? nullptr : &found->second;
}

Result<SettingsFile> Document::material(Name file) const
{
    if (const SettingsFile* edited = editedMaterial(file))
        return *edited;
    const Result<std::string> text = m_files.readText(file.text());
    return text ? parseMaterialQuietly(*text, file.text()) : text.error();
}

Result<std::string> Document::text(const std::string& file) const
{
    const auto found = m_texts.empty() ? m_texts.end() : m_texts.find(m_files.identify(file));
    return found == m_texts.end() ? m_files.readText(file) : found->second;
}

Result<Edit> Document::apply(const Edit& edit)
{
    const Overloaded check{[this](const SetMaterialField& set) { return prepare(set); },
                           [this](const SetFileText& set) { return prepare(set); },
                           [this](const auto& other) { return other.check(m_scene); }};
    const Overloaded commit{[this](const SetMaterialField& set) { return Edit(exchange(set)); },
                            [this](const SetFileText& set) { return Edit(exchange(set)); },
                            [this](const auto& other) { return Edit(other.applyTo(m_scene)); }};

    if (const Result<> allowed = std::visit(check, edit); !allowed)
        return allowed.error();
    for (Observer* observer : m_observers.list)
        observer->beforeEdit(edit);
    Edit inverse = std::visit(commit, edit);
    for (Observer* observer : m_observers.list)
        observer->afterEdit(edit);
    return inverse;
}

Result<> Document::prepare(const SetMaterialField& edit)
{
    const std::string path = m_files.identify(edit.file.text());
    if (!m_materials.contains(path)) {
        Result<std::string> text = m_files.readText(path);
        Result<SettingsFile> parsed = text ? parseMaterialQuietly(*text, path) : text.error();
        if (!parsed)
            return parsed.error();
        m_materials.emplace(path, std::move(*parsed));
        m_onDisk[path] = std::move(*text);
    }
    const SettingsFile& file = m_materials.at(path);
    if (const Result<Value> value = edit.value ? file.check(edit.key, *edit.value) : Value(); !value)
        return Error{{path, file.record.lineOf(edit.key)}, value.error().message};
    return {};
}

SetMaterialField Document::exchange(const SetMaterialField& edit)
{
    SettingsFile& file = m_materials.at(m_files.identify(edit.file.text()));
    const std::optional<Value> value = edit.value ? std::optional(*file.check(edit.key, *edit.value)) : std::nullopt;
    return {edit.file, edit.key, file.record.exchange(edit.key, value)};
}

Result<> Document::prepare(const SetFileText& edit)
{
    const std::string path = m_files.identify(edit.file.text());
    if (path.starts_with(ProjectFiles::libraryPrefix))
        return Error{{path}, "the files of Kiln's library cannot be changed; copy this one into the project"};
    if (!m_texts.contains(path)) {
        const Result<std::string> text = m_files.readText(path);
        if (!text)
            return text.error();
        m_texts[path] = m_onDisk[path] = *text;
    }
    return {};
}

SetFileText Document::exchange(const SetFileText& edit)
{
    const std::string path = m_files.identify(edit.file.text());
    SetFileText inverse{edit.file, std::exchange(m_texts.at(path), edit.text)};
    if (edit.text == m_onDisk.at(path))
        m_texts.erase(path); // So that changes made elsewhere show again.
    if (isPrefabFile(path))  // A PrefabLibrary knows the files and no document.
        m_files.overlay(path, edit.text);
    return inverse;
}

Document::Texts Document::unsavedFiles() const
{
    // Comparing canonical forms leaves a hand-written file alone until its content really changes.
    Texts texts;
    std::string text = canonicalText(m_scene);
    const auto saved = m_onDisk.find(m_scene.file);
    if (saved == m_onDisk.end()
        || (text != saved->second && text != canonicalText(*parseSceneQuietly(saved->second, m_scene.file))))
        texts[m_scene.file] = std::move(text);

    for (const auto& [path, material] : m_materials) {
        text = material.canonicalText();
        if (text != parseMaterialQuietly(m_onDisk.at(path), path)->canonicalText())
            texts[path] = std::move(text);
    }
    for (const auto& [path, edited] : m_texts) {
        if (edited != m_onDisk.at(path))
            texts[path] = edited;
    }
    return texts;
}

Result<> Document::save(bool overwrite)
{
    if (m_scene.file.empty())
        return Error{{}, "the scene has no file yet"};
    const Texts texts = unsavedFiles();
    for (const std::string& path : overwrite ? StringList() : changedOnDisk()) {
        if (texts.contains(path))
            return Error{{path}, "something else has changed this file, so it was not overwritten"};
    }
    for (const auto& [path, text] : texts) {
        if (const Result<> written = writeAtomically(m_files.root() / path, text); !written)
            return Error{{path}, written.error().message};
        m_onDisk[path] = text;
        // From here on the file is read from disk again, so that changes made elsewhere show.
        m_materials.erase(path);
        m_texts.erase(path);
    }
    return {};
}

Result<> Document::saveAs(const std::string& scenePath)
{
    const std::string text = canonicalText(m_scene);
    if (const Result<> written = writeAtomically(m_files.root() / scenePath, text); !written)
        return Error{{scenePath}, written.error().message};
    m_onDisk.erase(m_scene.file);
    m_onDisk[scenePath] = text;
    m_scene.file = scenePath;
    return save();
}

Result<> Document::forgetChangedFiles(bool keepsCopies)
{
    const Texts unsaved = unsavedFiles();
    for (const std::string& path : changedOnDisk()) {
        if (path == m_scene.file)
            continue;
        const std::filesystem::path file = m_files.root() / path;
        std::filesystem::path copy = file;
        std::error_code ignored;
        for (std::string stem = file.stem().string(); std::filesystem::exists(copy, ignored);)
            copy.replace_filename((stem += " (mine)") + file.extension().string());
        if (const Result<> written =
                keepsCopies && unsaved.contains(path) ? writeAtomically(copy, unsaved.at(path)) : Result<>();
            !written)
            return Error{{m_files.relative(copy)}, written.error().message};
        m_materials.erase(path);
        m_texts.erase(path);
    }
    return {};
}

StringList Document::changedOnDisk() const
{
    StringList paths{m_scene.file};
    for (const auto& [path, material] : m_materials)
        paths.push_back(path);
    for (const auto& [path, text] : m_texts)
        paths.push_back(path);
    // A file that is gone has not changed: writing it again loses nothing.
    std::erase_if(paths, [this](const std::string& path) {
        const Result<std::filesystem::path> file = m_files.resolve(path);
        const Result<std::string> text = file ? readText(*file) : file.error();
        const auto known = m_onDisk.find(path);
        return !text || (known != m_onDisk.end() && known->second == *text);
    });
    return paths;
}

} // namespace kiln
