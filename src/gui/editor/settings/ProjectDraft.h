#pragma once

#include "core/formats/SettingsFile.h"

#include <QObject>

#include <filesystem>

namespace kiln {

/// A project.kiln while it is edited, with a history of its own. Comments and unknown keys are kept.
class ProjectDraft : public QObject {
    Q_OBJECT

public:
    /// Fails if the file is no TOML. If there is none yet, the draft is of one that starts at `loneScene`.
    Result<> load(const std::filesystem::path& file, const std::string& loneScene);
    bool isNew() const { return !m_textOnDisk; }
    bool isModified() const { return m_file.canonicalText() != m_textAtStart; }
    bool hasChangedOnDisk() const;
    Result<> save() const;

    /// What the file says, or else the default. It is raw for a faulty action, and empty for an unknown key.
    std::optional<Value> value(FieldKey key) const;
    /// Whether resetting the key would change anything.
    bool isChanged(FieldKey key) const;
    /// An empty value resets a field or a built-in action, and removes any other action. One that does not fit is
    /// ignored.
    void set(FieldKey key, const std::optional<Value>& value);

    /// The project's own by name, and then the built-in ones.
    StringList actionNames() const;
    static bool isBuiltIn(const std::string& action);
    bool isFreeActionName(const std::string& name) const;
    /// Its comments go with it.
    void renameAction(const std::string& from, const std::string& to);

    /// The changes between these make one step. Beginning again changes nothing.
    void beginGesture();
    void endGesture() { m_stepsBeforeGesture.reset(); }

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }

signals:
    void changed();

private:
    std::optional<std::string> readFromDisk() const;
    void commit(Record next);
    void travel(std::vector<Record>& from, std::vector<Record>& to);

    std::filesystem::path m_path;
    SettingsFile m_file;
    std::optional<std::string> m_textOnDisk;
    std::string m_textAtStart; ///< Canonical.
    std::vector<Record> m_past;
    std::vector<Record> m_future;
    std::optional<std::size_t> m_stepsBeforeGesture;
};

} // namespace kiln
