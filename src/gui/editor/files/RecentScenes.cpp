#include "gui/editor/files/RecentScenes.h"

#include "gui/editor/QtText.h"

#include <QSettings>

namespace kiln {
namespace {

constexpr const char* recentSetting = "recentScenes";
constexpr int mostRecent = 20;

} // namespace

QStringList recentScenes()
{
    return QSettings().value(recentSetting).toStringList();
}

void noteRecentScene(const std::filesystem::path& file)
{
    if (file.empty())
        return;
    QStringList recent = recentScenes();
    recent.removeAll(toQt(file));
    recent.prepend(toQt(file));
    QSettings().setValue(recentSetting, QStringList(recent.mid(0, mostRecent)));
}

} // namespace kiln
