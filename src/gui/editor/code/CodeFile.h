#pragma once

#include "core/files/FileWatch.h"
#include "gui/editor/code/CodeView.h"

class QProcess;
class QTimer;

namespace kiln {

class CodeAdvisor;

/// One file in the Code dock. It finds what faults it can as it is typed, and the rest when it is saved.
class CodeFile : public CodeView {
    Q_OBJECT

public:
    /// `path` is how the project names `file`. Call load() next.
    CodeFile(std::string path, std::filesystem::path file, CodeAdvisor& advisor);
    ~CodeFile() override;

    const std::string& path() const { return m_path; }
    const std::filesystem::path& file() const { return m_file; }
    bool isModified() const { return document()->isModified(); }
    bool hasChangedOnDisk() const { return FileStamp::of(m_file) != m_stamp; }

    /// After the first time, it is a step that can be undone.
    Result<> load();
    /// As UTF-8, with the line ends that it had.
    Result<> save();

private:
    void checkTyping();
    void checkSaved();
    void markChecked();

    std::string m_path;
    std::filesystem::path m_file;
    CodeAdvisor* m_advisor;
    FileStamp m_stamp;
    bool m_hasCrLf = false;
    QTimer* m_pause;
    QProcess* m_check;
};

} // namespace kiln
