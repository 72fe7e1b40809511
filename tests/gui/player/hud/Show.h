#pragma once

#include "game/Playthrough.h"
#include "gui/player/GameWindow.h"
#include "gui/player/Player.h"
#include "import/ImportProcess.h"
#include "support/Check.h"
#include "support/TempFolder.h"

class QQuickItem;

namespace kiln::test {

/// A game in a real window, which ticks only when it is told to.
class Show {
public:
    TempFolder folder;
    Diagnostics diagnostics;

    ~Show();

    /// Plays a project in the folder, in a window of 400 by 300 unless project.kiln says otherwise.
    void start(std::string_view scene, const PlayOptions& options = {});
    /// The scene is a camera with this HUD, and "Hero", who has `hero` as further lines.
    void startHud(std::string_view items, std::string_view hero = {});
    void open(const std::filesystem::path& project, const PlayOptions& options = {});
    void close();

    Playthrough& playthrough() const { return *m_playthrough; }
    Game& game() const { return m_playthrough->game(); }
    GameWindow& window() const { return *m_window; }
    Player& player() const { return **m_window->player(); }

    void run(int ticks = 2) const;
    /// Lines of an input file without their ticks, with ";" between them. Two ticks follow each.
    void perform(const QString& lines) const;
    void click(QPointF point) const;

    /// As a file would spell it, or "none".
    std::string value(const std::string& object, const QString& key) const;
    void set(const std::string& object, const QString& key, const Value& value) const;

    QImage picture() const;
    QColor pixel(int x, int y) const;
    /// The foremost visible item on the screen with this text or objectName, or null.
    QQuickItem* item(const QString& name) const;
    static QQuickItem* itemIn(QQuickItem& root, const QString& name);
    /// Of that item, or a null one.
    QRectF areaOf(const QString& name) const;

private:
    ImportProcess m_importer;
    std::unique_ptr<Playthrough> m_playthrough;
    std::unique_ptr<GameWindow> m_window;
};

/// A QML file of Qt Quick, its controls and Kiln's, whose root is an Item. The items start on line 2.
std::string qmlOf(std::string_view items);

} // namespace kiln::test
