#pragma once

#include "core/base/Result.h"
#include "core/components/Mesh.h"
#include "core/draw/View.h"

#include <QImage>
#include <QObject>
#include <QThread>

#include <memory>

class QOffscreenSurface;

namespace kiln {

struct MaterialData;

/// Draws one material on one shape at a time, with a Renderer and a context of its own. Where the driver allows, that
/// happens on another thread, so that linking a program never holds up the window.
class PreviewRenderer : public QObject {
public:
    struct Job {
        std::shared_ptr<const MaterialData> material;
        Primitive shape = Primitive::Plane;
        View view;
        QSize size; ///< In device pixels.
        float time = 0;
    };

    struct Outcome {
        QImage picture;            ///< Null if there are faults.
        std::vector<Error> faults; ///< Said once for each material.
    };

    PreviewRenderer();
    /// Waits for the job in hand.
    ~PreviewRenderer() override;

    /// `onDone` is called later, on the caller's thread.
    void draw(const Job& job, const std::function<void(const Outcome&)>& onDone);

private:
    class Worker;

    std::unique_ptr<QOffscreenSurface> m_surface;
    QThread m_thread;
    Worker* m_worker; ///< Destroyed on its own thread.
};

} // namespace kiln
