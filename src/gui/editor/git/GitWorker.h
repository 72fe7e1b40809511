#pragma once

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace kiln {

/// Does work on another thread, one piece at a time and in order. Destroying it waits for that, and drops the results.
class GitWorker : public QObject {
public:
    GitWorker() { m_pool.setMaxThreadCount(1); }

    /// `done` is called on the editor's thread with what `work` returned, and both are destroyed there.
    template <class Work, class Done> void run(Work work, Done done)
    {
        m_pool.start([this, job = std::make_shared<std::pair<Work, Done>>(std::move(work), std::move(done))]() mutable {
            const auto result = std::make_shared<std::invoke_result_t<Work&>>(job->first());
            QMetaObject::invokeMethod(
                this, [finished = std::move(job), result] { finished->second(std::move(*result)); },
                Qt::QueuedConnection);
        });
    }

private:
    QThreadPool m_pool;
};

} // namespace kiln
