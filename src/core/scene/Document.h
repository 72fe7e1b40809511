#pragma once

#include "core/formats/SettingsFile.h"
#include "core/project/ProjectFiles.h"
#include "core/scene/Edit.h"

#include <map>

namespace kiln {

class Diagnostics;

/// A scene, with the materials and other files changed while it is open: all that Edits apply to.
class Document {
public:
    /// Told of each Edit just before and just after it is applied. It is not told of one that fails.
    class Observer {
    public:
        virtual ~Observer() = default;
        virtual void beforeEdit(const Edit& /*edit*/) {}
        virtual void afterEdit(const Edit& edit) = 0;
    };

    /// Text by project-relative path.
    using Texts = std::map<std::string, std::string>;

    Document(ProjectFiles files, Scene scene);

    /// Fails if the file cannot be read or is not TOML. Other faults are reported, and their text is kept.
    static Result<Document> open(const ProjectFiles& files, const std::string& scenePath, Diagnostics& diagnostics);

    const ProjectFiles& files() const { return m_files; }
    const Scene& scene() const { return m_scene; }

    /// A material file as edited so far, or else as it is on disk.
    Result<SettingsFile> material(Name file) const;
    /// Null unless the file was edited since it was last saved.
    const SettingsFile* editedMaterial(Name file) const;

    /// A file as SetFileText has left it, or else as it is on disk.
    Result<std::string> text(const std::string& file) const;

    /// Returns the Edit that undoes it. On failure nothing has changed.
    Result<Edit> apply(const Edit& edit);

    /// See SceneObject::inherited. This is no change to the document.
    void setInherited(ObjectId id, std::shared_ptr<const Record> values)
    {
        m_scene.setInherited(id, std::move(values));
    }

    /// The canonical text of each file whose content differs from what was opened or last saved.
    Texts unsavedFiles() const;

    /// Writes those files, each atomically. Stops at the first that fails, which stays unsaved.
    /// Unless `overwrite`, it fails, writing nothing, if changedOnDisk() names any of them.
    Result<> save(bool overwrite = false);
    /// Writes the scene to another file, which it belongs to from then on, and saves the other files.
    Result<> saveAs(const std::string& scenePath);

    /// The scene and the edited files that something else has changed since they were opened or last saved.
    StringList changedOnDisk() const;

    /// Drops the edits of the files that changedOnDisk() names, but for the scene. With `keepsCopies`, each is first
    /// written beside its file, with " (mine)" in its name. Observers are not told.
    Result<> forgetChangedFiles(bool keepsCopies);

    /// A copy of a Document starts with no observers.
    void addObserver(Observer& observer) { m_observers.list.push_back(&observer); }
    void removeObserver(Observer& observer) { std::erase(m_observers.list, &observer); }

private:
    struct Observers {
        Observers() = default;
        Observers(const Observers& /*other*/) {}
        Observers& operator=(const Observers&) = delete;
        std::vector<Observer*> list;
    };

    Result<> prepare(const SetMaterialField& edit);
    Result<> prepare(const SetFileText& edit);
    SetMaterialField exchange(const SetMaterialField& edit);
    SetFileText exchange(const SetFileText& edit);

    ProjectFiles m_files;
    Scene m_scene;
    std::map<std::string, SettingsFile> m_materials;
    Texts m_texts;
    Texts m_onDisk; ///< What each file held when it was opened or last saved.
    Observers m_observers;
};

} // namespace kiln
