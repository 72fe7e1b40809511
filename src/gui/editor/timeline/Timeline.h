#pragma once

#include "gui/editor/timeline/OpenClip.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <unordered_map>

namespace kiln {

/// The active object's clip, with a playhead and some selected keys: what the Timeline dock shows and changes.
/// Each change to the clip is one undo step, or part of the open gesture.
class Timeline : public QObject {
    Q_OBJECT

public:
    using Keys = std::vector<keyframes::KeyId>;

    Timeline(Workspace& workspace, QObject* parent);
    ~Timeline() override;

    Workspace& workspace() const { return *m_workspace; }
    ObjectId object() const { return m_object; }
    const OpenClip& open() const { return m_open; }
    const keyframes::Clip& clip() const { return m_open.clip(); }

    /// For the active object. Until then it has the first clip that its logic names.
    void choose(const std::string& path);
    /// Writes an empty clip, named after the object, and chooses it.
    void makeClip();

    double time() const { return m_time; }
    /// Stops playing, and previews that moment.
    void setTime(double seconds);
    /// Goes to the nearest key after the playhead, or before it.
    void skipToKey(bool forwards);
    bool isPlaying() const { return m_clock.isActive(); }
    void setPlaying(bool playing);
    /// While a game runs, the viewport shows that instead.
    bool canPreview() const;
    bool isPreviewing() const { return m_isPreviewing; }
    void setPreviewing(bool previewing);

    /// Keys the values that are shown, at the playhead. Adds the tracks that are missing.
    void key(const std::vector<FieldKey>& fields);
    void keyAll();
    void removeTrack(FieldKey field);

    const Keys& selection() const { return m_selection; }
    bool isSelected(const keyframes::KeyId& key) const { return std::ranges::count(m_selection, key) > 0; }
    void select(Keys keys);
    void removeSelected();
    void setInterpolation(keyframes::Interpolation interpolation);
    /// For a drag: makes the clip what `before` is with `keys` moved, and selects those.
    void moveKeys(keyframes::Clip before, const Keys& keys, double seconds);

signals:
    /// Anything may differ.
    void changed();
    /// The object or the file is another, or the document has been replaced. changed() follows.
    void clipReplaced();

private:
    void refresh();
    std::string pathFor(ObjectId id) const;
    void show();
    void leaveStage();
    void advance();
    void halt();
    void apply(const QString& label, const keyframes::Clip& edited);

    Workspace* m_workspace;
    ObjectId m_object;
    std::unordered_map<ObjectId, std::string> m_chosen;
    OpenClip m_open;
    Keys m_selection;
    double m_time = 0.0;
    bool m_isPreviewing = false;
    QTimer m_clock;
    QElapsedTimer m_sinceFrame;
    std::weak_ptr<ClipDisplay> m_display; ///< A stage that is no longer the workspace's may be gone, or may come back.
};

} // namespace kiln
