#pragma once

#include "core/base/Jobs.h"
#include "tools/references/ProjectSurvey.h"

#include <QObject>

class QTimer;

namespace kiln {

class Workspace;

/// Keeps a survey of the open project up to date, in the background. It remembers what files held, in the user's data
/// folder, so that one that was moved is known again even if the editor was closed meanwhile.
class ProjectIndex : public QObject {
    Q_OBJECT

public:
    /// A file that is needed and missing, with the one that seems to be it.
    struct Relink {
        std::string missing;
        std::string found; ///< Empty if there is none.

        bool operator==(const Relink&) const = default;
    };

    ProjectIndex(Workspace& workspace, QObject* parent);

    const ProjectSurvey& survey() const { return m_survey; }
    /// As it would be if all tabs were saved.
    ProjectSurvey surveyWithEdits() const;
    const std::vector<Relink>& relinks() const { return m_relinks; }

    /// Files that are known to be on their way, so that no other is taken for one of them.
    void setAwaited(StringList paths);

    /// It also looks by itself, once a second, or less often if the folder is slow to list.
    void lookAgain();

signals:
    void changed();

private:
    void followProject();
    void take(const std::filesystem::path& root, const ProjectSurvey& survey);
    std::string findAgain(const std::string& missing) const;
    void remember();
    QString memoryFile() const;

    Workspace* m_workspace;
    QTimer* m_timer;
    std::filesystem::path m_root;
    ProjectSurvey m_survey;
    std::map<std::string, std::string> m_remembered; ///< Contents by path.
    std::vector<Relink> m_relinks;
    StringList m_awaited;
    bool m_isLooking = false;
    Jobs m_jobs{1};
};

} // namespace kiln
